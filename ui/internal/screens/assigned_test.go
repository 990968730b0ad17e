package screens

import (
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

func TestAnAssignmentLeadsTheDaysPath(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	ana, today := tab.knowingTheRules(sample(1)[0]), tutor.DateOf(tab.now)
	tab.must(tab.store.Assign(profiles.Assignment{
		Assignment: tutor.Assignment{For: tutor.ForClass, Skills: []tutor.Skill{tutor.Counting}, From: today, Until: today + 3}, Class: ana.Class,
	}))
	tab.tap("child/0")
	tab.walkPath(newSimulated(1))
	past, err := tab.store.History(ana.ID)
	tab.must(err)
	var assigned tutor.Tally
	for try := range past.EveryTry() {
		if try.Source == tutor.InPractice {
			if assigned.Of++; try.Question.Skill() == tutor.Counting {
				assigned.Right++
			}
		}
	}
	if t.Log(assigned); assigned.Right < 3 {
		t.Errorf("%d of %d questions were assigned", assigned.Right, assigned.Of)
	}
}
