package sharing

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"
)

// view is the part of a Status that only a sync can know, kept so that asking for it never waits.
type view struct {
	served   []string // the addresses of the app here
	others   []Device
	lastSync time.Time
	failure  *Error
	wasCut   bool
}

// Status is how sharing stands. It never waits.
func (s *Sharer) Status() Status {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	m := s.member
	if m.Class == "" {
		return Status{Name: m.Name}
	}
	status := Status{
		On: true, Hosting: m.Hosting, Through: m.Place.Kind, Address: m.Place.Where, Classes: slices.Clone(m.Classes), Name: m.Name,
		Devices:  append([]Device{{Name: m.Name, LastSync: s.view.lastSync, This: true}}, s.view.others...),
		LastSync: s.view.lastSync, Failure: s.view.failure,
	}
	for _, served := range s.view.served {
		status.Links = append(status.Links, link{address{BuiltIn, served}, m.Key}.String())
	}
	if m.Place.Kind != Nowhere {
		status.PlaceLink = link{m.Place, m.Key}.String()
	}
	return status
}

// noteResult notes how a sync went. A patient one tells of a cut file only the second time: it may be on its way.
func (s *Sharer) noteResult(err error, patient bool) error {
	s.updateView()
	s.mutex.Lock()
	cut := errors.Is(err, Cut)
	if err == nil || unreadable(err) {
		s.view.lastSync = s.config.Now()
	}
	if s.view.failure = explained(err); cut && patient && !s.view.wasCut {
		s.view.failure = nil
	}
	s.view.wasCut = cut
	s.mutex.Unlock()
	s.config.Changed(Change{})
	return err
}

// updateView brings the view up to date with the channels and the server.
func (s *Sharer) updateView() {
	self, now, devices := s.membership().Device, s.config.Now(), map[string]Device{}
	for _, c := range s.channels {
		for log, from := range c.Senders {
			known := devices[from.Device]
			if from.At.After(now) { // its clock is ahead
				from.At = now
			}
			if known.Trouble = max(known.Trouble, c.troubles[log]); !from.At.Before(known.LastSync) {
				known.Name, known.LastSync = from.Name, from.At
			}
			devices[from.Device] = known
		}
	}
	delete(devices, self)
	others := slices.SortedFunc(maps.Values(devices), func(a, b Device) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), b.LastSync.Compare(a.LastSync))
	})
	var served []string
	if s.host != nil {
		served = s.host.links()
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.view.others, s.view.served = others, served
}
