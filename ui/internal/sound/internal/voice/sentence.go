package voice

import (
	"strings"
	"unicode"

	"golang.org/x/text/language"

	"beaver-gang/ui/internal/sound/cue"
)

// maxLetters is far above any sentence of the game, and below what every engine takes at once.
const maxLetters = 400

// Sentence is text that no engine can take for a command. Without text, nothing is heard.
type Sentence struct {
	Text     string
	Language string // a language code without a region, such as "pt"
	Region   string // such as "BR", or ""
	Engine   cue.Engine
	Volume   int // 0 to 100
}

// NewSentence makes text safe to hand to any engine. A tag that names no language leaves Language empty.
func NewSentence(text, languageTag string, volume int) Sentence {
	base, _, region := language.Make(languageTag).Raw()
	if base == (language.Base{}) {
		return Sentence{}
	}
	if volume == 0 {
		text = ""
	}
	s := Sentence{Text: plain(text), Language: base.String(), Volume: volume}
	if region != (language.Region{}) {
		s.Region = region.String()
	}
	return s
}

// Tag is the language with its region, if it has one.
func (s Sentence) Tag() string {
	if s.Region == "" {
		return s.Language
	}
	return s.Language + "-" + s.Region
}

// plain drops what engines read as markup even on standard input: [[phonemes]] and commands in espeak-ng
// and say, <SSML>, control characters, and the "!-!" that starts a command line in spd-say.
func plain(text string) string {
	var letters []rune
	for _, r := range text {
		if len(letters) == maxLetters {
			break
		}
		if strings.ContainsRune("[]<>", r) || !unicode.IsGraphic(r) {
			r = ' '
		}
		letters = append(letters, r)
	}
	return strings.TrimLeft(strings.Join(strings.Fields(string(letters)), " "), "!-. ")
}
