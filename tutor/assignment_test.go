package tutor

import (
	"slices"
	"testing"
	"time"
)

func assignment(audience Audience, from, until int, skills ...Skill) Assignment {
	first := DateOf(firstSchoolDay)
	return Assignment{For: audience, Skills: skills, From: first + Date(from), Until: first + Date(until)}
}

func schoolDay(n int) time.Time { return firstSchoolDay.AddDate(0, 0, n) }

func (h *History) answerOften(skill Skill, day, times, off int, help Rung) {
	for range times {
		q := skill.Typical()
		h.Record(Try{Stamp: Stamp{At: schoolDay(day)}, Source: InPractice, Question: q, Typed: q.Solution() + off, Help: help})
	}
}

func TestTheMostParticularUnfinishedWorkLeads(t *testing.T) {
	h := History{Assignments: []Assignment{
		assignment(ForClass, 0, 9, WithinTen), assignment(ForGroup, 2, 6, Doubles, TenAndSome), assignment(ForChild, 4, 4, AcrossTen),
	}}
	wants := func(g Guidance, day int, skills ...Skill) {
		t.Helper()
		got := slices.DeleteFunc(Syllabus(), func(skill Skill) bool { return !h.Guide(g, schoolDay(day)).Assigned.Has(skill) })
		if !slices.Equal(got, skills) {
			t.Errorf("on day %d %v lead, want %v", day, got, skills)
		}
	}
	wants(Guidance{}, -1)
	wants(Guidance{}, 0, WithinTen)
	wants(Guidance{}, 2, Doubles, TenAndSome)
	wants(Guidance{}, 4, AcrossTen)
	wants(Guidance{Within: 9}, 4, Doubles)
	wants(Guidance{}, 10)
	h.answerOften(Doubles, 2, RightToFinish, 0, 0)
	wants(Guidance{}, 3, TenAndSome)
	h.answerOften(TenAndSome, 3, RightToFinish, 0, 2)
	wants(Guidance{}, 3, WithinTen)
	if got := Review(h, Guidance{}, Week, schoolDay(3)); got.InWords.AtHome != Say("at-home.within-ten") || !got.Work[1].Finished() {
		t.Errorf("the advice is %v, with %+v", got.InWords.AtHome, got.Work[1])
	}
	if len(h.Assignments[2].Conflicts(Guidance{Within: 10})) != 1 {
		t.Error("the cap is not told")
	}
}

func TestHeadwayCountsOnlyItsOwnSkillsAndDays(t *testing.T) {
	h := History{Assignments: []Assignment{assignment(ForChild, 40, 46, Doubles)}}
	h.answerOften(Doubles, 0, 5, 0, 0) // too long before
	h.answerOften(Doubles, 39, 3, 0, 0)
	h.answerOften(Doubles, 39, 9, 0, 2)
	h.answerOften(Doubles, 40, 15, 1, 0)
	h.answerOften(AcrossTen, 41, 7, 0, 0)
	h.answerOften(Doubles, 46, 19, 0, 0)
	h.answerOften(Doubles, 47, 4, 0, 0)
	got := Review(h, Guidance{}, Week, schoolDay(50)).Work[0]
	if got.Before != (Tally{3, 12}) || got.After != (Tally{19, 30}) || got.Right != 19 || got.Finished() {
		t.Errorf("got %+v", got)
	}
}

// work gives a simulated child a run each day of an assignment, and tallies the answers and the share that were its own.
func (p *simulatedPupil) work(skill Skill, days int) (right, own Tally) {
	p.past.Assignments = []Assignment{assignment(ForClass, p.day, p.day+days-1, skill)}
	for range days {
		p.model = Assess(p.past, p.past.Guide(Guidance{}, p.now()))
		for range 10 {
			q := p.model.NextQuestion(p.random)
			right.add(p.answer(q, InPractice, p.model.Help(q)) == q.Solution())
			own.add(q.Skill() == skill)
		}
		p.day++
	}
	return right, own
}

func TestWorkLeadsPracticeUnlessItIsFarAboveTheChild(t *testing.T) {
	for name, mind := range pupilMinds {
		var own Tally // about a half; a third for a child whom help does not help, with much luck in it
		for seed := range uint64(6) {
			_, theirs := newPupil(mind, seed, Guidance{}, always(0.8)).attend(4).work(Doubles, 20)
			own.merge(theirs)
		}
		beginner := newPupil(mind, 1, Guidance{}, always(0)).attend(4)
		right, _ := beginner.work(TakingWithinHundred, 20)
		t.Logf("%s: %v of practice is assigned; a beginner gets %v right", name, own, right)
		if own.share() < 0.3 || right.share() < 0.7 {
			t.Errorf("%s: %v of practice is assigned; a beginner gets %v right", name, own, right)
		}
		if got := Review(beginner.past, Guidance{}, Week, schoolDay(beginner.day-1)); !got.Work[0].TooHard || got.Assigned != "" {
			t.Errorf("%s: a beginner's parents are told of %q, with %+v", name, got.Assigned, got.Work[0])
		}
	}
}

func TestAfterRisesForSimulatedChildrenWhoLearnAndNotForOthers(t *testing.T) {
	gain := func(learnt float64) float64 {
		var before, after Tally
		for seed := range uint64(10) {
			p := newPupil(pupilMinds["load"], seed, Guidance{}, always(0.7)).attend(4)
			p.years = always(0.7 + learnt)
			p.work(AcrossTen, 14)
			w := Review(p.past, Guidance{}, Week, p.now()).Work[0]
			before.merge(w.Before)
			after.merge(w.After)
		}
		t.Logf("with %.1f years learnt: %v, then %v", learnt, before, after)
		return after.share() - before.share()
	}
	if still, learning := gain(0), gain(0.6); still > 0.15 || learning < 0.3 {
		t.Errorf("the share rose by %.2f without learning, and by %.2f with", still, learning)
	}
}

func TestWhatWasAnsweredBeforeWorkWasGivenDoesNotFinishIt(t *testing.T) {
	h := History{Assignments: []Assignment{assignment(ForChild, 3, 9, Doubles)}}
	h.Assignments[0].Given = schoolDay(3).Add(time.Minute)
	h.answerOften(Doubles, 3, RightToFinish, 0, 0)
	h.answerOften(Doubles, 4, 2, 0, 0)
	if got := Review(h, Guidance{}, Week, schoolDay(4)).Work[0]; got.Right != 2 || got.Before != (Tally{20, 20}) || got.After != (Tally{2, 2}) {
		t.Errorf("got %+v", got)
	}
}

func TestWithHelpFixedOnAnswersWithHelpAreCompared(t *testing.T) {
	h := History{Assignments: []Assignment{assignment(ForChild, 3, 9, Doubles)}}
	h.answerOften(Doubles, 1, 7, 0, 0) // before help was fixed
	h.answerOften(Doubles, 2, 4, 0, 2)
	h.answerOften(Doubles, 2, 8, 1, 2)
	h.answerOften(Doubles, 4, 11, 0, 2)
	got := Review(h, Guidance{Help: FixedRung{true, 2}}, Week, schoolDay(4)).Work[0]
	if !got.WithHelp || got.Before != (Tally{4, 12}) || got.After != (Tally{11, 11}) {
		t.Errorf("got %+v", got)
	}
}

func TestWorkThatAChildMostlyDoesAloneIsNotCalledTooHard(t *testing.T) {
	for off, want := range []bool{false, true} {
		var h History
		h.answerOften(Doubles, 0, FewestCompared, off, 0)
		m := Assess(h, Guidance{})
		m.skills[Doubles.place()].rating = -10
		if tooHard := !m.withinReach(Doubles, 0); tooHard != want {
			t.Errorf("with answers %d out, too hard is %v", off, tooHard)
		}
	}
}
