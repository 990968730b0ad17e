package profiles

import (
	"cmp"
	"encoding/hex"
	"errors"
	"maps"
	"slices"
	"time"

	"beaver-gang/tutor"
)

// longestLimit is the most minutes that a daily limit may be.
const longestLimit = 24 * 60

// Playtime is how long the children who have a daily limit have played today, on this device and on others.
// The zero value has counted nothing.
type Playtime struct {
	own    ledger
	shared map[ChildID]map[ChildID]tally // for each child, by the IDs of their records
}

// ledger is a device's own count of one day.
type ledger struct {
	Device    string                    `json:"device"` // its name in a tally
	Day       tutor.Date                `json:"day"`
	SetBackTo tutor.Date                `json:"setBackTo,omitzero"` // what the clock says, while that is before Day
	Played    map[ChildID]time.Duration `json:"played,omitempty"`
	Lifted    []ChildID                 `json:"lifted,omitempty"`
}

// Turn follows the calendar, and reports whether there is anything to store. A clock that is set back
// starts no new day. If it was wrong before and is right now, its next midnight does.
func (p *Playtime) Turn(now time.Time) bool {
	today, own := tutor.DateOf(now), &p.own
	switch {
	case today == own.Day || today == own.SetBackTo:
		return false
	case today < own.Day && (own.SetBackTo == 0 || today < own.SetBackTo):
		own.SetBackTo = today
	default:
		*own = ledger{Device: own.Device, Day: today}
	}
	return true
}

// Spend counts time that a child has played on this device.
func (p *Playtime) Spend(id ChildID, played time.Duration) {
	if p.own.Played == nil {
		p.own.Played = map[ChildID]time.Duration{}
	}
	p.own.Played[id] += played
}

// Played is a child's time today, on all devices that this one has heard from.
func (p *Playtime) Played(id ChildID) time.Duration {
	played := p.own.Played[id]
	for joined, t := range p.shared[id] {
		if joined != id {
			played += p.own.Played[joined]
		}
		for device, seconds := range t.Seconds {
			if t.Day == p.own.Day && device != p.own.Device {
				played += time.Duration(seconds) * time.Second
			}
		}
	}
	return played
}

// Lift takes a child's limit away until tomorrow. For Guest it holds on this device alone.
func (p *Playtime) Lift(id ChildID) { p.own.Lifted = union(p.own.Lifted, []ChildID{id}) }

// Lifted reports whether a child's limit was lifted for today, on any device.
func (p *Playtime) Lifted(id ChildID) bool {
	for joined, t := range p.shared[id] {
		if t.Lifted && t.Day == p.own.Day || slices.Contains(p.own.Lifted, joined) {
			return true
		}
	}
	return slices.Contains(p.own.Lifted, id)
}

// Hear takes the other devices' counts from a Playtime that was read since, and keeps this device's own.
func (p *Playtime) Hear(stored Playtime) {
	p.shared, p.own.Device = stored.shared, stored.own.Device
}

// Copy returns what can be stored on another goroutine while the counting goes on.
func (p *Playtime) Copy() Playtime {
	own := p.own
	own.Played = maps.Clone(own.Played)
	return Playtime{own: own}
}

// Playtime reads the counts. It reads no facts.
func (s *Store) Playtime() (Playtime, error) {
	return view(s, func(t tables) (Playtime, error) {
		own, err1 := get(t.device, playtimeKey, ledger{})
		records, err2 := t.recordsWithoutWork()
		p := Playtime{own, map[ChildID]map[ChildID]tally{}}
		for id, child := range people(records) {
			p.shared[id] = map[ChildID]tally{}
			for _, r := range child {
				p.shared[id][r.ID] = r.Played
			}
		}
		return p, cmp.Or(err1, err2)
	})
}

// SavePlaytime stores this device's count. With tell it also writes it into the
// children's profiles, which a shared class carries to the other devices.
func (s *Store) SavePlaytime(p Playtime, tell bool) error {
	return s.update(func(t tables) error {
		stored, err := get(t.device, playtimeKey, ledger{})
		if err != nil {
			return err
		}
		own, random := p.own, tutor.NewID()
		own.Device = cmp.Or(stored.Device, hex.EncodeToString(random[:4]))
		if tell {
			for _, id := range union(slices.Collect(maps.Keys(own.Played)), own.Lifted) {
				err = errors.Join(err, t.tell(id, own))
			}
		}
		return errors.Join(err, t.putLedger(own))
	})
}

// putLedger leaves out deleted children.
func (t tables) putLedger(own ledger) (err error) {
	gone := func(id ChildID) bool {
		deleted, failure := t.deleted(id)
		err = errors.Join(err, failure)
		return deleted
	}
	own.Played, own.Lifted = maps.Clone(own.Played), slices.DeleteFunc(slices.Clone(own.Lifted), gone)
	maps.DeleteFunc(own.Played, func(id ChildID, _ time.Duration) bool { return gone(id) })
	return errors.Join(err, put(t.device, playtimeKey, own))
}

// removeOrphanedPlaytime forgets how long a deleted child played.
func (t tables) removeOrphanedPlaytime() error {
	own, err := get(t.device, playtimeKey, ledger{})
	if err != nil || len(own.Played)+len(own.Lifted) == 0 {
		return err
	}
	return t.putLedger(own)
}

func (t tables) tell(id ChildID, own ledger) error {
	r, err := t.record(id)
	if err != nil || !r.Present {
		return err
	}
	news := tally{Round: r.Played.Round, Day: own.Day, Lifted: slices.Contains(own.Lifted, id)}
	if seconds := min(own.Played[id], longestLimit*time.Minute) / time.Second; seconds > 0 {
		news.Seconds = map[string]int{own.Device: int(seconds)}
	}
	if r.Played.Day > own.Day {
		news.Round++
	}
	before := r.Played
	if r.Played.merge(news); r.Played.Day == before.Day && r.Played.Lifted == before.Lifted && maps.Equal(r.Played.Seconds, before.Seconds) {
		return nil
	}
	return t.putRecords(r)
}

// tally is a child's latest day of play. It replaces the day before, so a profile does not grow with the days.
type tally struct {
	Round   int            `json:"round,omitzero"` // a new one leaves a date behind that a wrong clock put in the future
	Day     tutor.Date     `json:"day"`
	Seconds map[string]int `json:"seconds,omitempty"` // by device
	Lifted  bool           `json:"lifted,omitzero"`
}

func (t *tally) merge(other tally) {
	switch order := cmp.Or(cmp.Compare(other.Round, t.Round), cmp.Compare(other.Day, t.Day)); {
	case order > 0:
		*t = other
	case order == 0:
		t.Lifted = t.Lifted || other.Lifted
		if len(other.Seconds) > 0 {
			both := maps.Clone(other.Seconds)
			for device, seconds := range t.Seconds {
				both[device] = max(both[device], seconds)
			}
			t.Seconds = both
		}
	}
}

func (t *tally) check() error {
	if (moment{Round: t.Round}).outOfRange() {
		return errors.New("the round of a day's play is out of range")
	}
	for seconds := range maps.Values(t.Seconds) {
		if seconds < 0 || seconds > longestLimit*60 {
			return errors.New("a day's play is longer than a day, or less than none")
		}
	}
	return nil
}

// LimitForNew is the daily limit that a child who joins a class starts with: the longest of
// their classmates', which is none if any has none. The first child gets the one from the set-up.
func LimitForNew(children []Child, class string, settings Settings) int {
	var limits []int
	class = fold(class)
	for _, child := range children {
		if fold(child.Class) == class && !child.Archived {
			limits = append(limits, child.Limit)
		}
	}
	switch {
	case len(limits) == 0:
		return settings.FirstLimit
	case slices.Contains(limits, 0):
		return 0
	}
	return slices.Max(limits)
}
