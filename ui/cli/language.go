package cli

import (
	"errors"
	"flag"
	"strings"

	"github.com/jeandeaual/go-locale"

	"beaver-gang/locales"
	"beaver-gang/profiles"
)

// chosenLanguage is empty if none was asked for.
type chosenLanguage struct {
	tag    locales.Tag
	locale string // as it was typed, with any region
}

func languageFlag(flags *flag.FlagSet, usage string) *chosenLanguage {
	var names []string
	for _, tag := range locales.Tags() {
		names = append(names, string(tag))
	}
	chosen, choices := new(chosenLanguage), strings.Join(names, ", ")
	flags.Func("lang", usage+": "+choices, func(wanted string) error {
		tag, known := locales.Match(wanted)
		if !known {
			return errors.New("the languages are " + choices)
		}
		*chosen = chosenLanguage{tag, wanted}
		return nil
	})
	return chosen
}

// fullLocale is the locale that was asked for if it names more than a language, and else the system's.
func (l chosenLanguage) fullLocale() string {
	if !strings.EqualFold(l.locale, string(l.tag)) {
		return l.locale
	}
	system, _ := locale.GetLocale() // without it, the language alone decides
	return system
}

// wordsOf returns the language that was asked for, or else the device's, the system's or English.
func wordsOf(store *profiles.Store, asked locales.Tag) *locales.Words {
	settings, _ := store.Settings() // without them, the next choice will do
	system, _ := locale.GetLocale()
	for _, wanted := range []string{string(asked), string(settings.Language), system} {
		if tag, known := locales.Match(wanted); known {
			return locales.For(tag)
		}
	}
	return locales.For(locales.English)
}
