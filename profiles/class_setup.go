package profiles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"

	"golang.org/x/crypto/bcrypt"
)

// dearestHash keeps a PIN from elsewhere from taking minutes to check.
const dearestHash = bcrypt.DefaultCost + 4

// setup is what the devices of a shared class have in common, besides children.
type setup struct {
	Settings edition[classSettings] `json:"settings,omitzero"`
	PIN      edition[secrets]       `json:"pin,omitzero"`
}

// classSettings leaves out what depends on where a device stands: volume, voice, paper, digits, and the classes that it shows.
type classSettings struct {
	Language      Language `json:"language,omitzero"`
	Pace          Pace     `json:"pace,omitzero"`
	ReducedMotion bool     `json:"reducedMotion,omitzero"`
	NoNewChildren bool     `json:"noNewChildren,omitzero"`
	Kiosk         bool     `json:"kiosk,omitzero"` // only a device that joins takes this

	NewChildrenInClass bool    `json:"newChildrenInClass,omitzero"`
	NoOwnLanguage      bool    `json:"noOwnLanguage,omitzero"`
	OwnLanguageInClass bool    `json:"ownLanguageInClass,omitzero"`
	FacesLeftOut       FaceSet `json:"facesLeftOut,omitzero"`
}

func (s Settings) ofClass() classSettings {
	return classSettings{
		s.Language, s.Pace, s.ReducedMotion, s.NoNewChildren, s.Kiosk,
		s.NewChildrenInClass, s.NoOwnLanguage, s.OwnLanguageInClass, s.FacesLeftOut,
	}
}

func (c classSettings) over(s Settings) Settings {
	s.Language, s.Pace, s.ReducedMotion, s.NoNewChildren = c.Language, c.Pace, c.ReducedMotion, c.NoNewChildren
	s.NewChildrenInClass, s.NoOwnLanguage, s.OwnLanguageInClass = c.NewChildrenInClass, c.NoOwnLanguage, c.OwnLanguageInClass
	s.FacesLeftOut = c.FacesLeftOut
	return s
}

// edition counts changes, so that no clock is needed.
type edition[T comparable] struct {
	Number int `json:"number"`
	Value  T   `json:"is"`
}

func (e *edition[T]) merge(other edition[T]) {
	mine, _ := json.Marshal(e.Value) // plain structs cannot fail
	theirs, _ := json.Marshal(other.Value)
	if cmp.Or(cmp.Compare(other.Number, e.Number), bytes.Compare(theirs, mine)) > 0 && other.Number > 0 {
		*e = other
	}
}

// storedSetup is the class's set-up, and the device's own when the two last met.
type storedSetup struct {
	Class    setup         `json:"class"`
	Settings classSettings `json:"settings"`
	PIN      secrets       `json:"pin"`
	Met      bool          `json:"met"`
}

// ShareSetup merges the settings and PIN of other devices, as their ShareSetup returned them, with this one's.
// At the first call in a class the others' stand; with none, this device's do. Removing a PIN is not passed on.
func (s *Store) ShareSetup(others ...json.RawMessage) (merged json.RawMessage, changed bool, err error) {
	// Nearly always there is nothing to store.
	m, err := view(s, func(t tables) (setupMerge, error) { return t.mergeSetup(others) })
	if err == nil && m.next != m.last {
		err = s.arrange(func(t tables) (err error) {
			if m, err = t.mergeSetup(others); err != nil {
				return err
			}
			return errors.Join(put(t.device, setupKey, m.next), put(t.device, pinKey, m.next.PIN), t.putSettings(m.settings))
		})
	}
	if err != nil {
		return nil, false, err
	}
	merged, err = json.Marshal(m.next.Class)
	return merged, m.changed, err
}

type setupMerge struct {
	last, next storedSetup
	settings   Settings
	changed    bool
}

func (t tables) mergeSetup(others []json.RawMessage) (setupMerge, error) {
	last, err1 := get(t.device, setupKey, storedSetup{})
	own, err2 := t.settings()
	ownPIN, err3 := t.secrets()
	class, settings, pin := last.Class, own, ownPIN
	if founding := !last.Met && len(others) == 0; founding || last.Met {
		if founding || own.ofClass() != last.Settings {
			class.Settings = edition[classSettings]{class.Settings.Number + 1, own.ofClass()}
		}
		if pin != last.PIN && pin.PIN != "" {
			class.PIN = edition[secrets]{class.PIN.Number + 1, pin}
		}
	}
	for _, text := range others {
		var other setup
		if json.Unmarshal(text, &other) == nil && other.sound() {
			class.Settings.merge(other.Settings)
			class.PIN.merge(other.PIN)
		}
	}
	if class.Settings != last.Class.Settings {
		settings = class.Settings.Value.over(own)
		settings.Kiosk = own.Kiosk || !last.Met && class.Settings.Value.Kiosk
	}
	if class.PIN != last.Class.PIN {
		pin = class.PIN.Value
	}
	changed := settings.ofClass() != own.ofClass() || pin != ownPIN
	return setupMerge{last, storedSetup{class, settings.ofClass(), pin, true}, settings, changed}, cmp.Or(err1, err2, err3)
}

func (s setup) sound() bool {
	for _, hash := range []string{s.PIN.Value.PIN, s.PIN.Value.Recovery} {
		if cost, err := bcrypt.Cost([]byte(hash)); s.PIN.Number > 0 && (err != nil || cost > dearestHash) {
			return false
		}
	}
	return s.Settings.Value.over(Settings{}).check() == nil
}
