package sharing

import (
	"cmp"
	"context"
	"errors"
	"time"
)

// lastPullFor is how long a new link waits for the last answers under the old one.
const lastPullFor = 10 * time.Second

// Host shares some classes, or all if none is named, through the built-in place. It listens until Run ends, or Close.
// It returns once the profiles are there, and the next sync sends the history.
func (s *Sharer) Host(ctx context.Context, classes []string) error {
	return s.arrange(ctx, func() (err error) {
		if s.config.Data == "" {
			return OutOfReach
		}
		if s.host == nil {
			if s.host, err = startHost(s); err != nil {
				return err
			}
		}
		m := s.founded(classes)
		m.Hosting = true
		if err := s.save(m); err != nil {
			s.stopListening()
			return err
		}
		if err := s.noteResult(s.sync(ctx, profilesNow), true); m.Place.Kind == Nowhere {
			return unlessUnreadable(err)
		}
		return nil // the tablets can join even if the place elsewhere fails, and the Status tells of that
	})
}

// Share is Host for a folder or a WebDAV address. A device that has a class already keeps it, and its key.
func (s *Sharer) Share(ctx context.Context, where string, login Login, classes []string) error {
	return s.arrange(ctx, func() error {
		at, user, err := parsePlace(where)
		if err != nil {
			return err
		}
		if !withinReach(at) {
			return OutOfReach
		}
		if at == s.builtIn() {
			return BadPlace.because(errors.New("that folder is the built-in place's"))
		}
		m := s.founded(classes)
		again := at == m.Place
		m.Place, m.Login = at, login.over(Login{User: user}.over(m.loginFor(at)))
		c := s.channel(link{at, m.Key}, m.Login)
		if again && c.replaced(ctx) { // making the old folder again would let a lost tablet back in
			return Withdrawn
		}
		if err := c.create(ctx); err != nil {
			return err
		}
		if err := s.save(m); err != nil {
			return err
		}
		return unlessUnreadable(s.noteResult(s.sync(ctx, profilesNow), true))
	})
}

// loginFor never gives a password to another place than its own.
func (m membership) loginFor(at address) Login {
	if at != m.Place {
		return Login{}
	}
	return m.Login
}

// NewLink shuts out whoever has the old link. Every other device must join again, and keeps what it has not sent.
func (s *Sharer) NewLink(ctx context.Context) error {
	return s.arrange(ctx, func() error {
		m := s.membership()
		if m.Class == "" {
			return NotSharing
		}
		if m.Place.Kind == BuiltIn {
			return NotHost
		}
		last, cancel := context.WithTimeout(ctx, lastPullFor)
		defer cancel()
		for _, c := range s.channels {
			_ = c.pull(last, everything) // what does not come now comes when its device joins again
		}
		for _, at := range s.places(m) {
			m.Retired = append(m.Retired, retired{at, m.Key.folder()})
		}
		m.Key = newKey()
		for _, at := range s.places(m) {
			if err := s.channel(link{at, m.Key}, m.Login).create(ctx); err != nil {
				return err
			}
		}
		if err := s.save(m); err != nil {
			return err
		}
		return s.noteResult(cmp.Or(s.sync(ctx, profilesNow), s.removeRetired(ctx)), true)
	})
}

// removeRetired removes the folders of withdrawn links, which no erasing would reach.
func (s *Sharer) removeRetired(ctx context.Context) error {
	m := s.membership()
	if len(m.Retired) == 0 {
		return nil
	}
	for _, old := range m.Retired {
		if old.Place != m.Place && old.Place != s.builtIn() { // the device has left that place, and its login
			continue
		}
		if err := s.open(old.Place, key{}, s.config.Login.over(m.Login)).remove(ctx, old.Folder+"/"); err != nil {
			return err
		}
	}
	m.Retired = nil
	return s.save(m)
}

// Stop ends sharing on this device, which keeps its children. Deleted ones are archived.
// The built-in place is emptied; a place elsewhere stays, for the other devices.
func (s *Sharer) Stop() error {
	return s.arrange(context.Background(), func() error {
		m := s.membership()
		if m.Hosting { // the tablets' last answers are in it
			s.stopListening()
			_ = s.channels[0].pull(context.Background(), everything) // they keep them too
		}
		return s.replace(context.Background(), membership{Name: m.Name})
	})
}

// replace saves a membership that may have another key, and clears away the built-in place of the old one.
func (s *Sharer) replace(ctx context.Context, m membership) error {
	last := s.membership()
	if err := s.save(m); err != nil {
		return err
	}
	if !m.Hosting {
		s.stopListening()
	}
	if last.Class != m.Class {
		s.mutex.Lock()
		s.view = view{}
		s.mutex.Unlock()
		s.config.Changed(Change{Children: true})
	}
	if last.Hosting && last.Key != m.Key {
		return s.open(s.builtIn(), key{}, Login{}).remove(ctx, last.Key.folder()+"/")
	}
	return nil
}

// Rename names this device. While sharing is off, the name lasts only as long as the Sharer.
func (s *Sharer) Rename(name string) error {
	return s.change(func(m *membership) { m.Name = cmp.Or(tidyName(name), m.Name) })
}

// SetLogin replaces the login for the WebDAV server.
func (s *Sharer) SetLogin(login Login) error {
	return s.change(func(m *membership) { m.Login = login })
}

func (s *Sharer) change(edit func(*membership)) error {
	return s.arrange(context.Background(), func() error {
		m := s.membership()
		edit(&m)
		return s.save(m)
	})
}
