package report

import (
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

func TestEachAssignmentIsMarkedOverItsWeeksOnScreenAndOnPaper(t *testing.T) {
	e := school(t, 70, inClass("1a", "Ava")...)
	child, _, err := LoadChild(e.Store, e.Children[0], tutor.Month, e.Now)
	must(t, err)
	monday, last := tutor.DateOf(child.Progress.Growth[0].Start), len(child.Progress.Growth)-1
	for skill, days := range map[tutor.Skill][2]tutor.Date{
		tutor.WithinTen: {-20, -1}, tutor.Doubles: {6, 20}, tutor.AcrossTen: {14, 200}, tutor.TwoAndOne: {21, 34}, tutor.TwoAndTwo: {300, 310},
	} {
		must(t, e.Store.Assign(profiles.Assignment{
			Assignment: tutor.Assignment{For: tutor.ForChild, Skills: []tutor.Skill{skill}, From: monday + days[0], Until: monday + days[1]},
			Children:   []profiles.ChildID{child.ID},
		}))
	}
	child, _, err = LoadChild(e.Store, e.Children[0], tutor.Month, e.Now)
	must(t, err)
	want := []Mark{{0, 2, 0, "6 + 6"}, {2, last, 1, "8 + 5"}, {3, 4, 0, "23 + 4"}}
	if got := Growth(locales.For(locales.English), &child.Progress).Marks; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	pages := pdfPages(t, e)
	wantText(t, pages[len(pages)-1], "Assignments", "Assigned: Across ten")
}
