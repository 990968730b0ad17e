package profiles

import (
	"errors"
	"time"

	"beaver-gang/profiles/internal/folder"
	"beaver-gang/profiles/internal/kv"
)

// Damage tells a grown-up that the database was found damaged and was replaced.
type Damage struct {
	SetAside   string    `json:"setAside"`   // the path of the damaged file; empty if it was missing
	From       time.Time `json:"from"`       // play since then may be missing; zero with NoSnapshot
	To         time.Time `json:"to"`         // when the damage was found
	NoSnapshot bool      `json:"noSnapshot"` // there was no good snapshot, so all play is missing
}

// Damage returns the notice of damage, which stays until it is dismissed.
func (s *Store) Damage() (Damage, bool) {
	damage, err := view(s, tables.damage)
	return damage, err == nil && !damage.To.IsZero()
}

func (t tables) damage() (Damage, error) { return get(t.device, damageKey, Damage{}) }

// DismissDamage removes the notice. The file that was set aside stays.
func (s *Store) DismissDamage() error {
	return s.arrange(func(t tables) error { return t.device.Delete([]byte(damageKey)) })
}

// Recover puts the copy of the arrangements over a snapshot, and leaves the notice.
func (content) Recover(tx kv.Tx, copied []byte, loss folder.Loss) error {
	return writing(func(t tables) error {
		earlier, err1 := t.damage()
		survived, err2 := t.restores()
		found, ok, err3 := parseArrangements(copied)
		if err := errors.Join(err1, err2, err3); err != nil {
			return err
		}
		damage := Damage(loss)
		// A notice that nobody has read yet must not be hidden by a milder one.
		if !earlier.To.IsZero() && earlier.From.Before(damage.From) {
			damage.From, damage.NoSnapshot = earlier.From, earlier.NoSnapshot
		}
		if ok {
			if err := t.applyArrangements(found); err != nil {
				return err
			}
			damage.From = found.Restores.reachBack(damage.From, survived)
		}
		return put(t.device, damageKey, damage)
	})(tx)
}

// restoreLog tells how far back the play of each restore reached, oldest restore first.
// A snapshot from before a restore lacks that play, however late it was taken.
type restoreLog []restoreNote

type restoreNote struct {
	Number int   `json:"number"`
	Oldest int64 `json:"oldest"` // Unix microseconds
}

// restoresNoted keeps the log small. Past it the first two count as one, which can only widen a notice.
const restoresNoted = 64

func (t tables) restores() (restoreLog, error) { return get(t.device, restoresKey, restoreLog(nil)) }

func (l restoreLog) lastNumber() int {
	if len(l) == 0 {
		return 0
	}
	return l[len(l)-1].Number
}

func (t tables) noteRestore(oldest int64) error {
	log, err := t.restores()
	if err != nil {
		return err
	}
	if log = append(log, restoreNote{log.lastNumber() + 1, oldest}); len(log) > restoresNoted {
		log[1].Oldest = min(log[0].Oldest, log[1].Oldest)
		log = log[1:]
	}
	return put(t.device, restoresKey, log)
}

// reachBack moves the start of a loss back to the oldest play of the restores that did not survive.
func (l restoreLog) reachBack(from time.Time, survived restoreLog) time.Time {
	for _, note := range l {
		if note.Number > survived.lastNumber() && note.Oldest < from.UnixMicro() {
			from = time.UnixMicro(note.Oldest)
		}
	}
	return from
}
