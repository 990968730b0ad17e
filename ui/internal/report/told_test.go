package report

import (
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/tutor"
)

// drilled answers 8 + 5 twenty times on each of some days, which are given by how long ago they were.
func drilled(h *tutor.History, typed int, help tutor.Rung, daysAgo ...int) {
	for _, ago := range daysAgo {
		for range 20 {
			h.Record(tutor.Try{Stamp: tutor.Stamp{At: now.AddDate(0, 0, -ago)}, Source: tutor.InPractice, Question: tutor.Adding([]int{8, 5}), Typed: typed, Help: help})
		}
	}
}

func TestASkillsStateExplainsItsBar(t *testing.T) {
	for want, play := range map[string]func(*tutor.History){
		"Not asked yet":     func(*tutor.History) {},
		"Too early to tell": func(h *tutor.History) { drilled(h, 13, 0, 1) },
		"With help":         func(h *tutor.History) { drilled(h, 13, 2, 2, 1) },
		"Learning":          func(h *tutor.History) { drilled(h, 12, 0, 2, 1) },
		"Secure":            func(h *tutor.History) { drilled(h, 13, 0, 2, 1) },
	} {
		var h tutor.History
		play(&h)
		row := tutor.Review(h, tutor.Guidance{}, tutor.Week, now).Syllabus[slices.Index(tutor.Syllabus(), tutor.AcrossTen)]
		if got := StateOf(locales.For(locales.English), row); got != want {
			t.Errorf("%+v reads %q, want %q", row, got, want)
		}
	}
}

func TestASkillThatDippedAndCameBackIsNoNews(t *testing.T) {
	for _, wasSecure := range []bool{false, true} {
		var h tutor.History
		if wasSecure {
			drilled(&h, 13, 0, 61, 60)
		}
		drilled(&h, 12, 0, 41, 40)
		drilled(&h, 13, 0, 2, 1)
		p := tutor.Review(h, tutor.Guidance{}, tutor.Week, now)
		news := strings.Join(Notes(locales.For(locales.English), &p)[1].Sentences, " ")
		if strings.Contains(news, "Across ten") == wasSecure {
			t.Errorf("secure before: %t, and the news is %q", wasSecure, news)
		}
	}
}

func TestACheckIsChartedInItsOwnLocalWeek(t *testing.T) {
	var h tutor.History
	drilled(&h, 13, 0, 16)
	for score, ago := range []int{10, 3, 2} { // a Sunday, the next Sunday and the Monday after it
		h.Checks = append(h.Checks, tutor.CheckEnd{Stamp: tutor.Stamp{At: now.AddDate(0, 0, -ago)}, Score: 5 + score})
	}
	p := tutor.Review(h, tutor.Guidance{}, tutor.Week, now)
	if got := Growth(locales.For(locales.English), &p).Strips[2].Bars; !slices.Equal(got, []Bar{{0, 5}, {1, 6}, {2, 7}}) {
		t.Errorf("the checks stand at %v", got)
	}
}
