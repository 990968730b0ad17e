package tutor

import (
	"slices"
	"testing"
)

func TestEachSkillOwnsItsExample(t *testing.T) {
	for _, skill := range Skills() {
		if got := skill.Example().Skill(); got != skill && skill != WholeHand {
			t.Errorf("%v is %s, not %s", skill.Example(), got, skill)
		}
		if skill.Name() == "" || len(skill.Standards()) == 0 {
			t.Errorf("%s lacks a name or a reference", skill)
		}
	}
}

func TestSizeAndCrossingTenAreHarderWhileZeroOneAndDoublesAreEasier(t *testing.T) {
	for _, c := range [][2]Sum{
		{{2, 3}, {4, 5}}, {{6, 3}, {7, 4}}, {{7, 0}, {4, 3}}, {{7, 1}, {5, 3}}, {{7, 7}, {8, 6}}, {{4, 4}, {5, 3}},
		{{10, 4}, {8, 6}}, {{23, 4}, {23, 8}}, {{23, 4}, {23, 14}}, {{34, 25}, {34, 28}}, {{9, 8}, {47, 38}},
	} {
		if c[0].Difficulty() >= c[1].Difficulty() {
			t.Errorf("%v is no easier than %v", c[0], c[1])
		}
	}
}

func TestEveryCueAndWorkedExampleEndsOnTheTotal(t *testing.T) {
	all := [][]int{{120, 17}, {99, 36}}
	for _, sum := range Sums() {
		all = append(all, []int{sum.A, sum.B})
	}
	for n := range 10000 {
		all = append(all, []int{n / 1000, n / 100 % 10, n / 10 % 10, n % 10})
	}
	for _, addends := range all {
		cue, steps := CueFor(addends), Work(addends)
		if cue.Start+totalOf(cue.Hops) != totalOf(addends) || len(cue.Hops) > 5 || len(steps) > 5 {
			t.Fatalf("%v: cue %v, steps %v", addends, cue, steps)
		}
		at := steps[0].A
		for _, step := range steps {
			if step.A != at || step.Saying.C != step.Total() {
				t.Fatalf("%v: steps %v", addends, steps)
			}
			at = step.Total()
		}
		if at != totalOf(addends) || !slices.Contains(addends, steps[0].A) {
			t.Fatalf("%v: steps %v", addends, steps)
		}
	}
}

func TestCueSuitsTheSum(t *testing.T) {
	for sum, want := range map[Sum]Phrase{
		{2, 6}: "cue.count-on", {6, 6}: "cue.double", {7, 6}: "cue.near-double", {5, 8}: "cue.make-ten",
		{0, 4}: "cue.zero", {23, 5}: "cue.ones", {27, 5}: "cue.make-ten", {34, 25}: "cue.tens-first",
	} {
		if got := CueFor([]int{sum.A, sum.B}).Saying.Phrase; got != want {
			t.Errorf("%v: %s, want %s", sum, got, want)
		}
	}
	if cue := CueFor([]int{3, 9, 1, 9}); cue.Start != 9 || cue.Hops[0] != 1 {
		t.Errorf("the hand does not start with its ten: %v", cue)
	}
}

func TestEachKindOfMistakeIsRecognisedAndAnswered(t *testing.T) {
	for _, c := range []struct {
		addends []int
		typed   int
		kind    Mistake
		help    Phrase
	}{
		{[]int{8, 5}, 12, OneTooFew, "oops.count-after"},
		{[]int{8, 5}, 14, OneTooMany, "oops.one-too-many"},
		{[]int{8, 5}, 31, ReversedDigits, "oops.reversed"},
		{[]int{6, 2}, 4, TookAway, "oops.took-away"},
		{[]int{27, 5}, 22, LostTen, "oops.lost-ten"},
		{[]int{34, 25}, 49, LostTen, "oops.count-tens"},
		{[]int{0, 1}, 0, ZeroWipesOut, "oops.zero"},
		{[]int{6, 7}, 12, DoubleForNearDouble, "oops.near-double"},
		{[]int{4, 2, 0, 5}, 7, CardLeftOut, "oops.left-out"},
		{[]int{8, 5}, 77, NoKind, "oops.again"},
		{[]int{4, 2, 0, 5}, 11, NoKind, "oops.again"},
	} {
		if kind := Diagnose(c.addends, c.typed); kind != c.kind || kind.Help(c.addends).Phrase != c.help {
			t.Errorf("%d for %v: %s, %v", c.typed, c.addends, kind.Name(), kind.Help(c.addends))
		}
	}
}
