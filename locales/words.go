package locales

import (
	"errors"
	"io/fs"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/BurntSushi/toml"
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

var loaded = struct {
	sync.Mutex
	words   map[Tag]*Words
	fetcher Fetcher // nil if the program holds every file whole
}{words: map[Tag]*Words{}}

// For returns the words of a language, or English if the app does not have it.
// A language is read when it is first needed.
func For(tag Tag) *Words {
	loaded.Lock()
	defer loaded.Unlock()
	if words := loaded.words[tag]; words != nil {
		return words
	}
	known, _ := Match(string(tag))
	if loaded.words[known] == nil {
		loaded.words[known] = load(files, known)
	}
	return loaded.words[known]
}

// load reads a file of the program's own, all of which the tests load.
func load(files fs.FS, tag Tag) *Words {
	file, unread := fs.ReadFile(files, tag.file())
	words, err := parse(tag, file)
	if err = errors.Join(unread, err); err != nil {
		panic("locales: " + string(tag) + ": " + err.Error())
	}
	return words
}

func parse(tag Tag, content []byte) (*Words, error) {
	bundle := i18n.NewBundle(language.Make(string(tag)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	words := &Words{tag: tag, localizer: i18n.NewLocalizer(bundle), messages: map[ID]*i18n.Message{}}
	words.borrowed.patterns, words.rightToLeft = map[ID][]*regexp.Regexp{}, runsRightToLeft(tag.script())
	file, err := bundle.ParseMessageFileBytes(content, tag.file())
	if err != nil {
		return nil, err
	}
	for _, message := range file.Messages {
		if message.Other != "" || hasPlurals(message) {
			words.messages[ID(message.ID)] = message
		}
	}
	return words, nil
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
