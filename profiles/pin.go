package profiles

import (
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"golang.org/x/crypto/bcrypt"
)

// The lengths, in digits, of a PIN and of a recovery code.
const (
	MinPIN         = 4
	MaxPIN         = 12
	RecoveryDigits = 10
)

// Why the gate stays shut. See also WaitError.
var (
	ErrWrongPIN = errors.New("that is not the PIN or the recovery code")
	ErrNoPIN    = errors.New("no PIN is set")
)

// WaitError refuses a try, right or wrong, that came too soon after wrong ones.
type WaitError struct{ Wait time.Duration }

func (e *WaitError) Error() string {
	return fmt.Sprintf("too many wrong tries; wait %s", e.Wait.Round(time.Second))
}

// secrets are bcrypt hashes, which are salted and slow yet need only 4 KiB. They are empty if no PIN is set.
type secrets struct {
	PIN      string `json:"pin,omitzero"`
	Recovery string `json:"recovery,omitzero"`
}

func (t tables) secrets() (secrets, error) { return get(t.device, pinKey, secrets{}) }

type wrongTries struct {
	Count int       `json:"count"`
	Last  time.Time `json:"last"`
}

// The wait doubles with each wrong try, but stays short: the usual culprit is a
// child, and the one who has to wait is their teacher.
const (
	freeTries     = 3
	firstWait     = 5 * time.Second
	longestWait   = 5 * time.Minute
	mostDoublings = 6 // reach the longest wait

	// triesExpire is long enough that sitting it out gives a guesser no more tries than waiting does.
	triesExpire = time.Hour
)

func (w wrongTries) wait(now time.Time) time.Duration {
	if w.Count < freeTries {
		return 0
	}
	return max(w.Last.Add(min(firstWait<<min(w.Count-freeTries, mostDoublings), longestWait)).Sub(now), 0)
}

// HasPIN reports whether a PIN is set.
func (s *Store) HasPIN() (bool, error) {
	stored, err := view(s, tables.secrets)
	return stored.PIN != "", err
}

// SetPIN replaces the PIN, and returns a new recovery code, which cannot be read again.
func (s *Store) SetPIN(pin string) (recovery string, err error) {
	if len(pin) < MinPIN || len(pin) > MaxPIN || strings.Trim(pin, "0123456789") != "" {
		return "", invalid(fmt.Errorf("a PIN is %d to %d digits", MinPIN, MaxPIN))
	}
	for range RecoveryDigits {
		digit, err := rand.Int(rand.Reader, big.NewInt(10))
		if err != nil {
			return "", err
		}
		recovery += digit.String()
	}
	pinHash, err1 := bcrypt.GenerateFromPassword([]byte(pin), bcrypt.DefaultCost)
	recoveryHash, err2 := bcrypt.GenerateFromPassword([]byte(recovery), bcrypt.DefaultCost)
	if err := errors.Join(err1, err2); err != nil {
		return "", err
	}
	if err := s.setSecrets(secrets{string(pinHash), string(recoveryHash)}); err != nil {
		return "", err
	}
	return recovery, nil
}

// ResetPIN removes the PIN and its recovery code, and nothing else.
func (s *Store) ResetPIN() error { return s.setSecrets(secrets{}) }

func (s *Store) setSecrets(next secrets) error {
	s.trying.Lock()
	defer s.trying.Unlock()
	err := s.arrange(func(t tables) error {
		return errors.Join(put(t.device, pinKey, next), t.device.Delete([]byte(triesKey)))
	})
	if err == nil {
		s.tries = nil
	}
	return err
}

// CheckPIN returns nil for the right PIN, and otherwise ErrWrongPIN, a *WaitError or ErrNoPIN.
// It is slow on purpose: call it off the screen's goroutine.
func (s *Store) CheckPIN(pin string, now time.Time) error {
	return s.try(pin, now, func(stored secrets) string { return stored.PIN })
}

// Recover is CheckPIN for the recovery code. The old PIN and code stand until
// SetPIN replaces them, so a tablet is never left without.
func (s *Store) Recover(code string, now time.Time) error {
	return s.try(code, now, func(stored secrets) string { return stored.Recovery })
}

func (s *Store) try(typed string, now time.Time, hash func(secrets) string) error {
	s.trying.Lock()
	defer s.trying.Unlock()
	stored, err := view(s, tables.secrets)
	if err != nil {
		return err
	}
	if stored.PIN == "" {
		return ErrNoPIN
	}
	if s.tries == nil {
		tries, err := view(s, func(t tables) (wrongTries, error) { return get(t.device, triesKey, wrongTries{}) })
		if err != nil {
			return err
		}
		s.tries = &tries
	}
	now = now.Round(0) // the wall clock alone, as after a restart
	if now.Before(s.tries.Last) {
		s.noteTries(wrongTries{s.tries.Count, now}) // the clock was set back: wait from now
	}
	if s.tries.Count > 0 && now.Sub(s.tries.Last) >= triesExpire {
		s.noteTries(wrongTries{})
	}
	if wait := s.tries.wait(now); wait > 0 {
		return &WaitError{wait}
	}
	if bcrypt.CompareHashAndPassword([]byte(hash(stored)), []byte(typed)) != nil {
		s.noteTries(wrongTries{s.tries.Count + 1, now})
		return ErrWrongPIN
	}
	if s.tries.Count > 0 {
		s.noteTries(wrongTries{})
	}
	return nil
}

// noteTries counts in memory too, so that a full disk neither opens the gate nor bars it.
func (s *Store) noteTries(tries wrongTries) {
	s.tries = &tries
	_ = s.update(func(t tables) error { return put(t.device, triesKey, tries) })
}
