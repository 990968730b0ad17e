package sharing

import (
	"errors"
	"maps"
	"slices"
	"time"

	"beaver-gang/profiles"
)

const (
	day     = 24 * time.Hour
	binDays = 30
)

// deletionWait is how long a device has known of a deletion, by its own clock.
type deletionWait struct {
	Since time.Time `json:"since"`
	Days  int       `json:"days"` // on which it has synced since. A leap of the clock counts as one
	Last  time.Time `json:"last"` // of those days
}

func (w deletionWait) daysLeft(now time.Time) int {
	return binDays - min(max(int(now.Sub(w.Since)/day), 0), binDays)
}

// due lists the marks whose days are up by this device's clock.
func (m membership) due(now time.Time) (marks []string) {
	for _, mark := range slices.Sorted(maps.Keys(m.Waits)) {
		if m.Waits[mark].daysLeft(now) == 0 {
			marks = append(marks, mark)
		}
	}
	return marks
}

// Deleted lists the children who can still be brought back.
func (s *Sharer) Deleted() (deleted []Deleted, err error) {
	bin, err := s.store.Bin()
	waits := s.membership().Waits
	for _, binned := range bin {
		left := binDays
		if w, known := waits[binned.Mark]; known {
			left = w.daysLeft(s.config.Now())
		}
		deleted = append(deleted, Deleted{binned.Child, left})
	}
	return deleted, public(err)
}

// BringBack undoes a deletion, on every device.
func (s *Sharer) BringBack(id profiles.ChildID) error {
	defer s.Nudge()
	return public(s.store.BringBack(id))
}

// EraseNow erases a deleted child here, and with the next sync in the place and on every device.
func (s *Sharer) EraseNow(id profiles.ChildID) error {
	defer s.Nudge()
	if err := s.store.Erase(id); err != nil {
		return public(err)
	}
	_ = s.store.Maintain(s.config.Now()) // the host's next one tries again
	return nil
}

// expire erases the children whose days are up. It follows a whole sync, which would have told if one was
// brought back. No one clock decides: a second device must agree, or this one have synced on as many days.
func (s *Sharer) expire() (erased bool, err error) {
	bin, err := s.store.Bin()
	if err != nil {
		return false, err
	}
	m, now, waits := s.membership(), s.config.Now().UTC().Round(0), map[string]deletionWait{}
	for _, binned := range bin {
		w, known := m.Waits[binned.Mark]
		if !known {
			w = deletionWait{Since: now, Last: now}
		} else if now.Sub(w.Last) >= day {
			w.Days, w.Last = w.Days+1, now
		}
		if w.daysLeft(now) > 0 || w.Days < binDays && !s.seconded(m, binned.Mark) {
			waits[binned.Mark] = w
		} else if err := s.store.Erase(binned.Child.ID); err == nil {
			erased = true
		} else if !errors.Is(err, profiles.ErrNoChild) {
			return erased, err
		}
	}
	if maps.Equal(waits, m.Waits) {
		return erased, nil
	}
	m.Waits = waits
	return erased, s.save(m)
}

func (s *Sharer) seconded(m membership, mark string) bool {
	for _, c := range s.channels {
		for _, other := range c.Senders {
			if other.Device != m.Device && slices.Contains(other.Due, mark) {
				return true
			}
		}
	}
	return false
}
