package profiles

import (
	"bytes"
	"os"
	"testing"
	"time"

	"beaver-gang/tutor"
)

var thisDay = tutor.DateOf(time.Now())

func work(audience tutor.Audience, skill tutor.Skill, children ...ChildID) Assignment {
	return Assignment{
		Assignment: tutor.Assignment{ID: tutor.NewID(), For: audience, Skills: []tutor.Skill{skill}, From: thisDay - 3, Until: thisDay + 3},
		Class:      "1a", Children: children,
	}
}

// assigned is the first skill of each assignment that a child has today.
func assigned(s *Store, child Child) (skills []tutor.Skill) {
	for _, a := range must(s.Plans()).Of(child.ID) {
		if a.RunsOn(thisDay) {
			skills = append(skills, a.Skills[0])
		}
	}
	return skills
}

func secondTablet(t *testing.T, s *Store) *Store {
	other := newStore(t)
	restore(other, backupOf(t, s))
	return other
}

// mergeAll gives each store what all have, each in another order.
func mergeAll(t *testing.T, stores ...*Store) {
	var backups [][]byte
	for _, s := range stores {
		backups = append(backups, backupOf(t, s))
	}
	for i, s := range stores {
		for n := range backups {
			restore(s, backups[(i+n)%len(backups)])
		}
		same(t, "the merged backup", backupOf(t, s), backupOf(t, stores[0]))
	}
}

var doubles = []tutor.Skill{tutor.Doubles}

func TestClassWorkReachesAChildWhoWasAddedElsewhereAndOutlivesTheOthers(t *testing.T) {
	s := newStore(t)
	ava, other := add(s, "Ava"), must(s.AddChild(Child{Name: "Cy", Class: "2B"}))
	tablet := secondTablet(t, s)
	over := work(tutor.ForClass, tutor.AcrossTen)
	over.Until = thisDay - 2
	succeed(t, s.Assign(work(tutor.ForClass, tutor.Doubles), over))
	late := add(tablet, "Bo")
	mergeAll(t, s, tablet)
	same(t, "the newcomer's", assigned(tablet, late), doubles)
	same(t, "with what was over before they came", len(must(s.Plans()).Of(late.ID)), 1)
	same(t, "another class's", assigned(s, other), nil)
	succeed(t, s.DeleteChild(ava.ID))
	same(t, "after the deletion", assigned(s, late), doubles)
}

func TestClassWorkFollowsARenamingButNotOneChildWhoLeaves(t *testing.T) {
	s := newStore(t)
	ava, bo, cy := add(s, "Ava"), add(s, "Bo"), add(s, "Cy")
	stranger, tablet := must(s.AddChild(Child{Class: "3C"})), secondTablet(t, s)
	succeed(t, tablet.Assign(work(tutor.ForClass, tutor.Doubles)))
	ava.Class, bo.Class, cy.Class = "2A", "2A", "3C"
	succeed(t, s.UpdateChildren(ava, bo, cy))
	mergeAll(t, s, tablet)
	same(t, "the class", must(s.Plans()).Assignments[0].Class, "2A")
	same(t, "a newcomer's", assigned(s, must(s.AddChild(Child{Class: "2A"}))), doubles)
	same(t, "the leaver's last day", must(s.Plans()).Of(cy.ID)[0].Until, thisDay-1)
	same(t, "the new classmate's", assigned(s, stranger), nil)
}

func TestGroupWorkFollowsItsMembersAndCanBeChangedAndWithdrawn(t *testing.T) {
	s := newStore(t)
	ava, bo, cy := add(s, "Ava"), add(s, "Bo"), add(s, "Cy")
	a := work(tutor.ForGroup, tutor.AcrossTen)
	a.Group = must(s.SaveGroup(Group{Name: "Otters", Members: []ChildID{ava.ID, bo.ID}}))
	tablet := secondTablet(t, s)
	succeed(t, s.Assign(a))
	a.Skills = doubles
	succeed(t, s.Assign(a))
	must(tablet.SaveGroup(Group{ID: a.Group, Name: " Owls ", Members: []ChildID{ava.ID, cy.ID}}))
	mergeAll(t, s, tablet)
	same(t, "the name", must(s.Plans()).Groups[0].Name, "Owls")
	same(t, "the work", [][]tutor.Skill{assigned(s, ava), assigned(s, bo), assigned(s, cy)}, [][]tutor.Skill{doubles, nil, doubles})
	a.Until = a.From - 1
	succeed(t, tablet.Assign(a))
	must(s.SaveGroup(Group{ID: a.Group}))
	mergeAll(t, s, tablet)
	plans := must(s.Plans())
	same(t, "what is left", len(plans.Groups)+len(plans.Assignments), 0)
}

func TestWorkForNobodyOrOfNothingIsRefused(t *testing.T) {
	s := newStore(t)
	ava := add(s, "Ava")
	fails(t, "for nobody", s.Assign(work(tutor.ForChild, tutor.Doubles, ava.ID), work(tutor.ForGroup, tutor.Doubles)), ErrNoChild)
	fails(t, "of nothing", s.Assign(work(tutor.ForChild, "", ava.ID)), ErrInvalid)
	same(t, "the work", assigned(s, ava), nil)
}

func TestWorkSurvivesUndoingARestoreAndLosingTheDatabase(t *testing.T) {
	s := newStore(t)
	ava := add(s, "Ava")
	succeed(t, s.Maintain(time.Now()))
	tablet := secondTablet(t, s)
	succeed(t, s.Assign(work(tutor.ForChild, tutor.Doubles, ava.ID)))
	succeed(t, tablet.Assign(work(tutor.ForClass, tutor.AcrossTen)))
	restore(s, backupOf(t, tablet))
	succeed(t, s.UndoRestore())
	same(t, "after the undo", assigned(s, ava), doubles)
	succeed(t, s.Close())
	succeed(t, os.WriteFile(databaseOf(s), bytes.Repeat([]byte{7}, 1<<16), 0o600))
	same(t, "after going back to a snapshot", assigned(openIn(t, dirOf(s)), ava), doubles)
}

func TestErasingAChildLeavesNothingOfTheirWork(t *testing.T) {
	s := newStore(t)
	ava, _ := add(s, "Ava"), add(s, "Bo")
	must(s.SaveGroup(Group{Name: "Otters", Members: []ChildID{ava.ID}}))
	succeed(t, s.Assign(work(tutor.ForChild, tutor.AcrossTen, ava.ID)))
	succeed(t, s.DeleteChild(ava.ID))
	succeed(t, s.Maintain(time.Now()))
	for _, trace := range []string{"Otters", string(tutor.AcrossTen)} {
		same(t, trace, bytes.Contains(append(must(os.ReadFile(databaseOf(s))), arrangementsOf(s)...), []byte(trace)), false)
	}
}

func BenchmarkPlansOfAYear(b *testing.B) {
	s := inMemory()
	for range 30 {
		add(s, "")
	}
	for range 40 {
		succeed(b, s.Assign(work(tutor.ForClass, tutor.Doubles)))
	}
	for b.Loop() {
		must(s.Plans())
	}
}
