// Package sharing carries a class between devices, as sealed files in a shared place, and serves the browser app.
// Nothing else in the program uses the network. docs/formats.md describes the files.
package sharing

import (
	"cmp"
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"beaver-gang/profiles"
)

const (
	// An answer waits for nudgeWait, and then for the others' next poll: under 30 s in all.
	nudgeWait  = 2 * time.Second
	pollWait   = 25 * time.Second
	leastRest  = time.Second / 2 // between syncs, however slow they are
	catchUpFor = time.Second
	retryWait  = 10 * time.Minute // before a spoilt file is fetched again
)

// Sharer shares one store. It is safe for concurrent use, and every error that it returns is an *Error.
type Sharer struct {
	store  *profiles.Store
	config Config
	open   func(address, key, Login) place
	nudged chan struct{}

	turn     chan struct{} // held while syncing or changing the membership; guards the next three
	channels []*channel
	host     *host
	retried  time.Time

	mutex     sync.Mutex // guards the rest, and is never held for long
	member    membership
	view      view
	interrupt func() // ends the background's sync
}

// New reads how the store is shared. It neither listens nor connects.
func New(store *profiles.Store, config Config) (*Sharer, error) {
	return newSharer(store, config, openPlace)
}

func newSharer(store *profiles.Store, config Config, open func(address, key, Login) place) (*Sharer, error) {
	config.Listen.Address = cmp.Or(config.Listen.Address, DefaultAddress)
	if config.Changed == nil {
		config.Changed = func(Change) {}
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	m, err := loadMembership(store)
	if err != nil {
		return nil, public(err)
	}
	computer, _ := os.Hostname() // a grown-up can give a name
	m.Name = tidyName(cmp.Or(m.Name, config.Name, computer))
	s := &Sharer{store: store, config: config, open: open, nudged: make(chan struct{}, 1), turn: make(chan struct{}, 1), interrupt: func() {}}
	s.adopt(m)
	for _, c := range s.channels {
		if err := c.load(); err != nil {
			return nil, public(err)
		}
		s.view.lastSync = c.ToldAt
	}
	s.updateView()
	return s, nil
}

// Run syncs until the context ends, and serves the built-in place if this device has it.
func (s *Sharer) Run(ctx context.Context) {
	defer s.Close()
	var nextPoll time.Time
	for ctx.Err() == nil {
		scope := ownNews
		if now := time.Now(); !now.Before(nextPoll) {
			scope, nextPoll = everything, now.Add(pollWait)
		}
		s.syncInBackground(ctx, scope)
		var poll <-chan time.Time // never, while sharing is off
		if s.membership().Class != "" {
			poll = time.After(max(time.Until(nextPoll), leastRest))
		}
		select {
		case <-ctx.Done():
		case <-poll:
		case <-s.nudged:
			select {
			case <-ctx.Done():
			case <-poll:
			case <-time.After(nudgeWait):
			}
		}
	}
}

func (s *Sharer) syncInBackground(ctx context.Context, scope scope) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.mutex.Lock()
	s.interrupt = cancel
	s.mutex.Unlock()
	select {
	case <-s.nudged: // this sync answers it
	default:
	}
	if s.membership().Class == "" {
		return
	}
	_ = s.inTurn(ctx, func() error { // the Status has any failure
		if time.Since(s.retried) > retryWait {
			s.forgetFailures()
		}
		listening := s.listen()
		err := cmp.Or(s.sync(ctx, scope), listening)
		if ctx.Err() == nil {
			return s.noteResult(err, true)
		}
		return err
	})
}

// Close stops serving the built-in place. Run does so by itself.
func (s *Sharer) Close() {
	_ = s.inTurn(context.Background(), func() error { // neither can fail
		s.stopListening()
		return nil
	})
}

// Nudge asks Run to send what is new soon. It never waits.
func (s *Sharer) Nudge() {
	select {
	case s.nudged <- struct{}{}:
	default:
	}
}

// CatchUp fetches what is new, for at most a second, and reports whether it got all. Run fetches any rest.
func (s *Sharer) CatchUp(ctx context.Context) bool {
	if s.membership().Class == "" {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, catchUpFor)
	defer cancel()
	done := make(chan error, 1)
	go func() { // a network drive can hang, whatever the context says
		done <- s.inTurn(ctx, func() (err error) {
			for _, c := range s.channels {
				err = cmp.Or(err, c.pull(ctx, everything))
			}
			return err
		})
	}()
	defer s.Nudge()
	select {
	case err := <-done:
		return err == nil
	case <-ctx.Done():
		return false
	}
}

// Sync fetches and sends all that is new, once.
func (s *Sharer) Sync(ctx context.Context) error {
	return s.inTurn(ctx, func() error {
		if s.membership().Class == "" {
			return NotSharing
		}
		s.forgetFailures()
		return s.noteResult(s.sync(ctx, everything), false)
	})
}

func (s *Sharer) inTurn(ctx context.Context, work func() error) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
		return public(work())
	case <-ctx.Done():
		return Unreachable.because(ctx.Err())
	}
}

// arrange is inTurn for a grown-up's change, which does not wait for a slow sync to end.
func (s *Sharer) arrange(ctx context.Context, work func() error) error {
	s.mutex.Lock()
	s.interrupt()
	s.mutex.Unlock()
	defer s.Nudge()
	return s.inTurn(ctx, func() error {
		err := work()
		s.updateView()
		s.config.Changed(Change{})
		return err
	})
}

func (s *Sharer) forgetFailures() {
	s.retried = time.Now()
	for _, c := range s.channels {
		c.failed.Clear()
	}
}

func (s *Sharer) sync(ctx context.Context, scope scope) error {
	err := s.syncPlaces(ctx, scope)
	if scope == profilesNow {
		return err
	}
	erased := false
	if err == nil {
		if erased, err = s.expire(); erased {
			err = cmp.Or(err, s.syncPlaces(ctx, scope))
			s.config.Changed(Change{Children: true})
		}
	}
	for _, c := range s.channels {
		erased, c.erased = erased || c.erased, false
	}
	if erased {
		_ = s.store.Maintain(s.config.Now()) // the host's next one tries again
	}
	return cmp.Or(err, s.removeRetired(ctx))
}

// syncPlaces goes on to the next place if one fails, and passes on what each brought.
func (s *Sharer) syncPlaces(ctx context.Context, scope scope) (failure error) {
	m, now := s.membership(), s.config.Now()
	self := sender{Class: m.Class, Device: m.Device, Name: m.Name, At: now.UTC().Truncate(time.Second), Classes: m.Classes, Due: m.due(now)}
	if m.Hosting { // its folder is the device's own to make again
		failure = s.channels[0].create(ctx)
	}
	channels := s.channels
	if len(channels) > 1 {
		channels = []*channel{channels[0], channels[1], channels[0]}
	}
	for _, c := range channels {
		err := c.sync(ctx, self, scope)
		if errors.Is(err, errStartAgain) {
			err = c.sync(ctx, self, scope)
		}
		failure = cmp.Or(failure, err)
	}
	return failure
}

// listen serves the built-in place if this device has it, and does not yet.
func (s *Sharer) listen() (err error) {
	if s.membership().Hosting && (s.host == nil || !s.host.alive()) {
		s.host, err = startHost(s)
		s.updateView()
	}
	return err
}

func (s *Sharer) stopListening() {
	if s.host != nil {
		s.host.stop()
		s.host = nil
	}
}
