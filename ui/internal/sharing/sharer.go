// Package sharing carries a class between devices, and serves the browser app. Nothing else in the program uses the network.
package sharing

import (
	"context"

	"beaver-gang/profiles"
)

// Sharer shares one store.
type Sharer struct{}

// New reads how the store is shared. It neither listens nor connects.
func New(*profiles.Store, Config) (*Sharer, error) { return &Sharer{}, nil }

// Run syncs in the background until the context ends.
func (s *Sharer) Run(ctx context.Context) { <-ctx.Done() }

// Nudge asks for a sync soon.
func (s *Sharer) Nudge() {}

// CatchUp fetches what is new, for at most a second.
func (s *Sharer) CatchUp(context.Context) bool { return false }

// Sync syncs once.
func (s *Sharer) Sync(context.Context) error { return NotSharing }

// Status is how sharing stands.
func (s *Sharer) Status() Status { return Status{} }

// Host shares through the built-in place.
func (s *Sharer) Host(context.Context, []string) error { return NotSharing }

// Share shares through a folder or a WebDAV address.
func (s *Sharer) Share(context.Context, string, Login, []string) error { return NotSharing }

// Look tells what joining would bring.
func (s *Sharer) Look(context.Context, string, Login) (Invitation, error) {
	return Invitation{}, NotSharing
}

// Join joins a class.
func (s *Sharer) Join(context.Context, string, Login) error { return NotSharing }

// NewLink shuts out whoever has the old link.
func (s *Sharer) NewLink(context.Context) error { return NotSharing }

// Stop ends sharing.
func (s *Sharer) Stop() error { return NotSharing }

// Rename names this device.
func (s *Sharer) Rename(string) error { return NotSharing }

// SetLogin replaces the stored login.
func (s *Sharer) SetLogin(Login) error { return NotSharing }

// Deleted lists the children who can be brought back.
func (s *Sharer) Deleted() ([]Deleted, error) { return nil, nil }

// BringBack undoes a deletion.
func (s *Sharer) BringBack(profiles.ChildID) error { return NotSharing }

// EraseNow erases a deleted child everywhere.
func (s *Sharer) EraseNow(profiles.ChildID) error { return NotSharing }

// IsLink reports whether an address is meant as a link to a class.
func IsLink(string) bool { return false }
