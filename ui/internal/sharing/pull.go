package sharing

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"beaver-gang/profiles"
)

const (
	atOnce          = 6       // requests, which is what a browser allows
	pullTries       = 3       // a file can be replaced between listing and fetching it
	transactionRoom = 1 << 20 // bytes of parcels that share one transaction
)

// scope is how much of a sync to do.
type scope int

const (
	everything  scope = iota
	profilesNow       // the tips and each log's first file, which has its profiles: enough to show the class
	ownNews           // between polls: only sending, unless the last sync left something undone
)

// fetched is a file that was read.
type fetched struct {
	logFile
	letter
}

func (c *channel) pull(ctx context.Context, scope scope) (err error) {
	defer func() { c.current = c.current && err == nil && len(c.troubles) == 0 }()
	if err := c.load(); err != nil {
		return err
	}
	for range pullTries {
		if err := c.listTips(ctx); err != nil {
			return err
		}
		if c.troubles, err = c.fetch(ctx, c.readableTips(), c.Seen, scope, c.take); err != nil {
			return err
		}
		if !slices.Contains(slices.Collect(maps.Values(c.troubles)), Cut) {
			break
		}
	}
	return nil
}

// listTips starts a new log if the device's own is not as it left it: the place has
// lost files, the store has gone back to a snapshot, or a copy of it writes the same log.
func (c *channel) listTips(ctx context.Context) (err error) {
	if c.tips, err = c.tipFiles(ctx); err != nil {
		return err
	}
	foreign := slices.ContainsFunc(c.tips[c.Log], func(f logFile) bool { return f.To > c.Used || f.To == c.Tip.To && f.tag != c.Tag })
	if foreign || c.Tag != "" && len(c.ownTips()) == 0 {
		c.ownTip = nil
		return c.startOver(progress{Log: newLog(), Senders: c.Senders, Sweeper: c.Sweeper})
	}
	return nil
}

// ownTips are the copies of the tip that is known to have arrived.
func (c *channel) ownTips() []logFile {
	return slices.DeleteFunc(slices.Clone(c.tips[c.Log]), func(f logFile) bool { return f.To != c.Tip.To || f.tag != c.Tag })
}

// readableTips leaves out the device's own failed writes: they will be removed, so they must settle nothing.
func (c *channel) readableTips() map[logID][]logFile {
	tips := maps.Clone(c.tips)
	if tips[c.Log] = c.ownTips(); len(tips[c.Log]) == 0 {
		delete(tips, c.Log)
	}
	return tips
}

// take stores files that were fetched.
func (c *channel) take(files []fetched) error {
	next := c.clone()
	var parcels []profiles.Parcel
	var setups []json.RawMessage
	for _, f := range files {
		parcels, next.Seen[f.log] = append(parcels, f.Parcels...), next.Seen[f.log].with(f.span)
		if from := f.Sender; from != nil {
			setups = append(setups, from.Setup)
			next.Senders[f.log] = sender{Device: from.Device, Name: tidyName(from.Name), At: from.At, Due: from.Due}
			for _, log := range from.Broken {
				c.suspects[log] = true
			}
		}
	}
	if len(setups) > 0 {
		if _, changed, err := c.store.ShareSetup(setups...); err != nil {
			return err
		} else if changed {
			c.changed(Change{Settings: true})
		}
	}
	return c.settle(parcels, next)
}

// fetch hands to take what was not seen of some logs, the tips first, and tells which logs could not be read whole.
func (c *channel) fetch(ctx context.Context, tips map[logID][]logFile, seen map[logID]spans, scope scope, take func([]fetched) error) (map[logID]Reason, error) {
	var unseen []logFile
	for log, files := range tips {
		newest := files[len(files)-1]
		if _, failed := c.failed.Load(newest); !failed && !seen[log].cover(newest.span) {
			unseen = append(unseen, newest)
		}
	}
	batch := c.readBatch(ctx, unseen)
	var readers []*logReader
	for log, files := range tips {
		readers = append(readers, &logReader{channel: c, log: log, tips: files, batch: batch, seen: seen[log], scope: scope})
	}
	if err := together(ctx, readers, (*logReader).readTip, take); err != nil {
		return nil, err
	}
	if err := together(ctx, readers, (*logReader).readRest, take); err != nil {
		return nil, err
	}
	troubles := map[logID]Reason{}
	for _, r := range readers {
		if r.trouble != 0 {
			troubles[r.log] = r.trouble
		}
	}
	return troubles, nil
}

// together runs a step of several readers at once, and takes what they find on the caller's goroutine.
func together(ctx context.Context, readers []*logReader, step func(*logReader, context.Context, chan<- fetched) error, take func([]fetched) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	found, turns := make(chan fetched), make(chan struct{}, atOnce)
	var reading sync.WaitGroup
	for _, r := range readers {
		reading.Go(func() {
			turns <- struct{}{}
			defer func() { <-turns }()
			if err := step(r, ctx, found); err != nil {
				fail(err)
			}
		})
	}
	go func() {
		reading.Wait()
		close(found)
	}()
	var waiting []fetched
	var size int
	var err error
	for f := range found {
		if waiting, size = append(waiting, f), size+sizeOf(f.Parcels); size >= transactionRoom && err == nil {
			if err, waiting, size = take(waiting), nil, 0; err != nil {
				fail(err)
			}
		}
	}
	if len(waiting) > 0 && err == nil {
		err = take(waiting)
	}
	if cause := context.Cause(ctx); err == nil && cause != nil {
		return cmp.Or(reasoned(cause), Unreachable.because(cause))
	}
	return err
}
