package locales

import (
	"errors"
	"io/fs"
	"regexp"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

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
