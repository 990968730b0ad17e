package profiles

import (
	"encoding/json"
	"errors"
	"slices"

	"beaver-gang/profiles/internal/kv"
)

// spare is a copy of what grown-ups arranged, never older than a snapshot. With
// it, going back to one neither unlocks the kiosk nor loses or revives a child.
type spare struct {
	Version  int       `json:"version"`
	Secrets  secrets   `json:"secrets"`
	Settings Settings  `json:"settings"`
	Records  []*record `json:"children"`
}

// Spare returns the spare copy.
func (content) Spare(tx kv.Tx) (text []byte, err error) {
	err = withTables(func(t tables) error {
		secrets, err1 := t.secrets()
		settings, err2 := t.settings()
		records, err3 := t.records()
		if err := errors.Join(err1, err2, err3); err != nil {
			return err
		}
		text, err = json.Marshal(spare{databaseVersion, secrets, settings, records})
		return err
	})(tx)
	return text, err
}

func parseSpare(text []byte) (found spare, ok bool) {
	ok = json.Unmarshal(text, &found) == nil && found.Version == databaseVersion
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
