package tutor

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestProgressOfANewChildClaimsNothing(t *testing.T) {
	p := Review(History{}, Guidance{}, Month, firstSchoolDay)
	if _, ok := p.FirstTime.Percent(); ok || p.CanDo[0].Phrase != "can.no-answers" || p.Hard[0].Phrase != "next.untried" || p.AtHome.Phrase == "" {
		t.Errorf("%+v", p)
	}
}

func TestEveryViewOfAPeriodCountsTheSameAnswers(t *testing.T) {
	h := simulatedMinds["size"].child(middlingGrasp, 0).practise(1, 50*20, Guidance{})
	for period, want := range map[Period]int{Week: 7 * 20, Month: 30 * 20, AllTime: 50 * 20} {
		p := Review(h, Guidance{}, period, firstSchoolDay.AddDate(0, 0, 49))
		var weeks, days, skills Tally
		for _, week := range p.Weeks {
			weeks.merge(week.FirstTime)
			if week.Start.Weekday() != time.Monday {
				t.Errorf("a week starts on %v", week.Start)
			}
		}
		for _, day := range p.Days {
			days.merge(day.FirstTime)
		}
		for _, skill := range p.Skills {
			skills.merge(skill.FirstTime)
		}
		if p.FirstTime.Of != want || weeks != p.FirstTime || skills != weeks || period != AllTime && days != weeks {
			t.Errorf("period %d: %v, weeks %v, days %v, skills %v", period, p.FirstTime, weeks, days, skills)
		}
		if behind := h.AnswersTo(Sum{5, 3}); len(behind) == 0 || len(behind) != p.Grid[5][3].FirstTime.Of {
			t.Errorf("%d answers behind %v", len(behind), p.Grid[5][3])
		}
	}
}

func TestDaysAreLocalDays(t *testing.T) {
	zone := time.FixedZone("", -8*3600)
	evening := answerOn(0, 0, 2, 1, 1)
	evening.At = time.Date(2026, 1, 4, 23, 30, 0, 0, zone) // Monday in UTC
	p := Review(History{Answers: []Answer{evening}}, Guidance{}, Week, time.Date(2026, 1, 5, 9, 0, 0, 0, zone))
	if p.Days[5].FirstTime.Of != 1 || p.Weeks[0].FirstTime.Of != 1 || p.Weeks[1].FirstTime.Of != 0 {
		t.Errorf("days %v, weeks %v", p.Days, p.Weeks)
	}
}

func TestWildDatesLoseNoAnswerAndAddFewWeeks(t *testing.T) {
	h := History{Answers: []Answer{answerOn(-25000, 0, 2, 1, 1), answerOn(0, 0, 2, 1, 1), answerOn(9000, 0, 2, 1, 1)}}
	if p := Review(h, Guidance{}, AllTime, firstSchoolDay); p.FirstTime.Of != 3 || len(p.Weeks) != 5 {
		t.Errorf("%v in %d weeks", p.FirstTime, len(p.Weeks))
	}
}

func TestPlayIsCounted(t *testing.T) {
	today, old := Stamp{At: firstSchoolDay}, Stamp{At: firstSchoolDay.AddDate(0, 0, -7)}
	h := History{
		Results: []Result{{Stamp: old, Played: time.Hour}, {Stamp: today, Won: true, Played: 10 * time.Minute}},
		Runs:    []Run{{Stamp: today, Played: 2 * time.Minute}},
		Lessons: []LessonEnd{{Stamp: old, Lesson: "take"}, {today, "take", false, time.Minute}, {Stamp: today, Lesson: "draw", Skipped: true}},
		Recalls: []Recall{{Stamp: today, Card: 3, Said: 3}, {Stamp: today, Card: 3}},
	}
	p := Review(h, Guidance{}, Week, firstSchoolDay)
	if p.Games != 1 || p.Wins != 1 || p.Runs != 1 || p.Minutes != 13 || len(p.Lessons) != 1 || p.Recall != (Tally{1, 2}) {
		t.Errorf("%+v", p)
	}
}

func BenchmarkReviewOfAYear(b *testing.B) {
	h := simulatedMinds["size"].child(beginnerGrasp, 0.005).practise(1, 365*20, Guidance{})
	b.ReportAllocs()
	for b.Loop() {
		Review(h, Guidance{}, AllTime, firstSchoolDay.AddDate(1, 0, 0))
	}
}

func TestHardSumsThatAGameDealtAreNeverTheNextStep(t *testing.T) {
	var h History
	for i := range 32 {
		h.Answers = append(h.Answers, answerOn(i/8, Rung(i%2), 5, 4, 1))
	}
	for range 16 {
		h.Answers = append(h.Answers, answerOn(4, 2, 26, 23, 4))
	}
	if p := Review(h, Guidance{}, AllTime, firstSchoolDay.AddDate(0, 0, 5)); p.NextStep.place() > AddingFew.place() {
		t.Errorf("the next step is %q", p.NextStep)
	}
}

func TestNothingIsSaidToBeHardOnAnswersFromMonthsAgo(t *testing.T) {
	h := History{Answers: slices.Repeat([]Answer{answerOn(0, 0, 31, 8, 5)}, 20)}
	p := Review(h, Guidance{}, AllTime, firstSchoolDay.AddDate(0, 5, 0))
	if p.HardSkill != "" || len(p.InWords.Next) != 1 || p.InWords.Next[0].Phrase != "next.untried" || p.InWords.New[0].Phrase != "new.no-answers" {
		t.Errorf("%q is hard, and the words are %+v", p.HardSkill, p.InWords)
	}
}

func TestAClassNamesHabitsAndTheIdleButNobodyInAFamilyIsBehind(t *testing.T) {
	child := func(typed, times int) Progress {
		h := History{Answers: slices.Repeat([]Answer{answerOn(0, 0, typed, 8, 5)}, times)}
		return Review(h, Guidance{}, Week, firstSchoolDay)
	}
	class := ReviewClass([]Progress{child(31, 60), child(13, 60), child(0, 0), child(77, 60), child(31, 1)})
	if len(class.NeedHelp) > 0 || !slices.Equal(class.Idle, []int{2}) || class.FirstTime != (Tally{60, 181}) {
		t.Fatalf("%+v", class)
	}
	if len(class.Needs) != 1 || class.Needs[0].Mistake != ReversedDigits || !slices.Equal(class.Needs[0].Children, []int{0}) {
		t.Errorf("a mistake made once is no habit: %+v", class.Needs)
	}
}

func TestNoPageContradictsItself(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(60) {
		mind := pupilMinds[slices.Sorted(maps.Keys(pupilMinds))[seed%3]]
		start, g := 3*random.Float64()-0.6, Guidance{Within: []int{0, 0, 0, 10, 20}[seed%5], Off: FormSet(0).With(TakeAway, seed%7 == 0)}
		pupil := newPupil(mind, seed, g, func(day int) float64 { return start + float64(day)/250 }).attend(1 + random.IntN(20))
		p := Review(pupil.past, g, Period(seed%3), pupil.now().AddDate(0, 0, []int{0, 0, 10, 60}[seed%4]))
		for _, fault := range contradictions(&p) {
			t.Errorf("seed %d: %s", seed, fault)
		}
	}
}

func contradictions(p *Progress) (faults []string) {
	wrong := func(is bool, what string, about Skill) {
		if is {
			faults = append(faults, what+" "+string(about))
		}
	}
	secure, lately := 0, 0
	for i, row := range p.Syllabus {
		cells, known := 0, 0
		for n := range 100 {
			if (Sum{n / 10, n % 10}).Skill() == row.Skill {
				if cells++; p.Grid[n/10][n%10].State == Secure {
					known++
				}
			}
		}
		if lately += row.Lately; row.State == Secure || row.Passed {
			secure++
		}
		can := slices.Contains(p.InWords.CanDo, Say(syllabus[i].can))
		wrong(cells > 0 && known == cells && row.State != Secure, "all its sums are secure, but not", row.Skill)
		wrong(row.State == Secure && row.Alone.share() < 0.5, "mostly wrong or helped, yet secure:", row.Skill)
		wrong(row.State == NotMet && row.FirstTime.Of+row.Alone.Of > 0, "answered, yet not asked:", row.Skill)
		wrong(row.State != Secure && (can || slices.Contains(p.InWords.NewSkills, row.Skill)), "praised, yet not secure:", row.Skill)
		if row.Skill == p.NextStep {
			wrong(row.State == Secure || row.Skipped || row.Alone.share() >= 0.8, "nothing to learn in the next step", row.Skill)
			wrong(p.HardSkill != "" && row.Lately == 0, "old answers make it hard:", row.Skill)
			wrong(p.InWords.AtHome != Say(syllabus[i].home), "the activity is not for", row.Skill)
		}
	}
	last := p.Growth[len(p.Growth)-1]
	wrong(last.Sums != p.SumsIn(Secure) || last.Skills != secure, "the growth chart ends elsewhere than the page", "")
	wrong(lately != p.Standing.Answers || lately == 0 && len(p.InWords.NewSkills) > 0, "there is news without answers", "")
	wrong(p.Standing.Stalled > 0 && p.NextStep == "", "stalled with nothing left to learn", "")
	return faults
}

func TestAFewRightAnswersDoNotMakeTheNextStepLeap(t *testing.T) {
	h := alwaysRight.practise(1, 10, Guidance{})
	if p := Review(h, Guidance{}, Week, firstSchoolDay); p.NextStep.place() > WithinTen.place() {
		t.Errorf("after ten answers the next step is %q", p.NextStep)
	}
}

func TestAChildWhoAddsHasMoreSkillsSecureThanOneWhoOnlyCounts(t *testing.T) {
	secure := func(skills ...Skill) int {
		var h History
		for day := range 3 {
			for _, skill := range skills {
				h.answerOften(skill, day, 12, 0, 0)
			}
		}
		growth := Review(h, Guidance{}, Week, schoolDay(3)).Growth
		return growth[len(growth)-1].Skills
	}
	if counts, adds := secure(Counting, Comparing), secure(AddingFew); counts != 2 || adds != 3 {
		t.Errorf("one who counts has %d, and one who adds %d", counts, adds)
	}
}

func TestASkillThatIsSwitchedOffIsToldFromOneThatIsNotNeeded(t *testing.T) {
	var h History
	h.answerOften(AddingFew, 0, 30, 0, 0)
	rows := Review(h, Guidance{Off: FormSet(0).With(TakeAway, true)}, Week, schoolDay(0)).Syllabus
	if off, past := rows[TakingWithinHundred.place()], rows[Counting.place()]; !off.RuledOut || past.RuledOut || !past.Skipped {
		t.Errorf("got %+v and %+v", off, past)
	}
}

func TestTheNextStepKeepsWithinAGrownUpsRange(t *testing.T) {
	capped := Guidance{Within: 5}
	for name, mind := range pupilMinds {
		p := newPupil(mind, 1, capped, always(2))
		for p.day = 0; p.day < 40; p.day++ {
			p.practise(20)
		}
		got := Review(p.past, capped, AllTime, p.now())
		if got.NextStep != "" || len(got.InWords.Next) != 2 || got.InWords.Next[1].Phrase != "next.widen" {
			t.Errorf("%s: a child who knows all within 5 is to work on %q: %v", name, got.NextStep, got.InWords.Next)
		}
	}
}
