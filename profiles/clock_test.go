package profiles

import (
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"beaver-gang/tutor"
)

// The first release wrote this on a tablet that gave answers 0 to 59, with its clock
// in 2099 for 20 to 39. It renamed the child then, and changed the class afterwards.
const wrongClockFixture = "testdata/version-1-clock-2099.backup"

// shifted is answers under a clock that is out by some years.
func shifted(first, end, years int) tutor.History {
	h := answers(first, end)
	for i := range h.Answers {
		h.Answers[i].At = h.Answers[i].At.AddDate(years, 0, 0)
	}
	return h
}

func inTurn(parts ...tutor.History) (all tutor.History) {
	for _, part := range parts {
		all.Add(part)
	}
	return all
}

// tabletWith returns a tablet on which the one child of a list gave some answers, each in a commit of its own.
func tabletWith(t *testing.T, parts ...tutor.History) (*Store, ChildID) {
	s := inMemory()
	must(s.Import(fixtureList[:1]))
	id := must(s.Children())[0].ID
	for _, answer := range inTurn(parts...).Answers {
		succeed(t, s.Commit(factsOf(id, tutor.History{Answers: []tutor.Answer{answer}})))
	}
	return s, id
}

func exchange(t *testing.T, a, b *Store) {
	restore(a, backupOf(t, b))
	restore(b, backupOf(t, a))
}

func TestAnswersComeInTheirTrueOrderWhateverOneClockShowed(t *testing.T) {
	for name, parts := range map[string][]tutor.History{
		"2099":                   {answers(0, 5), shifted(5, 10, 73), answers(10, 15)},
		"2099 at first":          {shifted(0, 5, 73), answers(5, 15)},
		"2099 at last":           {answers(0, 10), shifted(10, 15, 73)},
		"2099 and nothing else":  {shifted(0, 15, 73)},
		"2099 twice":             {answers(0, 3), shifted(3, 6, 73), answers(6, 9), shifted(9, 12, 73), answers(12, 15)},
		"a year ahead":           {answers(0, 5), shifted(5, 10, 1), answers(10, 15)},
		"five ahead at first":    {shifted(0, 5, 5), answers(5, 15)},
		"1970":                   {answers(0, 5), shifted(5, 10, -56), answers(10, 15)},
		"1970 at first":          {shifted(0, 5, -56), answers(5, 15)},
		"five ahead, then 1970":  {answers(0, 3), shifted(3, 6, 5), answers(6, 9), shifted(9, 12, -56), answers(12, 15)},
		"1970 and still behind":  {answers(0, 5), shifted(5, 15, -56)},
		"a year back, then 1970": {answers(0, 5), shifted(5, 10, -1), shifted(10, 15, -56)},
	} {
		t.Run(name, func(t *testing.T) {
			a, id := tabletWith(t, parts...)
			same(t, "on its own", must(a.History(id)), inTurn(parts...))
			b, _ := tabletWith(t, answers(100, 105))
			exchange(t, a, b)
			succeed(t, a.Commit(factsOf(id, answers(200, 202))))
			succeed(t, b.Commit(factsOf(id, answers(202, 204))))
			succeed(t, a.Commit(factsOf(id, answers(204, 206))))
			exchange(t, a, b)
			want := inTurn(inTurn(parts...), answers(100, 105), answers(200, 206))
			for _, s := range []*Store{a, b} {
				same(t, "merged", must(s.History(id)), want)
			}
		})
	}
}

func TestClockSetBackToABelievableDayAndPutRightShufflesNothing(t *testing.T) {
	parts := []tutor.History{answers(0, 5), shifted(5, 10, 2), answers(10, 15), shifted(15, 20, 2)}
	s, id := tabletWith(t, parts...)
	same(t, "history", must(s.History(id)), inTurn(parts...))
}

func TestFactsThatVersion1DraggedInto2099ComeRight(t *testing.T) {
	s, id := tabletWith(t, answers(60, 80))
	restore(s, must(os.ReadFile(wrongClockFixture)))
	h := must(s.History(id))
	same(t, "history", h, inTurn(answers(0, 20), shifted(20, 40, 73), answers(40, 80)))
	var sittings []tutor.ID
	for _, sitting := range slices.Backward(must(s.Sittings(id))) {
		sittings = append(sittings, sitting.ID)
	}
	same(t, "sittings", sittings, []tutor.ID{stamp(0).Sitting, stamp(20).Sitting, stamp(40).Sitting, stamp(60).Sitting})
	same(t, "last played", tutor.Review(h, tutor.Guidance{}, tutor.AllTime, monday.AddDate(0, 1, 0)).LastSeen, stamp(79).At)
}

func rename(t *testing.T, s *Store, name string) {
	child := must(s.Children())[0]
	child.Name = name
	succeed(t, s.UpdateChildren(child))
}

func TestEditThatVersion1Stamped2099LosesToAnySince(t *testing.T) {
	s, _ := tabletWith(t)
	rename(t, s, "Ona")
	for range 2 {
		restore(s, must(os.ReadFile(wrongClockFixture)))
		same(t, "the class, which nobody has edited since", childNamed(t, s, "Ona").Class, "Dragged along")
	}
}

// atTime runs do with the clock set to a time from 2000 on.
func atTime(t *testing.T, when time.Time, do func()) {
	synctest.Test(t, func(*testing.T) {
		time.Sleep(time.Until(when))
		do()
	})
}

func TestLaterEditStandsWhateverOneClockShowed(t *testing.T) {
	type edit struct {
		tablet, years int
		exchange      bool
	}
	for name, edits := range map[string][]edit{
		"2099, unseen":               {{0, 73, false}, {1, 0, false}},
		"2099, and on from there":    {{0, 73, false}, {0, 0, false}, {1, 0, false}},
		"two years ahead, seen":      {{0, 2, true}, {1, 0, false}},
		"two years ahead, then both": {{0, 2, false}, {0, 0, true}, {0, 0, false}, {0, 0, false}, {1, 0, false}},
		"far back, seen":             {{0, 0, true}, {1, -26, false}},
		"far back, then another":     {{0, 0, true}, {0, -26, false}, {1, 0, false}},
	} {
		var tablets [2]*Store
		atTime(t, monday, func() { tablets[0], _ = tabletWith(t); tablets[1], _ = tabletWith(t) })
		var last string
		for n, e := range edits {
			last = string(rune('Z' - n)) // a tie would go to the earlier
			atTime(t, monday.AddDate(e.years, 0, n+1), func() { rename(t, tablets[e.tablet], last) })
			if e.exchange {
				exchange(t, tablets[0], tablets[1])
			}
		}
		exchange(t, tablets[0], tablets[1])
		for _, s := range tablets {
			same(t, name, must(s.Children())[0].Name, last)
		}
	}
}
