package profiles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"beaver-gang/tutor"
)

// Pace is how fast the cards and the beavers move. Its values are stored.
type Pace int

// The paces.
const (
	PaceNormal Pace = iota
	PaceSlow
	PaceFast
)

// Paper is a size to print on. Its values are stored; the empty one is the usual size of the device's region.
type Paper string

// The sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Settings belong to the device, and are not part of a backup.
type Settings struct {
	// No field is left out when empty: they are stored over the old ones, which would then stay.

	Language      Language `json:"language"` // empty for the system's
	Pace          Pace     `json:"pace"`
	ReducedMotion bool     `json:"reducedMotion"`
	Kiosk         bool     `json:"kiosk"`
	NoNewChildren bool     `json:"noNewChildren"`
	NoSpeech      bool     `json:"noSpeech"`
	Voice         string   `json:"voice"`  // the program that reads aloud; empty for the usual one
	Volume        int      `json:"volume"` // from 0 to 100
	Paper         Paper    `json:"paper"`
	ArabicDigits  bool     `json:"arabicDigits"` // ٠١٢٣ wherever the language is Arabic
	FirstLimit    int      `json:"firstLimit"`   // see LimitForNew
	HiddenClasses []string `json:"hiddenClasses"`
	LastTables    []Table  `json:"lastTables"` // newest first

	// With NoNewChildren, these are what a grown-up has allowed or forbidden. See Liberties.
	NewChildrenInClass bool `json:"newChildrenInClass"`
	NoOwnLanguage      bool `json:"noOwnLanguage"`
	OwnLanguageInClass bool `json:"ownLanguageInClass"`

	FacesLeftOut FaceSet `json:"facesLeftOut"` // no child is handed one of these, or offered it
}

// Table is who played together on this device, and how.
type Table struct {
	Seats     []TableSeat `json:"seats"`
	Rounds    int         `json:"rounds,omitempty"`
	OpenEdges bool        `json:"openEdges,omitempty"`
	Curtain   bool        `json:"curtain,omitempty"`
}

// TableSeat is a child, a guest, a beaver of a level, or a grown-up.
type TableSeat struct {
	Child   ChildID     `json:"child,omitempty"`
	Beaver  tutor.Level `json:"beaver,omitempty"`
	GrownUp bool        `json:"grownUp,omitempty"`
	Name    string      `json:"name,omitempty"` // a grown-up's
}

const defaultVolume = 70

// Settings returns the device's settings, or the defaults if none were set.
func (s *Store) Settings() (Settings, error) { return view(s, tables.settings) }

func (t tables) settings() (Settings, error) {
	return get(t.device, settingsKey, Settings{Volume: defaultVolume})
}

// SetSettings replaces the device's settings, and keeps any that only a later version knows.
func (s *Store) SetSettings(settings Settings) error {
	if err := settings.check(); err != nil {
		return invalid(err)
	}
	return s.arrange(func(t tables) error { return t.putSettings(settings) })
}

func (t tables) putSettings(settings Settings) error {
	var err error
	if settings.LastTables, err = t.withoutDeleted(settings.LastTables); err != nil {
		return err
	}
	stored, err1 := get(t.device, settingsKey, unknownFields{})
	text, err2 := json.Marshal(settings)
	text, err3 := overlay(stored, text)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return err
	}
	return t.device.Put([]byte(settingsKey), text)
}

// withoutDeleted leaves out the tables at which a deleted child sat.
func (t tables) withoutDeleted(all []Table) (kept []Table, err error) {
	for _, table := range all {
		var children []ChildID
		for _, seat := range table.Seats {
			if seat.Child != "" {
				children = append(children, seat.Child)
			}
		}
		if gone, err := t.anyDeleted(children); err != nil {
			return nil, err
		} else if !gone {
			kept = append(kept, table)
		}
	}
	return kept, nil
}

// removeOrphanedTables forgets whom a deleted child played with.
func (t tables) removeOrphanedTables() error {
	settings, err := t.settings()
	if err != nil || len(settings.LastTables) == 0 {
		return err
	}
	return t.putSettings(settings)
}

func (s Settings) check() error {
	switch {
	case s.Pace < PaceNormal || s.Pace > PaceFast:
		return errors.New("there is no such pace")
	case s.FirstLimit < 0 || s.FirstLimit > longestLimit:
		return errors.New("the daily limit is not within a day")
	case s.Volume < 0 || s.Volume > 100:
		return errors.New("the volume is not from 0 to 100")
	case s.FacesLeftOut>>Faces != 0 || Faces-s.FacesLeftOut.Len() < FewestFaces:
		return fmt.Errorf("at least %d of the %d faces must be left in", FewestFaces, Faces)
	}
	return s.Language.check()
}
