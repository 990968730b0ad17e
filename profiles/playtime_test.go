package profiles

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"beaver-gang/tutor"
)

func TestADayEndsAtLocalMidnightAndNotByAClockThatIsSetBack(t *testing.T) {
	at := func(day, hour int) time.Time {
		return time.Date(2026, time.March, day, hour, 30, 0, 0, time.FixedZone("", -8*60*60))
	}
	for name, c := range map[string]struct {
		clock []time.Time
		kept  bool
	}{
		"late that evening":             {[]time.Time{at(10, 23)}, true},
		"after midnight":                {[]time.Time{at(11, 0)}, false},
		"set back":                      {[]time.Time{at(9, 9)}, true},
		"set back twice":                {[]time.Time{at(9, 9), at(2, 9)}, true},
		"set back and then right":       {[]time.Time{at(2, 9), at(10, 10)}, true},
		"put right, and a night passes": {[]time.Time{at(2, 9), at(3, 9)}, false},
	} {
		var p Playtime
		p.Turn(at(10, 9))
		p.Spend("ana", time.Minute)
		p.Lift("ben")
		for _, now := range c.clock {
			p.Turn(now)
		}
		same(t, name+": the time is kept", p.Played("ana") == time.Minute, c.kept)
		same(t, name+": the lifting is kept", p.Lifted("ben"), c.kept)
	}
}

func TestTalliesMergeAlikeInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	merged := func(tallies []tally) string {
		var all tally
		for _, one := range tallies {
			all.merge(one)
		}
		return string(must(json.Marshal(all)))
	}
	for range 300 {
		tallies := make([]tally, 5)
		for i := range tallies {
			seconds := map[string]int{string(rune('a' + random.IntN(3))): random.IntN(9)}
			tallies[i] = tally{random.IntN(2), tutor.Date(1 + random.IntN(2)), seconds, random.IntN(4) == 0}
		}
		want := merged(tallies)
		random.Shuffle(len(tallies), func(i, j int) { tallies[i], tallies[j] = tallies[j], tallies[i] })
		same(t, "shuffled, with one twice", merged(append(tallies, tallies[0])), want)
	}
}

func playOn(tb testing.TB, s *Store, id ChildID, now time.Time, played time.Duration) {
	tb.Helper()
	p := must(s.Playtime())
	p.Turn(now)
	p.Spend(id, played)
	succeed(tb, s.SavePlaytime(p, true))
}

func TestADeviceWithItsClockInTheFutureDoesNotStopTheOthersCounting(t *testing.T) {
	wrong, right, third, now := newStore(t), newStore(t), newStore(t), time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)
	ana := add(wrong, "Ana")
	playOn(t, wrong, ana.ID, now.AddDate(5, 0, 0), time.Hour)
	restore(right, backupOf(t, wrong))
	playOn(t, right, ana.ID, now, 3*time.Minute)
	restore(third, backupOf(t, right))
	restore(third, backupOf(t, wrong))
	p := must(third.Playtime())
	p.Turn(now)
	same(t, "played", p.Played(ana.ID), 3*time.Minute)
}

func TestAProfileDoesNotGrowWithTheDaysAndItsTimeStaysAtSchool(t *testing.T) {
	school, home, now := newStore(t), newStore(t), time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)
	ana := must(school.AddChild(Child{Name: "Ana", Limit: 10}))
	size := func() int {
		return len(must(must(view(school, func(t tables) (*record, error) { return t.record(ana.ID) })).encode()))
	}
	before := size()
	for range 20 {
		now = now.AddDate(0, 0, 1)
		playOn(t, school, ana.ID, now, 10*time.Minute)
	}
	if grown := size() - before; grown <= 0 || grown > 60 {
		t.Errorf("the profile grew by %d bytes", grown)
	}
	var file bytes.Buffer
	succeed(t, school.BackupChild(&file, ana.ID))
	restore(home, file.Bytes())
	p := must(home.Playtime())
	p.Turn(now)
	same(t, "played at home", p.Played(ana.ID), 0)
	same(t, "the limit at home", childNamed(t, home, "Ana").Limit, 0)
}

func TestALimitOutsideADayIsRefused(t *testing.T) {
	s := newStore(t)
	for _, limit := range []int{-1, longestLimit + 1} {
		_, err := s.AddChild(Child{Limit: limit})
		fails(t, "a child's", err, ErrInvalid)
		fails(t, "the first", s.SetSettings(Settings{FirstLimit: limit}), ErrInvalid)
	}
}

func TestADeletedChildsTimeIsForgotten(t *testing.T) {
	s := newStore(t)
	ana := add(s, "Ana")
	playOn(t, s, ana.ID, time.Now(), time.Minute)
	succeed(t, s.DeleteChild(ana.ID))
	p := must(s.Playtime())
	same(t, "played", p.Played(ana.ID), 0)
}

func TestJoiningTwoProfilesKeepsTodaysTimeAndLifting(t *testing.T) {
	s := newStore(t)
	ana, double := add(s, "Ana"), add(s, "Anna")
	playOn(t, s, ana.ID, monday, 2*time.Minute)
	playOn(t, s, double.ID, monday, 5*time.Minute)
	p := must(s.Playtime())
	p.Lift(double.ID)
	succeed(t, s.SavePlaytime(p, false))
	succeed(t, s.Join(ana.ID, double.ID))
	p = must(s.Playtime())
	same(t, "played", p.Played(ana.ID), 7*time.Minute)
	same(t, "lifted", p.Lifted(ana.ID), true)
}
