package sharing

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"beaver-gang/profiles"
)

// Look tells what joining by a link would bring, and changes nothing.
func (s *Sharer) Look(ctx context.Context, text string, login Login) (Invitation, error) {
	var parcels []profiles.Parcel
	var devices []string
	m, err := s.invited(ctx, text, login, func(f fetched) {
		if parcels = append(parcels, f.Parcels...); f.Sender != nil {
			devices = union(devices, []string{f.Sender.Name})
		}
	})
	if err != nil {
		return Invitation{}, public(err)
	}
	children, err := profiles.ChildrenOf(parcels)
	return Invitation{Children: children, Classes: m.Classes, Devices: devices, Member: m.Class == s.membership().Class}, public(err)
}

// Join joins a class, and leaves any other. It returns once the children, the settings
// and the PIN are stored, and the next sync brings the history. If the link fails, nothing changes.
func (s *Sharer) Join(ctx context.Context, text string, login Login) error {
	return s.arrange(ctx, func() error {
		m, err := s.invited(ctx, text, login, func(fetched) {})
		if err != nil {
			return err
		}
		if last := s.membership(); last.Hosting && last.Key == m.Key && m.Place.Kind == BuiltIn {
			return nil // its own link: it would sync with itself, and could make no new one
		}
		if err := s.replace(ctx, m); err != nil {
			return err
		}
		return unlessUnreadable(s.noteResult(s.sync(ctx, profilesNow), true))
	})
}

// invited reads the start of a link's class, and returns the membership that joining would give.
func (s *Sharer) invited(ctx context.Context, text string, login Login, visit func(fetched)) (membership, error) {
	l, err := parseLink(text)
	if err != nil {
		return membership{}, err
	}
	if !withinReach(l.address) {
		return membership{}, OutOfReach
	}
	m := s.membership()
	login = login.over(m.loginFor(l.address))
	c := s.channel(l, login)
	tips, err := c.tipFiles(ctx)
	if err != nil {
		return membership{}, err
	}
	var class string
	var classes []string
	troubles, err := c.fetch(ctx, tips, nil, profilesNow, func(files []fetched) error {
		for _, f := range files {
			if visit(f); f.Sender != nil {
				class, classes = max(class, f.Sender.Class), union(classes, f.Sender.Classes)
			}
		}
		return nil
	})
	if err != nil || class == "" {
		return membership{}, cmp.Or(err, worst(troubles), Cut.because(errors.New("no device has written there yet")))
	}
	if class != m.Class {
		m = membership{Class: class, Classes: classes, Device: randomHex(8), Name: m.Name}
	}
	m.Key, m.Place, m.Login = l.key, l.address, login
	return m, nil
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
