package browser

import "testing"

func TestOnlyALocalVoiceOfTheLanguageIsChosen(t *testing.T) {
	voices := []voice{
		{id: "online Lithuanian", tag: "lt-LT", usual: true},
		{id: "online Brazilian", tag: "pt-BR"},
		{id: "Portuguese", tag: "pt-PT", local: true},
		{id: "Brazilian", tag: "pt_BR", local: true},
		{id: "com.apple.speech.synthesis.voice.Zarvox", tag: "en-US", local: true},
		{id: "Irish", tag: "en-IE", local: true},
		{id: "British", tag: "en-GB", local: true, usual: true},
	}
	for _, c := range []struct{ language, device, want string }{
		{"lt", "lt-LT", ""},
		{"uk", "en-GB", ""},
		{"pt", "pt-BR", "Brazilian"},
		{"pt", "en-GB", "Portuguese"},
		{"en", "en-US", "British"},
		{"en", "en-IE", "Irish"},
		{"", "lt-LT", "British"},
	} {
		got := ""
		if i, ok := choose(voices, c.language, c.device); ok {
			got = voices[i].id
		}
		if got != c.want {
			t.Errorf("%q on a device in %s is read by %q, want %q", c.language, c.device, got, c.want)
		}
	}
}
