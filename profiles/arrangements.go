package profiles

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"beaver-gang/profiles/internal/kv"
)

// arrangements is a copy of what grown-ups arranged, never older than a snapshot. With
// it, going back to one neither unlocks the kiosk nor loses or revives a child.
type arrangements struct {
	Version  int               `json:"version"`
	Secrets  secrets           `json:"secrets"`
	Settings unknownFields     `json:"settings"`
	Records  []json.RawMessage `json:"children"`
	Restores restoreLog        `json:"restores,omitempty"`
	Sharing  Sharing           `json:"sharing,omitzero"`
}

// Arrangements returns the copy of the arrangements.
func (content) Arrangements(tx kv.Tx) (text []byte, err error) {
	err = withTables(func(t tables) error {
		secrets, err1 := t.secrets()
		settings, err2 := get(t.device, settingsKey, unknownFields{})
		restores, err3 := t.restores()
		var records []json.RawMessage
		err4 := t.children.Each(func(_, record []byte) error {
			records = append(records, record)
			return nil
		})
		sharing, err5 := t.sharing()
		if err := cmp.Or(err1, err2, err3, err4, err5); err != nil {
			return err
		}
		text, err = json.Marshal(arrangements{databaseVersion, secrets, settings, records, restores, sharing})
		return err
	})(tx)
	return text, err
}

// parseArrangements finds nothing in a copy that is missing or unreadable. One of a newer version is an error.
func parseArrangements(text []byte) (found arrangements, ok bool, err error) {
	err = json.Unmarshal(text, &found) // it reads the version even if other fields have changed their types
	if found.Version > databaseVersion {
		return arrangements{}, false, ErrNewer
	}
	return found, err == nil && found.Version >= 1, nil
}

func (t tables) applyArrangements(from arrangements) error {
	var records []*record
	for _, text := range from.Records {
		r, err := parseRecord(text)
		if err != nil {
			return err
		}
		records = append(records, r)
	}
	sharing, err := t.sharing()
	err = errors.Join(err,
		t.putSharing(sharing, from.Sharing),
		put(t.device, pinKey, from.Secrets),
		put(t.device, settingsKey, from.Settings),
		t.putRecords(records...),
		t.forgetLatest(),
	)
	if err == nil && slices.ContainsFunc(records, func(r *record) bool { return !r.Present }) {
		return t.clearUpAfterDeleting()
	}
	return err
}
