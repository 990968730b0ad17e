package profiles

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"

	"beaver-gang/profiles/internal/disk"
)

// spare is a copy of what grown-ups arranged, never older than a snapshot. With
// it, going back to one neither unlocks the kiosk nor loses or revives a child.
type spare struct {
	Version  int       `json:"version"`
	Secrets  secrets   `json:"secrets"`
	Settings Settings  `json:"settings"`
	Records  []*record `json:"children"`
}

func (s *Store) writeSpare() error {
	s.sparing.Lock()
	defer s.sparing.Unlock()
	current, err := view(s, func(t tables) (spare, error) {
		secrets, err1 := t.secrets()
		settings, err2 := t.settings()
		records, err3 := t.records()
		return spare{databaseVersion, secrets, settings, records}, errors.Join(err1, err2, err3)
	})
	if err != nil {
		return err
	}
	text, err := json.Marshal(current)
	if err != nil || bytes.Equal(text, s.spareText()) {
		return err
	}
	if err := os.MkdirAll(s.path(snapshotFolder), 0o700); err != nil {
		return err
	}
	return disk.Replace(s.path(snapshotFolder, spareFile), func(temporary string) error {
		return disk.Write(temporary, func(file *os.File) error {
			zipper := gzip.NewWriter(file)
			_, err := zipper.Write(text)
			return cmp.Or(err, zipper.Close()) // Close repeats the error of a write
		})
	})
}

// spareText is nil if the spare is missing or damaged.
func (s *Store) spareText() []byte {
	packed, err := os.ReadFile(s.path(snapshotFolder, spareFile))
	if err != nil {
		return nil
	}
	unzipper, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	text, err := io.ReadAll(unzipper)
	if err != nil {
		return nil
	}
	return text
}

func (s *Store) readSpare() (found spare, ok bool) {
	ok = json.Unmarshal(s.spareText(), &found) == nil && found.Version == databaseVersion
	return found, ok
}

func (t tables) applySpare(from spare) error {
	err := errors.Join(
		put(t.device, pinKey, from.Secrets),
		put(t.device, settingsKey, from.Settings),
		t.putRecords(from.Records...),
	)
	if err == nil && slices.ContainsFunc(from.Records, func(r *record) bool { return !r.Present }) {
		return t.clearUpAfterDeleting()
	}
	return err
}
