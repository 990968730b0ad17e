package profiles

import (
	"errors"
	"testing"
	"time"

	"beaver-gang/tutor"
)

func TestEveryKindOfFactSurvivesARestartWithItsTimeZone(t *testing.T) {
	s := newStore(t)
	child := add(s, "Eglė")
	succeed(t, s.Commit(factsOf(child.ID, everyKind())))
	got := must(reopen(t, s).History(child.ID))
	same(t, "history", got, everyKind())
	same(t, "local time", got.Answers[0].At.Format(time.RFC3339), "2026-03-02T09:01:00+02:00")
}

func TestFactStoredTwiceCountsOnceAndKeepsItsPlace(t *testing.T) {
	s := newStore(t)
	child := add(s, "Ana")
	for _, h := range []tutor.History{answers(0, 5), answers(0, 2), answers(4, 7)} {
		succeed(t, s.Commit(factsOf(child.ID, h)))
	}
	same(t, "history", must(s.History(child.ID)), answers(0, 7))
}

func TestClockSetBackDoesNotShuffleAnswersHereOrAfterAMerge(t *testing.T) {
	s, other := newStore(t), newStore(t)
	child, want := add(s, "Ana"), answers(0, 6)
	for i := range want.Answers {
		want.Answers[i].At = monday.AddDate(-i/2, 0, 0)
		succeed(t, s.Commit(factsOf(child.ID, tutor.History{Answers: want.Answers[i : i+1]})))
	}
	restore(other, backupOf(t, s))
	for _, store := range []*Store{s, other} {
		same(t, "history", must(store.History(child.ID)), want)
	}
	late := answers(6, 7)
	late.Answers[0].At = monday.AddDate(-9, 0, 0)
	succeed(t, other.Commit(factsOf(child.ID, late)))
	want.Add(late)
	same(t, "history that went on elsewhere", must(other.History(child.ID)), want)
}

func TestChangeWithOneBadFactStoresNothing(t *testing.T) {
	s := newStore(t)
	child := add(s, "Ana")
	for name, spoil := range map[string]func(*tutor.Answer){
		"no ID":      func(a *tutor.Answer) { a.ID = tutor.ID{} },
		"no source":  func(a *tutor.Answer) { a.Source = 0 },
		"one addend": func(a *tutor.Answer) { a.Addends = []int{1} },
		"negative":   func(a *tutor.Answer) { a.Addends[0] = -1 },
		"fifth rung": func(a *tutor.Answer) { a.Help = 4 },
	} {
		h := answers(0, 3)
		spoil(&h.Answers[2])
		change := factsOf(child.ID, h)
		change.Save = &SavedGame{ID: "g", Children: []ChildID{child.ID}}
		if err := s.Commit(change); !errors.Is(err, ErrInvalid) {
			t.Errorf("%s: %v", name, err)
		}
	}
	same(t, "history", must(s.History(child.ID)), tutor.History{})
	same(t, "games", must(s.SavedGames(child.ID)), nil)
}

func TestChangeThatCanNeverBeStoredIsInvalid(t *testing.T) {
	s := newStore(t)
	fails(t, "a stranger's facts", s.Commit(factsOf("nobody", answers(0, 1))), ErrInvalid)
	fails(t, "no game ID", s.Commit(Change{Save: &SavedGame{}}), ErrInvalid)
	fails(t, "a huge game ID", s.Commit(Change{Save: &SavedGame{ID: GameID(make([]byte, 1<<16))}}), ErrInvalid)
	succeed(t, s.Close())
	same(t, "a closed store's failure is invalid", errors.Is(s.Commit(Change{}), ErrInvalid), false)
}

func TestAnswerTimedAcrossAClockChangeIsKept(t *testing.T) {
	s := newStore(t)
	child, h := add(s, "Ana"), answers(0, 1)
	h.Answers[0].Took = -time.Hour
	succeed(t, s.Commit(factsOf(child.ID, h)))
	same(t, "time taken", must(s.History(child.ID)).Answers[0].Took, 0)
}

func TestSittingCanBeLeftOutAndLetBackIn(t *testing.T) {
	s := newStore(t)
	child, all := add(s, "Ana"), everyKind()
	all.Add(answers(20, 25))
	succeed(t, s.Commit(factsOf(child.ID, all)))
	first, second := stamp(1).Sitting, stamp(20).Sitting

	succeed(t, s.LeaveOut(child.ID, first, true))
	h := must(s.History(child.ID))
	same(t, "answers", h.Answers, answers(20, 25).Answers)
	same(t, "other facts", len(h.Recalls)+len(h.Results)+len(h.Lessons)+len(h.Runs), 0)
	same(t, "sittings", must(s.Sittings(child.ID)), []Sitting{
		{ID: second, Start: stamp(20).At, End: stamp(24).At, Answers: 5},
		{ID: first, Start: stamp(1).At, End: stamp(6).At, Answers: 2, LeftOut: true},
	})

	succeed(t, s.LeaveOut(child.ID, first, false))
	same(t, "history", must(s.History(child.ID)), all)
}

func TestGuestKeepsAGameButNoFacts(t *testing.T) {
	s := newStore(t)
	game := SavedGame{ID: "g", Children: []ChildID{Guest}, At: monday, State: []byte("two\nlines\x00")}
	change := factsOf(Guest, everyKind())
	change.Save = &game
	succeed(t, s.Commit(change))
	same(t, "history", must(s.History(Guest)), tutor.History{})
	same(t, "games", must(s.SavedGames(Guest)), []SavedGame{game})
	same(t, "children", must(s.Children()), nil)
}

func TestGamesComeLastSavedFirstToEachChildAtTheTable(t *testing.T) {
	s := newStore(t)
	ana, bob := add(s, "Ana"), add(s, "Bob")
	alone := SavedGame{ID: "a", Children: []ChildID{ana.ID}, At: monday, State: []byte("1")}
	both := SavedGame{ID: "b", Children: []ChildID{ana.ID, bob.ID}, At: monday.Add(-time.Hour), State: []byte("2")}
	succeed(t, s.Commit(Change{Save: &alone}))
	succeed(t, s.Commit(Change{Save: &both}))
	same(t, "Ana's games", must(s.SavedGames(ana.ID)), []SavedGame{both, alone})
	same(t, "Bob's games", must(s.SavedGames(bob.ID)), []SavedGame{both})
	succeed(t, s.Commit(Change{Remove: "b"}))
	same(t, "Ana's games", must(s.SavedGames(ana.ID)), []SavedGame{alone})
}
