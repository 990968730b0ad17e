package profiles

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"beaver-gang/tutor"
)

// everyForm has an addition before each other form, and a check.
func everyForm() (h tutor.History) {
	for i, skill := range tutor.Syllabus() {
		q := skill.Typical()
		h.Record(tutor.Try{Stamp: stamp(2 * i), Source: tutor.InPractice, Question: tutor.Sum{A: i, B: 1}.Question(), Typed: i})
		h.Record(tutor.Try{
			Stamp: stamp(2*i + 1), Source: tutor.InCheck, Question: q.In(tutor.Setting(i % 3)),
			Typed: i - 1, Help: tutor.Rung(i % 4), Took: time.Duration(i) * time.Second,
		})
	}
	h.Puzzles = []tutor.PuzzleEnd{{Stamp: stamp(98), Kind: tutor.MakeTotal, Grade: 4, Right: true, Played: time.Minute}}
	h.Checks = []tutor.CheckEnd{{Stamp: stamp(99), Request: tutor.ID{7}, Version: 2, Asked: 14, Score: 9, Played: time.Minute}}
	return h
}

func TestEveryFormAndItsGuidanceSurviveABackupInOrder(t *testing.T) {
	s, other := openIn(t, t.TempDir()), openIn(t, t.TempDir())
	guidance := tutor.Guidance{Off: tutor.FormSet(0).With(tutor.Balance, true).With(tutor.HowMany, true), NoStories: true, Check: tutor.ID{7}}
	child := must(s.AddChild(Child{Name: "Sample", Guidance: guidance, Sample: true}))
	succeed(t, s.Commit(factsOf(child.ID, everyForm())))
	var backup bytes.Buffer
	succeed(t, s.Backup(&backup))
	same(t, "answers restored", must(other.Restore(&backup)).Answers, 2*len(tutor.Syllabus()))

	got := must(other.History(child.ID))
	same(t, "history", got, everyForm())
	same(t, "in order", slices.IsSortedFunc(slices.Collect(got.EveryTry()), func(a, b tutor.Try) int { return a.At.Compare(b.At) }), true)
	same(t, "guidance", must(other.Children())[0].Guidance, guidance)
}

func TestAFormThatOnlyALaterVersionKnowsStaysSwitchedOff(t *testing.T) {
	off := formNames("balance,times").with(tutor.FormSet(0).With(tutor.TakeAway, true))
	same(t, "forms", off, "take-away,times")
}
