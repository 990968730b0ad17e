package sharing

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sync"
	"time"

	"beaver-gang/profiles"
)

// classFolder reads and writes a class's sealed files in one place.
type classFolder struct {
	place place
	key   key
}

func (c classFolder) path(inside string) string { return c.key.folder() + "/" + inside }

func (c classFolder) create(ctx context.Context) error {
	_ = c.place.makeFolder(ctx, "") // it is nearly always there, and the next step tells if not
	err := c.place.makeFolder(ctx, c.key.folder())
	if err == nil {
		err = c.place.makeFolder(ctx, c.path(tipsFolder))
	}
	if err == nil {
		_, err = c.files(ctx, tipsFolder)
	}
	if errors.Is(err, errMissing) {
		return BadPlace.because(errors.New("there is no such folder"))
	}
	return err
}

func (c classFolder) files(ctx context.Context, folder string) ([]logFile, error) {
	entries, err := c.place.list(ctx, c.path(folder))
	return logFiles(folder, entries), err
}

// tipFiles lists the tips. Their folder goes only when a grown-up makes a new link.
func (c classFolder) tipFiles(ctx context.Context) (map[string][]logFile, error) {
	files, err := c.files(ctx, tipsFolder)
	if errors.Is(err, errMissing) {
		return nil, Withdrawn
	}
	return byLog(files), err
}

var classFolderName = regexp.MustCompile(`^[0-9a-f]{20}$`)

// replaced tells whether the folder is gone and another is there, as after a new link.
func (c classFolder) replaced(ctx context.Context) bool {
	if _, err := c.tipFiles(ctx); !errors.Is(err, Withdrawn) {
		return false
	}
	entries, _ := c.place.list(ctx, "") // the next request tells what is wrong with the place
	return slices.ContainsFunc(entries, func(e entry) bool { return e.name != c.key.folder() && classFolderName.MatchString(e.name) })
}

func (c classFolder) read(ctx context.Context, f logFile) (letter, error) {
	if f.size > largestFile {
		return letter{}, Oversized
	}
	sealed, err := c.place.get(ctx, c.path(f.path()))
	if err != nil {
		return letter{}, err
	}
	packed, err := c.key.unseal(f.path(), sealed)
	if err != nil {
		return letter{}, err
	}
	return unpack(packed)
}

func (c classFolder) write(ctx context.Context, f logFile, l letter) error {
	packed, err := l.pack()
	if err != nil {
		return err
	}
	sealed := c.key.seal(f.path(), packed)
	if len(sealed) > largestFile {
		return Oversized
	}
	if f.folder != tipsFolder { // servers differ in how they refuse a file with no folder
		err = c.place.makeFolder(ctx, c.path(f.folder))
	}
	if err == nil {
		err = c.place.put(ctx, c.path(f.path()), sealed)
	}
	if errors.Is(err, errMissing) {
		return Withdrawn
	}
	return err
}

func (c classFolder) remove(ctx context.Context, files ...logFile) error {
	for _, f := range files {
		if err := c.place.remove(ctx, c.path(f.path())); err != nil {
			return err
		}
	}
	return nil
}

// unreadable tells what is wrong with one file from what is wrong with the place.
func unreadable(err error) bool {
	return slices.ContainsFunc([]error{errMissing, Altered, Cut, Oversized, Newer}, func(r error) bool { return errors.Is(err, r) })
}

// progress is how far a device has come with one place. It is stored in one transaction with what it describes.
type progress struct {
	Log     string            `json:"log"`
	Used    int               `json:"used"` // the last number that was tried. None is used twice, since a failed write may yet arrive
	Tip     span              `json:"tip"`  // the last that is known to have arrived
	Tag     string            `json:"tag"`
	Told    string            `json:"told"` // a digest of the tip's sender
	ToldAt  time.Time         `json:"toldAt"`
	Seen    map[string]spans  `json:"seen"`
	Senders map[string]sender `json:"senders"` // by log
	Swept   lives             `json:"swept"`
	Sweeper bool              `json:"sweeper"` // it has brought news of an erasing, and so sweeps every log
}

func (p progress) clone() progress {
	p.Seen, p.Senders = maps.Clone(p.Seen), maps.Clone(p.Senders)
	return p
}

// channel syncs a store with one place. Only one goroutine may use it at a time.
type channel struct {
	classFolder
	address address
	store   *profiles.Store
	changed func(Change)

	progress
	tips     map[string][]logFile // as last listed
	held     map[string][]byte    // by log: the facts of its last tip in a batch
	ownTip   *letter              // saves fetching it
	troubles map[string]Reason    // by log
	suspects map[string]bool      // logs that another device cannot read
	failed   sync.Map             // the Reason for each logFile that is not worth fetching again yet
	current  bool                 // the last sync left nothing undone
	erased   bool                 // the store has traces to clear
}

// placeName changes with the key and the address, so that a new link starts afresh.
func placeName(at address, k key) string {
	return fmt.Sprintf("%x", k.derive("place "+at.Where, 8))
}

func (c *channel) name() string { return placeName(c.address, c.key) }

// load reads the progress before each sync, since a damaged store may have gone back to a snapshot.
func (c *channel) load() error {
	note, err := c.store.Note(c.name())
	stored := progress{Log: newLog(), Seen: map[string]spans{}, Senders: map[string]sender{}}
	if err == nil && note != nil {
		err = json.Unmarshal(note, &stored)
	}
	if stored.Tag != c.Tag {
		c.ownTip = nil
	}
	c.progress = stored
	return err
}

// settle stores parcels that the place has, with the progress that they make.
func (c *channel) settle(parcels []profiles.Parcel, next progress) error {
	note, err := json.Marshal(next)
	if err != nil {
		return err
	}
	settled, err := c.store.Settle(c.name(), parcels, note)
	if err != nil {
		return err
	}
	c.progress, c.erased = next, c.erased || settled.Erased
	if settled.Children || settled.Facts {
		c.changed(Change{Children: settled.Children, Facts: settled.Facts})
	}
	return nil
}

// startOver reads the whole place again, and then sends whatever it turned out to lack.
func (c *channel) startOver(next progress) error {
	next.Seen = map[string]spans{}
	note, err := json.Marshal(next)
	if err == nil {
		err = c.store.Resend(c.name(), note)
	}
	if err == nil {
		c.progress = next
	}
	return err
}

// sync fetches and sends all that is new. A file that cannot be read is told of last, and stops nothing.
func (c *channel) sync(ctx context.Context, self sender, reach reach) (err error) {
	defer func() { c.current = err == nil && reach != profilesNow }()
	if reach == ownNews {
		if c.current && c.address.Kind != Nowhere { // reading the device's own built-in place is free
			return c.tell(ctx, self)
		}
		reach = everything
	}
	if err := c.pull(ctx, reach); err != nil {
		return err
	}
	if mended, err := c.mend(ctx); err != nil {
		return err
	} else if mended {
		if err := c.pull(ctx, reach); err != nil {
			return err
		}
	}
	if err := c.push(ctx, self, reach); err != nil {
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

func worst(troubles map[string]Reason) error {
	if len(troubles) == 0 {
		return nil
	}
	return slices.Max(slices.Collect(maps.Values(troubles)))
}
