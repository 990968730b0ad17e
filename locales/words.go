package locales

import (
	"strings"
	"sync"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// ID names a message.
type ID string

// Words is one language's messages. It is safe for concurrent use.
type Words struct {
	tag       Tag
	localizer *i18n.Localizer
	messages  map[ID]*i18n.Message
	borrowed  borrowed

	rightToLeft bool
	fetched     bool

	sorting  sync.Mutex
	collator *collate.Collator
}

// Tag is the language of these words.
func (w *Words) Tag() Tag { return w.tag }

// Fill returns a whole sentence, with the values that it names.
// A message that the language lacks, or has without the plural form or with a broken template, is said in English.
func (w *Words) Fill(id ID, values ...Value) string {
	message := w.messages[id]
	switch {
	case message == nil:
		return w.borrow(id, values)
	case isPlain(message):
		return message.Other // every label of every frame comes this way
	}
	byName := make(map[string]string, len(values))
	config := i18n.LocalizeConfig{MessageID: string(id), TemplateData: byName}
	for _, value := range values {
		byName[string(value.name)] = value.text
		if value.name == count && hasPlurals(message) {
			config.PluralCount = value.number
		}
	}
	text, err := w.localizer.Localize(&config)
	if w.tag != English && (err != nil || strings.Contains(text, unfilled)) {
		return w.borrow(id, values)
	}
	return text
}

// unfilled is what a template writes for a value that it was not given.
const unfilled = "<no value>"

// hasPlurals is false for every message of a language in which CLDR has only the form "other".
func hasPlurals(m *i18n.Message) bool {
	return m.Zero != "" || m.One != "" || m.Two != "" || m.Few != "" || m.Many != ""
}

func isPlain(m *i18n.Message) bool { return !hasPlurals(m) && !strings.Contains(m.Other, "{{") }

// Date writes a day with its year, as the language does in figures.
func (w *Words) Date(day time.Time) string { return day.Format(w.Say("date.full")) }

// ShortDate writes a day without its year.
func (w *Words) ShortDate(day time.Time) string { return day.Format(w.Say("date.short")) }

// Compare orders names as the language does, and "2a" before "10a".
func (w *Words) Compare(a, b string) int {
	w.sorting.Lock()
	defer w.sorting.Unlock()
	if w.collator == nil {
		w.collator = collate.New(language.Make(string(w.tag)), collate.Numeric)
	}
	return w.collator.CompareString(a, b)
}
