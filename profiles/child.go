package profiles

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"beaver-gang/tutor"
)

// ChildID names a child for good, on every tablet.
type ChildID string

// Guest is whoever plays without a profile. A guest's games are saved, and their facts dropped.
const Guest ChildID = "guest"

// MaxName is the most letters in a name, a class or a school's ID.
const MaxName = 60

// Language is a BCP 47 tag. The empty one means the device's.
type Language string

// Child is a profile.
type Child struct {
	ID       ChildID
	Name     string // may be empty: the face is enough
	Class    string
	SchoolID string
	Face     Face
	Language Language
	Guidance tutor.Guidance
	Access   Access
	Limit    int // minutes of play a day, or 0 for no limit
	Archived bool
	Sample   bool // simulated, not a real child
}

var languageTag = regexp.MustCompile(`^([A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,4})?$`)

func (l Language) check() error {
	if !languageTag.MatchString(string(l)) {
		return errors.New("the language is not a tag such as en or pt-BR")
	}
	return nil
}

// tidy makes text one line with single spaces, and each accent one with its letter.
func tidy(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	})
	return norm.NFC.String(strings.Join(words, " "))
}

func (c Child) tidied() Child {
	c.Name, c.Class, c.SchoolID = tidy(c.Name), tidy(c.Class), tidy(c.SchoolID)
	return c
}

func (c Child) check() error {
	const widestCap = 9_999
	g := c.Guidance
	for _, text := range []string{c.Name, c.Class, c.SchoolID, string(g.Focus)} {
		if utf8.RuneCountInString(text) > MaxName {
			return fmt.Errorf("a name has more than %d letters", MaxName)
		}
		if text != tidy(text) {
			return errors.New("a name is not plain text")
		}
	}
	switch {
	case c.Face < 0 || c.Face >= Faces:
		return fmt.Errorf("there is no face %d", c.Face)
	case c.Limit < 0 || c.Limit > longestLimit:
		return fmt.Errorf("a daily limit cannot be %d minutes", c.Limit)
	case g.Within < 0 || g.Within > widestCap:
		return fmt.Errorf("sums cannot be kept within %d", g.Within)
	case max(g.Help.Rung, g.Memory.Rung) > tutor.TopRung:
		return errors.New("a rung is above the top one")
	}
	return cmp.Or(c.Access.check(), c.Language.check())
}
