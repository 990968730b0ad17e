package locales

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// borrowed knows the messages that a language has had to say in English, by what they look like once filled.
type borrowed struct {
	sync.Mutex
	patterns map[ID][]*regexp.Regexp
}

// borrow says a message in English.
func (w *Words) borrow(id ID, values []Value) string {
	if w.tag == English {
		return string(id)
	}
	english := For(English)
	w.borrowed.Lock()
	defer w.borrowed.Unlock()
	if _, known := w.borrowed.patterns[id]; !known && english.messages[id] != nil {
		w.borrowed.patterns[id] = patternsOf(english.messages[id])
	}
	return english.Fill(id, values...)
}

var placeholder = regexp.MustCompile(`\{\{[^}]*\}\}`)

// patternsOf leaves out a form that has no word of its own, since that is in no language.
func patternsOf(message *i18n.Message) (patterns []*regexp.Regexp) {
	for _, form := range []string{message.One, message.Other} {
		pieces := placeholder.Split(form, -1)
		if !strings.ContainsFunc(strings.Join(pieces, ""), unicode.IsLetter) {
			continue
		}
		for i, piece := range pieces {
			pieces[i] = regexp.QuoteMeta(piece)
		}
		end := "$"
		if strings.ContainsAny(form[len(form)-1:], ".!?") {
			end = "( |$)" // another sentence may follow
		}
		patterns = append(patterns, regexp.MustCompile("^"+strings.Join(pieces, "[^!?]*")+end))
	}
	return patterns
}

// TagOf is the language of a text that these words made: English if it begins with a message that they lack.
func (w *Words) TagOf(text string) Tag {
	w.borrowed.Lock()
	defer w.borrowed.Unlock()
	for _, patterns := range w.borrowed.patterns {
		for _, pattern := range patterns {
			if pattern.MatchString(text) {
				return English
			}
		}
	}
	return w.tag
}
