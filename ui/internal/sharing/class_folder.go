package sharing

import (
	"context"
	"errors"
	"regexp"
	"slices"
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
func (c classFolder) tipFiles(ctx context.Context) (map[logID][]logFile, error) {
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
