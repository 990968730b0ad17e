package locales

import (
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

// Values are what goes into a message. Name and Text are put in as they are, never read as a template.
type Values struct {
	A, B, C    int
	Count      int // chooses the plural form
	Name, Text string
}

// Words is one language's messages. It is safe for concurrent use.
type Words struct {
	tag       Tag
	localizer *i18n.Localizer
	messages  map[ID]*i18n.Message

	sorting  sync.Mutex
	collator *collate.Collator
}

var loaded = struct {
	sync.Mutex
	words map[Tag]*Words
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
		loaded.words[known] = load(known)
	}
	return loaded.words[known]
}

func load(tag Tag) *Words {
	bundle := i18n.NewBundle(language.Make(string(tag)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	words := &Words{tag: tag, localizer: i18n.NewLocalizer(bundle), messages: map[ID]*i18n.Message{}}
	file, err := bundle.LoadMessageFileFS(files, "messages/"+string(tag)+".toml")
	if err != nil {
		panic("locales: " + string(tag) + ": " + err.Error()) // embedded, and the tests load them all
	}
	for _, message := range file.Messages {
		words.messages[ID(message.ID)] = message
	}
	return words
}

// Tag is the language of these words.
func (w *Words) Tag() Tag { return w.tag }

// Say returns a whole sentence, with values if it takes any.
// A message that the language lacks is said in English.
func (w *Words) Say(id ID, values ...Values) string {
	message := w.messages[id]
	switch {
	case message == nil && w.tag == English:
		return string(id)
	case message == nil:
		return For(English).Say(id, values...)
	case message.One == "" && !strings.Contains(message.Other, "{{"):
		return message.Other // every label of every frame comes this way
	}
	var with Values
	if len(values) > 0 {
		with = values[0]
	}
	config := i18n.LocalizeConfig{MessageID: string(id), TemplateData: with}
	if message.One != "" {
		config.PluralCount = with.Count
	}
	text, _ := w.localizer.Localize(&config) // the tests render every form of every message
	return text
}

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
