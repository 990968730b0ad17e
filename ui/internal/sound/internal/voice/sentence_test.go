package voice

import (
	"strings"
	"testing"
)

func TestTextNeverReachesAnEngineAsMarkup(t *testing.T) {
	for text, want := range map[string]string{
		"Ačiū, Žygimantai! 7 + 5 = ?":  "Ačiū, Žygimantai! 7 + 5 = ?",
		"¿Cuánto es?":                  "¿Cuánto es?",
		"[[h@l'oU]] [[volm 1]]":        "h@l'oU volm 1",
		"<speak>Ona</speak>":           "speak Ona /speak",
		" !-!QUIT\n!-!QUIT":            "QUIT !-!QUIT",
		"\x01200S fast\x00\u202e\r\n.": "200S fast .",
		strings.Repeat("ž", 9000):      strings.Repeat("ž", maxLetters),
	} {
		if got := NewSentence(text, "en", 100).Text; got != want {
			t.Errorf("%.40q became %.40q, want %.40q", text, got, want)
		}
	}
}

func TestOnlyALanguageAndARegionAreKeptOfATag(t *testing.T) {
	for tag, want := range map[string]string{"lt": "lt", "pt-BR": "pt-BR", "en_GB": "en-GB", "uk-Cyrl-UA-x-y": "uk-UA", "pt-BR-Latn": "pt-BR", "": "", "-w out.wav": "", "und": ""} {
		if got := NewSentence("Ten.", tag, 100).Tag(); got != want {
			t.Errorf("tag %q gave %q, want %q", tag, got, want)
		}
	}
}
