package corner

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

// class is thirty children, in order by name.
func (tab *tablet) class() {
	var entries []profiles.Entry
	for i := range 30 {
		entries = append(entries, profiles.Entry{Name: fmt.Sprintf("Child %02d", i), Class: "1a"})
	}
	_, err := tab.store.Import(entries)
	must(tab.t, err)
}

// practising lists the children whose practice a skill leads today.
func (tab *tablet) practising(skill tutor.Skill) (names []string) {
	plans, err := tab.store.Plans()
	must(tab.t, err)
	for _, child := range tab.children() {
		past, err := tab.store.HistoryWith(plans, child.ID)
		if must(tab.t, err); past.Guide(child.Guidance, tab.now).Assigned.Has(skill) {
			names = append(names, child.Name)
		}
	}
	return names
}

func (tab *tablet) within(most int, taps ...scene.TargetID) {
	tab.t.Helper()
	if tab.Tap(taps...); len(taps) > most {
		tab.t.Errorf("it takes %d taps, and should take %d", len(taps), most)
	}
}

func TestFiveChildrenAreGivenAFocusInTenTapsAndClassWorkDoesNotWipeIt(t *testing.T) {
	tab := newTablet(t)
	tab.class()
	tab.walkIn()
	tab.within(10, "work", "child/0", "child/7", "child/14", "child/21", "child/29", "give", "skill/taking-within-hundred", "save")
	tab.Tap("give", "skill/doubles", "save")
	if got := tab.practising(tutor.TakingWithinHundred); !slices.Equal(got, []string{"Child 00", "Child 07", "Child 14", "Child 21", "Child 29"}) {
		t.Errorf("it is given to %q", got)
	}
	if got := tab.practising(tutor.Doubles); len(got) != 25 {
		t.Errorf("the class's work leads for %q", got)
	}
}

func TestAGroupWithTheSameNeedIsGivenItsSkillInTwoTaps(t *testing.T) {
	for card, want := range map[scene.TargetID][]string{
		"behind/0": {"Child 0", "Child 1"},
		"need/0":   {"Child 2", "Child 3", "Child 4", "Child 5", "Child 6", "Child 7"}, // the first two have no second card
	} {
		tab := newTablet(t)
		for i := range 8 {
			typed := slices.Repeat([]int{13}, 45)
			if i < 2 {
				typed = slices.Repeat([]int{20}, 45)
			}
			tab.answer(tab.add(profiles.Child{Name: fmt.Sprint("Child ", i)}), 1, typed...)
		}
		tab.walkIn()
		tab.Tap("tab/needs")
		skill := tab.corner.home.review.progress(tab.child(want[0])).NextStep
		tab.look("needs-behind")
		tab.within(2, card, "give")
		if got := tab.practising(skill); !slices.Equal(got, want) {
			t.Errorf("from %s, %s is given to %q", card, skill, got)
		}
	}
}

func TestAGroupsWorkIsPlannedReviewedChangedAndEnded(t *testing.T) {
	tab := newTablet(t)
	tab.class()
	first := tab.child("Child 00")
	tab.answer(first, 5, slices.Repeat([]int{13, 12, 12}, 4)...)
	tab.answer(first, 0, slices.Repeat([]int{13}, 21)...)
	tab.answer(tab.child("Child 01"), 1, 13, 13, 13)
	tab.walkIn()
	tab.Tap("work", "child/0", "child/1", "save-group", "save", "give", "skill/across-ten", "from/earlier", "save")
	tab.wants("Had a turn today: 1 of 30", "8 + 5, Group 1")
	tab.Tap("tab/assignments", "assignment/0")
	tab.wants("Finished: 1 of 2", "33% (12)", "100% (21)", "– (3)")
	tab.look("group-work")
	tab.Tap("change", "skill/doubles", "save")
	tab.wants("Finished: 0 of 2")
	tab.Tap("end", "confirm")
	if got := tab.practising(tutor.Doubles); len(got) > 0 {
		t.Errorf("%q still have it", got)
	}
	tab.Tap("tab/who", "groups", "option/0", "child/2", "save-group", "new-group")
	tab.wants("Group 1, Group 2")
	tab.Tap("groups", "option/0", "save-group", "dissolve", "confirm")
	if tab.Reads("Group 1") {
		t.Error("the group is still there")
	}
}

func TestWorkThatACapRulesOutIsToldOfEitherWayRound(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Ava", Guidance: tutor.Guidance{Within: 5}})
	tab.add(profiles.Child{Name: "Bo"})
	tab.walkIn()
	tab.Tap("work", "give", "skill/across-ten", "save")
	tab.wants("Ava", "numbers above 5")
	tab.look("work-conflict")
	tab.Tap("confirm")
	tab.wantsGuidance("Ava", tutor.Guidance{})
	tab.Tap("back", "whole-class", "within", "option/2")
	tab.wants("Ava, Bo", "numbers above 10")
	tab.Tap("keep")
	tab.wantsGuidance("Bo", tutor.Guidance{})
}

func TestAnOnlyChildIsGivenWorkFromTheirPageAndItStartsThen(t *testing.T) {
	tab := newTablet(t)
	ava := tab.add(profiles.Child{Name: "Ava", Guidance: tutor.Guidance{Help: tutor.FixedRung{Fixed: true, Rung: 2}}})
	tab.answer(ava, 0, slices.Repeat([]int{13}, 21)...)
	tab.now = tab.now.Add(time.Hour)
	tab.walkIn()
	tab.Tap("tab/profile", "work", "give", "skill/across-ten", "save", "tab/assignments", "assignment/0")
	tab.wants("Finished: 0 of 1", "A bulb")
	tab.look("work-with-help")
	tab.Tap("change", "until/later", "save")
	tab.wants("Finished: 0 of 1")
	tab.Tap("change", "from/earlier", "save")
	tab.wants("Finished: 1 of 1")
}

func TestAChangeForAllAsksBeforeItReplacesAChildsOwnSetting(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Ava", Guidance: tutor.Guidance{Within: 5}})
	tab.add(profiles.Child{Name: "Bo"})
	tab.walkIn()
	tab.Tap("whole-class", "within", "option/3")
	tab.wants("Ava", "their own setting")
	tab.look("own-setting")
	tab.Tap("keep")
	tab.wantsGuidance("Ava", tutor.Guidance{Within: 5})
	tab.wantsGuidance("Bo", tutor.Guidance{Within: 20})
	tab.Tap("within", "option/2", "override")
	tab.wantsGuidance("Ava", tutor.Guidance{Within: 10})
}

func TestASittingIsMovedToTheRightChildAndBack(t *testing.T) {
	tab := newTablet(t)
	ava, bo := tab.add(profiles.Child{Name: "Ava"}), tab.add(profiles.Child{Name: "Bo"})
	tab.answer(ava, 2, 13)
	tab.answer(ava, 1, 13, 13)
	wants := func(child profiles.Child, answers int) {
		t.Helper()
		past, err := tab.store.History(child.ID)
		if must(t, err); len(past.Answers) != answers {
			t.Errorf("%s has %d answers, want %d", child.Name, len(past.Answers), answers)
		}
	}
	tab.walkIn()
	tab.Tap("child/0", "tab/profile", "sittings", "move/0", "option/0")
	tab.look("sitting-moved")
	wants(ava, 1)
	wants(bo, 2)
	tab.Tap("move/0")
	wants(ava, 3)
	wants(bo, 0)
}

func TestEveryPageOfWorkFitsAClass(t *testing.T) {
	tab := newTablet(t)
	tab.class()
	first, day := tab.child("Child 00"), tutor.DateOf(today)
	first.Name = longName
	must(t, tab.store.UpdateChildren(first))
	must(t, tab.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{first.ID: simulated(2, 260)}}))
	for i, skill := range tutor.Skills() {
		from := day - tutor.Date(10+18*i)
		must(t, tab.store.Assign(profiles.Assignment{
			Assignment: tutor.Assignment{For: tutor.ForChild + tutor.Audience(2*((i+1)%2)), Skills: []tutor.Skill{skill}, From: from, Until: from + 27},
			Class:      "1a", Children: []profiles.ChildID{first.ID},
		}))
	}
	tab.walkIn()
	tab.tour(
		step{"work", "work"}, step{"work-selected", "child/0 child/3 child/8"}, step{"work-name", "save-group"},
		step{"work-groups", "save groups"}, step{"work-form", "close give skill/across-ten skill/two-and-two"},
		step{"work-given", "save"}, step{"work-list", "tab/assignments"}, step{"work-class", "assignment/0"}, step{"work-child", "child/0"},
		step{"work-end", "ok end"}, step{"work-growth", "cancel back back child/0 tab/trend"},
	)
}
