package profiles

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"testing"
	"time"
)

func waitOf(t *testing.T, err error) time.Duration {
	t.Helper()
	var wait *WaitError
	if !errors.As(err, &wait) {
		t.Fatalf("got %v, want a wait", err)
	}
	return wait.Wait
}

func TestPINAndRecoveryCodeOpenTheGateAndAreNotStored(t *testing.T) {
	s := newStore(t)
	child := add(s, "Ana")
	fails(t, "before one is set", s.CheckPIN("", monday), ErrNoPIN)
	for _, bad := range []string{"", "123", "12a4", "1234567890123", "١٢٣٤"} {
		_, err := s.SetPIN(bad)
		fails(t, bad, err, ErrInvalid)
	}
	const pin = "048213759"
	code := must(s.SetPIN(pin))
	same(t, "the code is digits", regexp.MustCompile(`^\d{10}$`).MatchString(code), true)

	s = reopen(t, s)
	succeed(t, s.CheckPIN(pin, monday))
	fails(t, "the PIN for the code", s.Recover(pin, monday), ErrWrongPIN)
	succeed(t, s.Recover(code, monday))
	same(t, "has a PIN after recovering", must(s.HasPIN()), true)
	files := append(must(os.ReadFile(databaseOf(s))), arrangementsOf(s)...)
	same(t, "stored as typed", bytes.Contains(files, []byte(pin)) || bytes.Contains(files, []byte(code)), false)

	other := newStore(t)
	restore(other, backupOf(t, s))
	same(t, "has a PIN from a backup", must(other.HasPIN()), false)

	succeed(t, s.ResetPIN())
	same(t, "has a PIN after resetting", must(s.HasPIN()), false)
	same(t, "children", must(s.Children()), []Child{child})
}

func TestWrongTriesSlowDownAcrossRestartsAndClockChanges(t *testing.T) {
	s := newStore(t)
	code := must(s.SetPIN("1234"))
	for range 3 {
		fails(t, "a free try", s.CheckPIN("0000", monday), ErrWrongPIN)
	}
	s = reopen(t, s)
	same(t, "wait, even for the right PIN", waitOf(t, s.CheckPIN("1234", monday.Add(time.Second))), 4*time.Second)
	later := monday.Add(5 * time.Second)
	fails(t, "after the wait", s.CheckPIN("0000", later), ErrWrongPIN)
	same(t, "wait, for the code too", waitOf(t, s.Recover(code, later)), 10*time.Second)

	past := monday.AddDate(-20, 0, 0)
	same(t, "wait with the clock set back", waitOf(t, s.CheckPIN("1234", past)), 10*time.Second)
	s, past = reopen(t, s), past.Add(10*time.Second)
	succeed(t, s.CheckPIN("1234", past))
	fails(t, "a free try again", s.CheckPIN("0000", past), ErrWrongPIN)
}

func TestWaitNeverPassesFiveMinutes(t *testing.T) {
	for _, count := range []int{9, 64, 1_000_000} {
		same(t, "wait", wrongTries{count, monday}.wait(monday), 5*time.Minute)
	}
}

func TestWrongTriesExpireAfterAnHour(t *testing.T) {
	s := newStore(t)
	must(s.SetPIN("1234"))
	s.noteTries(wrongTries{40, monday})
	almost := monday.Add(59 * time.Minute)
	fails(t, "before they expire", s.CheckPIN("0000", almost), ErrWrongPIN)
	same(t, "wait", waitOf(t, s.CheckPIN("1234", almost)), 5*time.Minute)

	s, later := reopen(t, s), almost.Add(time.Hour)
	fails(t, "a slip of the finger", s.CheckPIN("1233", later), ErrWrongPIN)
	succeed(t, s.CheckPIN("1234", later))
}
