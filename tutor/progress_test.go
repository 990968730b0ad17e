package tutor

import (
	"slices"
	"testing"
	"time"
)

func TestProgressOfANewChildClaimsNothing(t *testing.T) {
	p := Review(History{}, Guidance{}, Month, firstSchoolDay)
	if _, ok := p.FirstTime.Percent(); ok || p.CanDo[0].Phrase != "can.no-answers" || p.Hard[0].Phrase != "hard.too-early" || p.AtHome.Phrase == "" {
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

func TestClassGroupsChildrenWhoNeedTheSameHelp(t *testing.T) {
	child := func(typed, times int) Progress {
		h := History{Answers: slices.Repeat([]Answer{answerOn(0, 0, typed, 8, 5)}, times)}
		return Review(h, Guidance{}, Week, firstSchoolDay)
	}
	class := ReviewClass([]Progress{child(31, 6), child(13, 6), child(0, 0), child(77, 6), child(31, 1)})
	if len(class.Needs) != 2 || !slices.Equal(class.Idle, []int{2}) || class.FirstTime != (Tally{6, 19}) {
		t.Fatalf("%+v", class)
	}
	if need := class.Needs[0]; need.Skill != AcrossTen || !slices.Equal(need.Children, []int{0, 3}) {
		t.Errorf("%+v", need)
	}
	if need := class.Needs[1]; need.Mistake != ReversedDigits || !slices.Equal(need.Children, []int{0}) {
		t.Errorf("a mistake made once is no habit: %+v", need)
	}
}

func BenchmarkReviewOfAYear(b *testing.B) {
	h := simulatedMinds["size"].child(beginnerGrasp, 0.005).practise(1, 365*20, Guidance{})
	b.ReportAllocs()
	for b.Loop() {
		Review(h, Guidance{}, AllTime, firstSchoolDay.AddDate(1, 0, 0))
	}
}

func TestAFewAnswersDoNotOutweighManyAsHardJustNow(t *testing.T) {
	var h History
	for i := range 50 {
		h.Answers = append(h.Answers, answerOn(1, 0, 13+i%2, 8, 5))
	}
	for i := range 5 {
		h.Answers = append(h.Answers, answerOn(1, 0, 27+i/2, 23, 4))
	}
	if hard := Review(h, Guidance{}, AllTime, firstSchoolDay).HardSkill; hard != AcrossTen {
		t.Errorf("%q is hard just now", hard)
	}
}
