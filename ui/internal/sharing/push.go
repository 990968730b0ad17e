package sharing

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"beaver-gang/profiles"
)

const (
	sendingRoom = 512 << 10 // bytes in one sending
	tipRoom     = 3 << 10   // bytes: every device fetches a tip anew whenever it grows
	davTipRoom  = 5 << 8    // less, since a plain server sends it whole

	// heartbeat is how often an idle device says that it is there. Each time costs every other device a request or two.
	heartbeat = 20 * time.Minute
)

func (c *channel) push(ctx context.Context, self sender, scope scope) (err error) {
	if self.Setup, _, err = c.store.ShareSetup(); err != nil {
		return err
	}
	for _, log := range slices.Sorted(maps.Keys(c.troubles)) {
		if c.troubles[log] != Newer {
			self.Broken = append(self.Broken, log)
		}
	}
	for {
		parcels, err := c.store.Unsent(c.name(), sendingRoom)
		if err != nil {
			return err
		}
		if scope == profilesNow { // until all is fetched, it is not known which facts the place lacks
			dropFacts(parcels)
		}
		if len(parcels) == 0 && self.digest() == c.Told && self.At.Sub(c.ToldAt).Abs() < heartbeat {
			return nil
		}
		if scope == ownNews {
			if err := c.checkOwnLog(ctx); err != nil {
				return err
			}
		}
		if err := c.send(ctx, self, parcels); err != nil || len(parcels) == 0 || scope == profilesNow {
			return err
		}
	}
}

// checkOwnLog asks for a whole sync if the device has to start a new log.
func (c *channel) checkOwnLog(ctx context.Context) error {
	log := c.Log
	if err := c.listTips(ctx); err != nil || c.Log == log {
		return err
	}
	return errStartAgain
}

func (s sender) digest() string {
	s.At = time.Time{}
	text, _ := json.Marshal(s) // its one raw field came from Marshal
	return fmt.Sprintf("%.8x", sha256.Sum256(text))
}

// send writes a new tip that has all of the old one, and the parcels too. What is
// too much for a tip goes into the log's folder first, and the tip is then empty.
func (c *channel) send(ctx context.Context, self sender, parcels []profiles.Parcel) error {
	now, err := c.store.Lives()
	if err != nil {
		return err
	}
	old, err := c.readOwnTip(ctx)
	if err != nil {
		return err
	}
	next := c.clone()
	next.Used += 2
	if err := c.settle(nil, next); err != nil {
		return err
	}
	whole := span{max(c.Tip.From, 1), c.Used}
	tip := letter{Sender: &self, Parcels: combined(lives(now).living(slices.Concat(old.Parcels, parcels)))}
	tipFile := newLogFile(tipsFolder, c.Log, whole)
	// The first file stays small, for a device that joins. An idle device's tip is best empty.
	room := tipRoom
	if c.address.Kind == WebDAV {
		room = davTipRoom
	}
	filing := len(tip.Parcels) > 0 && (sizeOf(tip.Parcels) > room || whole.From == 1 || len(parcels) == 0)
	if filing {
		if err := c.write(ctx, newLogFile(c.Log.folder(), c.Log, span{whole.From, whole.To - 1}), letter{Parcels: tip.Parcels}); err != nil {
			return err
		}
		tip.Parcels, tipFile.From = nil, whole.To
	}
	if err := c.write(ctx, tipFile, tip); err != nil {
		return err
	}

	next = c.clone()
	next.Tip, next.Tag, next.Told, next.ToldAt = tipFile.span, tipFile.tag, self.digest(), self.At
	next.Seen[c.Log] = next.Seen[c.Log].with(whole)
	for _, part := range slices.Concat(parcels...) {
		next.Sweeper = next.Sweeper || part.Life > max(c.Swept[part.Child], 1)
	}
	if err := c.settle(parcels, next); err != nil {
		return err
	}
	outdated := c.tips[c.Log]
	c.tips[c.Log], c.ownTip = []logFile{tipFile}, &tip
	if err := c.remove(ctx, outdated...); err != nil || !filing {
		return err
	}
	return c.compact(ctx)
}

// readOwnTip gives up a log whose tip is spoilt. The next sync then starts a new one.
func (c *channel) readOwnTip(ctx context.Context) (l letter, err error) {
	if c.ownTip != nil {
		return *c.ownTip, nil
	}
	for _, f := range c.ownTips() {
		if l, err = c.read(ctx, f); !unreadable(err) {
			return l, err
		}
	}
	if err == nil { // nothing was sent yet
		return l, nil
	}
	if err := c.removeLog(ctx, c.Log); err != nil {
		return l, err
	}
	return l, errStartAgain
}
