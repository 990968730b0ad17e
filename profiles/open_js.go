package profiles

import (
	"errors"
	"fmt"
	"time"

	"beaver-gang/profiles/internal/folder"
	"beaver-gang/profiles/internal/idb"
	"beaver-gang/profiles/internal/kv"
)

// OpenBrowser opens the IndexedDB database of that name, and makes it if it is missing.
// It fails with ErrInUse while another tab has it, with ErrNewer, or with
// errors.ErrUnsupported if the browser offers no storage. On plain HTTP the newest
// tab takes over instead, and it is the older one's calls that fail with ErrInUse.
//
// Any call on the store may wait for the page, so none may be made inside a js.Func.
// Any may fail with ErrCleared, and a change with ErrFull.
func OpenBrowser(name string) (*Store, error) {
	db, err := idb.Open(name, content{})
	if err != nil {
		return nil, err
	}
	return &Store{db: db}, nil
}

// Mend makes the tables that are missing, and leaves the notice.
func (c content) Mend(tx kv.Tx, since time.Time) error {
	if err := c.Create(tx); err != nil {
		return err
	}
	if err := withTables(tables.makeFactsTables)(tx); err != nil {
		return err
	}
	return c.Recover(tx, nil, folder.Loss{From: since, To: time.Now(), NoSnapshot: since.IsZero()})
}

func (t tables) makeFactsTables() error {
	records, err := t.records()
	for _, r := range records {
		if r.Present {
			err = errors.Join(err, t.Make(factsTable(r.ID)))
		}
	}
	return err
}

// Open fails in a browser, which has no folders.
func Open(dir string) (*Store, error) {
	return nil, fmt.Errorf("a browser cannot open the folder %s: %w", dir, errors.ErrUnsupported)
}

// OpenReadOnly fails as Open does.
func OpenReadOnly(dir string) (*Store, error) { return Open(dir) }
