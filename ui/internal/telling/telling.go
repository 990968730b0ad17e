// Package telling words the tutor's sentences, for screen and paper alike.
package telling

import (
	"beaver-gang/locales"
	"beaver-gang/tutor"
)

// Sentence words a sentence, with any more values that the tutor does not know, such as a player's name.
func Sentence(words *locales.Words, sentence tutor.Sentence, more ...locales.Value) string {
	if sentence.Phrase == "" {
		return ""
	}
	for name, number := range sentence.Values() {
		more = append(more, locales.Number(locales.ValueName(name), number))
	}
	return words.Fill(locales.ID(sentence.Phrase), more...)
}
