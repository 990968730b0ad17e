package tutor

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
)

var (
	alwaysRight = simulatedChild(func(_ *rand.Rand, s Sum, _ Rung, _ int) int { return s.Total() })
	alwaysWrong = simulatedChild(func(_ *rand.Rand, s Sum, _ Rung, _ int) int { return s.Total() + 5 })
)

func answerOn(day int, help Rung, typed int, addends ...int) Answer {
	return Answer{Stamp: Stamp{At: firstSchoolDay.AddDate(0, 0, day)}, Source: InGame, Addends: addends, Typed: typed, Help: help}
}

func TestLearningOneByOneIsAssessing(t *testing.T) {
	h := simulatedMinds["size"].child(middlingGrasp, 0).practise(1, 100, Guidance{})
	model := Assess(History{Answers: h.Answers[:50]}, Guidance{})
	for _, a := range h.Answers[50:] {
		model.Learn(a)
	}
	if !reflect.DeepEqual(model, Assess(h, Guidance{})) {
		t.Error("the models differ")
	}
}

func TestSecureTakesUnaidedRightAnswersOnSeparateDays(t *testing.T) {
	right := func(day int, help Rung) Answer { return answerOn(day, help, 13, 8, 5) }
	wrong := func(day int) Answer { return answerOn(day, 0, 12, 8, 5) }
	for name, c := range map[string]struct {
		answers []Answer
		want    State
	}{
		"never asked":        {nil, NotMet},
		"one day":            {[]Answer{right(0, 0), right(0, 0), right(0, 0)}, Learning},
		"with a cue":         {[]Answer{right(0, 1), right(1, 1), right(2, 0)}, Learning},
		"two days":           {[]Answer{right(0, 0), right(1, 0)}, Secure},
		"clock set back":     {[]Answer{right(0, 0), right(-400, 0)}, Secure},
		"then a slip":        {[]Answer{right(0, 0), right(1, 0), wrong(2), right(2, 0)}, Learning},
		"and a day to amend": {[]Answer{right(0, 0), right(1, 0), wrong(2), right(3, 0)}, Secure},
	} {
		if got := Assess(History{Answers: c.answers}, Guidance{}).State(Sum{8, 5}); got != c.want {
			t.Errorf("%s: %s", name, got.Name())
		}
	}
}

func TestDatesDoNotMoveRatings(t *testing.T) {
	h := simulatedMinds["size"].child(middlingGrasp, 0).practise(1, 100, Guidance{})
	before := Assess(h, Guidance{})
	for i := range h.Answers {
		h.Answers[i].At = h.Answers[i].At.Add(time.Duration(i%3-1) * 9000 * time.Hour)
		h.Answers[i].Took = time.Hour
	}
	after := Assess(h, Guidance{})
	for _, sum := range Sums() {
		if before.Rung(sum) != after.Rung(sum) || before.InRange(sum) != after.InRange(sum) {
			t.Fatalf("%v changed", sum)
		}
	}
}

func TestHelpAndRangeFollowTheChild(t *testing.T) {
	fresh := Assess(History{}, Guidance{})
	able := Assess(alwaysRight.practise(1, 80, Guidance{}), Guidance{})
	lost := Assess(alwaysWrong.practise(1, 80, Guidance{}), Guidance{})
	hand := []int{4, 2, 0, 5}
	if fresh.Rung(Sum{8, 5}) != TopRung || !fresh.InRange(Sum{8, 5}) || fresh.InRange(Sum{27, 15}) || fresh.ReadyFor(hand) {
		t.Error("a new child should count across ten, and no further")
	}
	if able.Rung(Sum{8, 5}) != 0 || !able.InRange(Sum{47, 38}) || able.InRange(Sum{97, 8}) || !able.ReadyFor(hand) {
		t.Error("an able child should go to 100 unaided")
	}
	if lost.Rung(Sum{1, 1}) != TopRung || !lost.InRange(Sum{6, 4}) || lost.InRange(Sum{8, 5}) {
		t.Error("a struggling child should count within ten")
	}
}

func TestPracticeKeepsToGuidanceAndNeverRepeatsASum(t *testing.T) {
	for _, child := range []simulatedChild{alwaysRight, alwaysWrong} {
		for _, within := range []int{1, 2, 5, 20, 100} {
			g := Guidance{Within: within, Focus: AcrossTen, Help: FixedRung{true, 2}}
			var last Sum
			focused := 0
			for i, a := range child.practise(3, 100, g).Answers {
				sum, _ := a.question().Fact()
				if sum.Total() > within || a.Help != 2 || i > 0 && (sum == last || sum == Sum{last.B, last.A}) {
					t.Fatalf("within %d: %v after %v, at rung %d", within, sum, last, a.Help)
				}
				if last = sum; sum.Skill() == AcrossTen {
					focused++
				}
			}
			if within >= 20 && focused < 35 {
				t.Errorf("within %d: %d of 100 on the focus", within, focused)
			}
		}
	}
}

func TestReviewFillsTheGridOfAChildWhoRacedAhead(t *testing.T) {
	model, secure := Assess(alwaysRight.practise(1, 1200, Guidance{}), Guidance{}), 0
	for n := range 100 {
		if model.State(Sum{n / 10, n % 10}) == Secure {
			secure++
		}
	}
	if secure < 80 {
		t.Errorf("%d of 100 secure after 60 days", secure)
	}
}

func BenchmarkNextSum(b *testing.B) {
	model, random := Assess(alwaysRight.practise(1, 80, Guidance{}), Guidance{}), rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		model.Next(random)
	}
}
