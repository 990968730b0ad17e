package sharing

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"beaver-gang/profiles"
)

// channel syncs a store with one place. Only one goroutine may use it at a time.
type channel struct {
	classFolder
	address address
	store   *profiles.Store
	changed func(Change)

	progress
	tips     map[logID][]logFile // as last listed
	tipFacts map[logID][]byte    // the facts of each log's last tip in a batch
	ownTip   *letter             // saves fetching it
	troubles map[logID]Reason
	suspects map[logID]bool // logs that another device cannot read
	failed   sync.Map       // the Reason for each logFile that is not worth fetching again yet
	current  bool           // the last sync left nothing undone
	erased   bool           // the store has traces to clear
}

// placeName changes with the key and the address, so that a new link starts afresh.
func placeName(at address, k key) string {
	return fmt.Sprintf("%x", k.derive("place "+at.Where, 8))
}

func (c *channel) name() string { return placeName(c.address, c.key) }

// sync fetches and sends all that is new. A file that cannot be read is told of last, and stops nothing.
func (c *channel) sync(ctx context.Context, self sender, scope scope) (err error) {
	defer func() { c.current = err == nil && scope != profilesNow }()
	if scope == ownNews {
		if c.current && c.address.Kind != Nowhere { // reading the device's own built-in place is free
			return c.tell(ctx, self)
		}
		scope = everything
	}
	if err := c.pull(ctx, scope); err != nil {
		return err
	}
	if mended, err := c.mend(ctx); err != nil {
		return err
	} else if mended {
		if err := c.pull(ctx, scope); err != nil {
			return err
		}
	}
	if err := c.push(ctx, self, scope); err != nil {
		return err
	}
	if err := c.sweep(ctx); err != nil {
		return err
	}
	return worst(c.troubles)
}

// tell sends what is new here, and fetches nothing. With nothing new it makes no request.
func (c *channel) tell(ctx context.Context, self sender) error {
	if err := c.load(); err != nil {
		return err
	}
	if err := c.push(ctx, self, ownNews); err != nil {
		return err
	}
	return c.sweep(ctx)
}

func worst(troubles map[logID]Reason) error {
	if len(troubles) == 0 {
		return nil
	}
	return slices.Max(slices.Collect(maps.Values(troubles)))
}
