package sharing

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"beaver-gang/profiles"
)

// membership is all that a device knows of its class, but for its progress with each place.
type membership struct {
	Class   string   `json:"-"` // empty while sharing is off; it outlasts a new link
	Classes []string `json:"-"`

	Key     key                     `json:"key"`
	Device  string                  `json:"device"`
	Name    string                  `json:"name"`
	Hosting bool                    `json:"hosting,omitzero"`
	Place   address                 `json:"place,omitzero"` // elsewhere
	Login   Login                   `json:"login,omitzero"`
	Waits   map[string]deletionWait `json:"waits,omitempty"`   // by mark of deletion
	Retired []retired               `json:"retired,omitempty"` // still to be removed
}

// retired is the folder of a link that was withdrawn.
type retired struct {
	Place  address `json:"place"`
	Folder string  `json:"folder"`
}

func loadMembership(store *profiles.Store) (m membership, err error) {
	stored, err := store.Sharing()
	if err == nil && stored.Class != "" {
		m.Class, m.Classes, err = stored.Class, stored.Classes, json.Unmarshal(stored.Note, &m)
	}
	return m, err
}

// membership returns a copy to read or to change.
func (s *Sharer) membership() membership {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	m := s.member
	m.Waits, m.Retired = maps.Clone(m.Waits), slices.Clone(m.Retired)
	return m
}

// founded is the device's membership, or that of a new class if it has none.
func (s *Sharer) founded(classes []string) membership {
	m := s.membership()
	if m.Class == "" {
		m = membership{Class: randomHex(8), Key: newKey(), Device: randomHex(8), Name: m.Name}
	}
	m.Classes = slices.Clone(classes)
	return m
}

func (s *Sharer) builtIn() address {
	return address{Folder, filepath.Join(s.config.Data, builtInPath)}
}

// places puts the built-in one first, so that one sync passes the tablets' answers on.
func (s *Sharer) places(m membership) (places []address) {
	if m.Hosting {
		places = append(places, s.builtIn())
	}
	if m.Place.Kind != Nowhere {
		places = append(places, m.Place)
	}
	return places
}

// storedAs is what a place's progress is filed under. A data folder may be moved, or given by another path.
func (s *Sharer) storedAs(at address) address {
	if at == s.builtIn() {
		return address{}
	}
	return at
}

func (s *Sharer) save(m membership) error {
	note, err := json.Marshal(m)
	if err != nil {
		return err
	}
	stored := profiles.Sharing{Class: m.Class, Classes: m.Classes, Note: note}
	for _, at := range s.places(m) {
		stored.Places = append(stored.Places, placeName(s.storedAs(at), m.Key))
	}
	if err := s.store.SetSharing(stored); err != nil {
		return err
	}
	s.adopt(m)
	return nil
}

// adopt makes a stored membership the one in use.
func (s *Sharer) adopt(m membership) {
	s.mutex.Lock()
	last := s.member
	s.member = m
	s.mutex.Unlock()
	if last.Key == m.Key && last.Place == m.Place && last.Hosting == m.Hosting && last.Login == m.Login {
		return
	}
	s.channels = nil
	for _, at := range s.places(m) {
		s.channels = append(s.channels, s.channel(link{at, m.Key}, m.Login))
	}
}

func (s *Sharer) channel(l link, login Login) *channel {
	return &channel{
		classFolder: classFolder{s.open(l.address, l.key, s.config.Login.over(login)), l.key},
		address:     s.storedAs(l.address), store: s.store, changed: s.config.Changed, suspects: map[logID]bool{}, tipFacts: map[logID][]byte{},
	}
}

// over fills what a login lacks from another.
func (l Login) over(under Login) Login {
	if l.User != "" {
		under.User = l.User
	}
	if l.Password != "" {
		under.Password = l.Password
	}
	return under
}

// tidyName makes one short line of a device's name.
func tidyName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	letters := []rune(strings.Join(words, " "))
	return string(letters[:min(len(letters), profiles.MaxName)])
}
