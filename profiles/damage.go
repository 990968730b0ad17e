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
	From       time.Time `json:"from"`       // play since then is missing; zero with NoSnapshot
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

// Recover puts the spare copy over a snapshot, and leaves the notice.
func (content) Recover(tx kv.Tx, spareText []byte, loss folder.Loss) error {
	return withTables(func(t tables) error {
		damage := Damage(loss)
		// A notice that nobody has read yet must not be hidden by a milder one.
		earlier, err := t.damage()
		if err != nil {
			return err
		}
		if !earlier.To.IsZero() && earlier.From.Before(damage.From) {
			damage.From, damage.NoSnapshot = earlier.From, earlier.NoSnapshot
		}
		if found, ok := parseSpare(spareText); ok {
			err = t.applySpare(found)
		}
		return errors.Join(err, put(t.device, damageKey, damage))
	})(tx)
}
