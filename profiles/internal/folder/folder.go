//go:build !js

package folder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"beaver-gang/profiles/internal/boltfile"
	"beaver-gang/profiles/internal/disk"
	"beaver-gang/profiles/internal/kv"
)

// A database in the making. A reader may be mending it while a writer rewrites it.
const (
	rewrittenDraft = DatabaseFile + disk.Unfinished
	mendedDraft    = "mended" + databaseEnding + disk.Unfinished
)

// Content is what a folder has to know about the tables that it keeps.
type Content interface {
	// Create fills a new database.
	Create(kv.Tx) error
	// Recognise is a quick look on opening. Any error but kv.ErrDamaged leaves the file alone.
	Recognise(kv.Tx) error
	// Check reads all that is worth going back to a snapshot for.
	Check(kv.Tx) error
	// Arrangements returns the little that going back must not undo.
	Arrangements(kv.Tx) ([]byte, error)
	// Recover brings a snapshot up to date with the arrangements, which may be nil, and notes the loss.
	Recover(tx kv.Tx, arrangements []byte, loss Loss) error
}

// Folder is an open data folder: a kv.Database and a kv.Mender.
type Folder struct {
	dir      string
	content  Content
	readOnly bool
	lock     *os.File // on a file of its own, since the database can be replaced while open

	// Mutexes are taken in the order in which they stand here.
	copying   sync.Mutex // guards the snapshots
	arranging sync.Mutex
	writing   sync.Mutex // lets the file be rewritten with readers still at work

	swapping sync.RWMutex // held for reading by every transaction
	file     *boltfile.File
	closed   bool

	snapshotDue atomic.Bool
}

// Open opens a data folder, and makes it if it is missing. If the little that it reads is
// damaged, it goes back to the newest good snapshot. It fails with disk.ErrLocked or disk.ErrReadOnly.
func Open(dir string, content Content) (*Folder, error) {
	f := &Folder{dir: dir, content: content}
	f.snapshotDue.Store(true)
	err := f.open()
	if err == nil {
		return f, nil
	}
	if f.lock != nil {
		_ = f.lock.Close()
	}
	if disk.IsReadOnly(err) && !errors.Is(err, disk.ErrReadOnly) {
		err = fmt.Errorf("%w (%w)", disk.ErrReadOnly, err)
	}
	return nil, err
}

// OpenReadOnly opens a data folder and writes nothing to it, so it mends nothing either.
// bbolt's own lock keeps it apart from a writer.
func OpenReadOnly(dir string, content Content) (f *Folder, err error) {
	f = &Folder{content: content, readOnly: true}
	if f.dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	if f.file, err = f.openDatabase(f.path(DatabaseFile)); err != nil {
		return nil, f.explain(err)
	}
	return f, nil
}

// explain says what to do about damage that cannot be mended where it is.
func (f *Folder) explain(err error) error {
	if errors.Is(err, kv.ErrDamaged) {
		return fmt.Errorf("%w; copy %s to a place that can be written, where it can be mended", err, f.dir)
	}
	return err
}

func (f *Folder) open() (err error) {
	if f.dir, err = filepath.Abs(f.dir); err != nil {
		return err
	}
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return fmt.Errorf("%w (%w)", disk.ErrReadOnly, err)
	}
	if f.lock, err = disk.Lock(f.path(LockFile)); err != nil {
		return err
	}
	// The probe takes the place of any copy that a kill left behind.
	// A full disk also fails it, but is no reason to keep the children out.
	probe := f.path(rewrittenDraft)
	if err := os.WriteFile(probe, nil, 0o600); disk.IsReadOnly(err) {
		return err
	}
	_ = os.Remove(probe)
	return f.attach()
}

// attach opens the database, having made or mended it if need be.
func (f *Folder) attach() (err error) {
	path := f.path(DatabaseFile)
	f.file, err = f.openDatabase(path)
	missing := errors.Is(err, os.ErrNotExist)
	switch {
	case missing && !f.usedBefore():
		if err := disk.Replace(path, f.path(rewrittenDraft), f.createDatabase); err != nil {
			return err
		}
		f.file, err = f.openDatabase(path)
	case missing, errors.Is(err, kv.ErrDamaged):
		return f.rollBack()
	}
	return err
}

func (f *Folder) detach() error {
	if f.file == nil {
		return nil
	}
	file := f.file
	f.file = nil
	return file.Close()
}

func (f *Folder) createDatabase(path string) error {
	file, err := boltfile.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Update(f.content.Create), file.Close())
}

func (f *Folder) openDatabase(path string) (*boltfile.File, error) {
	open := boltfile.Open
	if f.readOnly {
		open = boltfile.OpenReadOnly
	}
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	if err := file.View(f.content.Recognise); err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// Close waits for the work under way, and lets go of the folder.
func (f *Folder) Close() error {
	f.copying.Lock()
	defer f.copying.Unlock()
	f.arranging.Lock()
	defer f.arranging.Unlock()
	f.writing.Lock()
	defer f.writing.Unlock()
	f.swapping.Lock()
	defer f.swapping.Unlock()
	if f.closed {
		return nil
	}
	f.closed = true
	if f.readOnly {
		return f.detach()
	}
	return errors.Join(f.detach(), f.lock.Close())
}

func (f *Folder) path(names ...string) string {
	return filepath.Join(f.dir, filepath.Join(names...))
}

// View implements kv.Database.
func (f *Folder) View(read func(kv.Tx) error) error {
	return f.use(func(file *boltfile.File) error { return file.View(read) })
}

// Update implements kv.Database.
func (f *Folder) Update(write func(kv.Tx) error) error {
	if f.readOnly {
		return disk.ErrReadOnly
	}
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.use(func(file *boltfile.File) error { return file.Update(write) })
}

// use runs do on the database. If that turns out damaged it is mended, and do runs again.
func (f *Folder) use(do func(*boltfile.File) error) error {
	file, err := f.attempt(do)
	if f.readOnly || !errors.Is(err, kv.ErrDamaged) {
		return f.explain(err)
	}
	if err := f.mend(file); err != nil {
		return err
	}
	_, err = f.attempt(do)
	return err
}

func (f *Folder) attempt(do func(*boltfile.File) error) (*boltfile.File, error) {
	f.swapping.RLock()
	defer f.swapping.RUnlock()
	switch {
	case f.closed:
		return nil, os.ErrClosed
	case f.file == nil: // an earlier mending failed
		return nil, kv.ErrDamaged
	}
	return f.file, do(f.file)
}
