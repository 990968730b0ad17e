package sharing

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"beaver-gang/profiles"
)

const (
	keptApart     = 2         // of a log's newest files, which others may be about to fetch
	fewestToMerge = 4         // files
	mergedRoom    = 256 << 10 // bytes: a device that lacks any of a file fetches all of it
)

// errStartAgain asks for the sync to be done again at once.
var errStartAgain = Cut.because(errors.New("this device's own file was spoilt"))

// compact makes one of the log's small files. Each file that it takes is at most
// twice the size of the later ones together, so a fact is written again only a few times.
func (c *channel) compact(ctx context.Context) error {
	files, err := c.files(ctx, c.Log.folder())
	if err != nil {
		return unlessUnreadable(err)
	}
	files = slices.DeleteFunc(files, func(f logFile) bool { return f.From == 1 })
	files = files[:max(len(files)-keptApart, 0)]
	first, size := len(files), int64(0)
	for ; first > 0; first-- {
		next := files[first-1].size
		if size+next > mergedRoom || next > max(2*size, 2*tipRoom) {
			break
		}
		size += next
	}
	if files = files[first:]; len(files) < fewestToMerge {
		return nil
	}
	var covered spans
	var parcels []profiles.Parcel
	for _, f := range files {
		if l, err := c.read(ctx, f); err == nil {
			covered, parcels = covered.with(f.span), append(parcels, l.Parcels...)
		} else if !unreadable(err) {
			return err
		}
	}
	now, err := c.store.Lives()
	if err != nil || len(covered) != 1 { // a gap is for mend
		return err
	}
	if err := c.write(ctx, newLogFile(c.Log.folder(), c.Log, covered[0]), letter{Parcels: combined(lives(now).living(parcels))}); err != nil {
		return err
	}
	return c.remove(ctx, slices.DeleteFunc(files, func(f logFile) bool { return !covered.cover(f.span) })...)
}

// sweep rids the place of erased children. The device that brought the news sweeps
// every log, since some devices never come back. Each other sweeps what it wrote meanwhile.
func (c *channel) sweep(ctx context.Context) error {
	now, err := c.store.Lives()
	if err != nil || maps.Equal(now, c.Swept) {
		return err
	}
	folders := []entry{{name: tipsFolder}, {name: c.Log.folder()}}
	if c.Sweeper {
		if folders, err = c.place.list(ctx, c.key.folder()); err != nil {
			return unlessUnreadable(err)
		}
	}
	for _, folder := range folders {
		if strings.Trim(folder.name, "0123456789abcdef") != "" {
			continue
		}
		files, err := c.files(ctx, folder.name)
		for i := 0; err == nil && i < len(files); i++ {
			if c.Sweeper || files[i].log == c.Log {
				err = c.sweepFile(ctx, files[i], now)
			}
		}
		if err := unlessUnreadable(err); err != nil {
			return err
		}
	}
	next := c.clone()
	next.Swept = now
	return c.settle(nil, next)
}

// sweepFile writes under a name of its own, so that no two devices ever write one file.
func (c *channel) sweepFile(ctx context.Context, f logFile, now lives) error {
	l, err := c.read(ctx, f)
	if errors.Is(err, Cut) && f.log == c.Log { // a write of its own that was broken off
		return c.remove(ctx, f)
	} else if err != nil {
		return unlessUnreadable(err)
	}
	living := now.living(l.Parcels)
	if sizeOf(living) == sizeOf(l.Parcels) {
		return nil
	}
	swept := f
	swept.copy, l.Parcels = randomHex(3), living
	if err := c.write(ctx, swept, l); err != nil {
		return err
	}
	return c.remove(ctx, f)
}

// mend looks at the logs that some device cannot read. If one is indeed spoilt,
// and this device has all that it held, it removes the log and sends that again.
func (c *channel) mend(ctx context.Context) (mended bool, err error) {
	if c.troubles[c.Log] != 0 {
		c.suspects[c.Log] = true
	}
	for log := range c.suspects {
		tips := c.readableTips()[log]
		if len(tips) > 0 && (log == c.Log || c.Seen[log].cover(span{1, tips[len(tips)-1].To})) {
			spoilt, err := c.spoilt(ctx, log, tips)
			if err != nil {
				return false, err
			}
			if mended = mended || spoilt; spoilt {
				if err := c.startOver(c.clone()); err != nil {
					return false, err
				}
				if err := c.removeLog(ctx, log); err != nil {
					return false, err
				}
			}
		}
		delete(c.suspects, log)
	}
	return mended, nil
}

func (c *channel) spoilt(ctx context.Context, log logID, tips []logFile) (bool, error) {
	troubles, err := c.fetch(ctx, map[logID][]logFile{log: tips}, nil, everything, func([]fetched) error { return nil })
	if err != nil || troubles[log] == 0 || troubles[log] == Newer && log != c.Log {
		return false, err
	}
	// A log that was being written just then has a new tip by now.
	listed, err := c.tipFiles(ctx)
	return slices.Equal(listed[log], c.tips[log]), err
}

// removeLog removes the tips first, so that the log's device, if it is still there, starts a new one.
func (c *channel) removeLog(ctx context.Context, log logID) error {
	if err := c.remove(ctx, c.tips[log]...); err != nil {
		return err
	}
	return c.place.remove(ctx, c.path(log.folder())+"/")
}
