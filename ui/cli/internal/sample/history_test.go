package sample

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"beaver-gang/tutor"
)

var now = time.Date(2026, 3, 12, 8, 0, 0, 0, time.FixedZone("", 2*3600))

func TestSampleChildHasEveryKindOfFactAndAboutTwentyAnswersADay(t *testing.T) {
	for seed := range uint64(5) {
		h := History(seed, 60, now)
		if n := len(h.Answers) + len(h.Tries); n < 60*16 || n > 60*24 {
			t.Errorf("seed %d: %d answers in 60 days", seed, n)
		}
		if len(h.Lessons) != len(lessons) || len(h.Recalls) == 0 || len(h.Results) == 0 || len(h.Runs) == 0 || len(h.Checks) == 0 {
			t.Errorf("seed %d: a kind of fact is missing", seed)
		}
		if !slices.IsSortedFunc(h.Answers, func(a, b tutor.Answer) int { return a.At.Compare(b.At) }) {
			t.Errorf("seed %d: answers are out of order", seed)
		}
		if last := tutor.Review(h, tutor.Guidance{}, tutor.Week, now).LastSeen; last.After(now) || now.Sub(last) > time.Hour {
			t.Errorf("seed %d: last seen at %v", seed, last)
		}
	}
}

func TestASampleClassMeetsEveryFormAndItsFewWhoNeedHelpAreFound(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates half a year of a class")
	}
	forms, settings := map[tutor.Form]bool{}, map[tutor.Setting]bool{}
	var class []tutor.Progress
	for seed := range uint64(classSize) {
		h := History(seed, 180, now)
		for try := range h.EveryTry() {
			forms[try.Question.Form()], settings[try.Question.Setting()] = true, true
		}
		if len(h.Checks) != 3 {
			t.Errorf("seed %d took %d checks", seed, len(h.Checks))
		}
		class = append(class, tutor.Review(h, tutor.Guidance{}, tutor.Month, now))
	}
	if len(forms) != len(tutor.Forms()) || !settings[tutor.Story] || !settings[tutor.InRound] {
		t.Errorf("only %v were asked, in the settings %v", forms, settings)
	}
	found := tutor.ReviewClass(class).NeedHelp
	for _, seed := range slices.Concat(behind, stalled) {
		if !slices.ContainsFunc(found, func(c tutor.Concern) bool { return uint64(c.Child) == seed }) || len(found) > 6 {
			t.Errorf("seed %d needs help, and these were found: %+v", seed, found)
		}
	}
}

func TestASampleChildEarnsLogsAsARealOneDoes(t *testing.T) {
	h, logs := History(1, 20, now), 0
	for _, earning := range h.Earnings {
		logs += earning.Logs
	}
	want := 5*len(h.Runs) + 2*len(h.Lessons)
	for _, result := range h.Results {
		want += 2 * result.Rounds
	}
	if logs != want || h.OldPieces() != 0 {
		t.Errorf("%d logs, not %d, and %d old pieces", logs, want, h.OldPieces())
	}
}

func TestSeedFixesTheChild(t *testing.T) {
	if !reflect.DeepEqual(History(1, 3, now), History(1, 3, now)) || reflect.DeepEqual(History(1, 3, now), History(2, 3, now)) {
		t.Error("the seed does not decide the history")
	}
}

func BenchmarkHalfAYear(b *testing.B) {
	for b.Loop() {
		History(1, 180, now)
	}
}
