package scene

import (
	"testing"

	"beaver-gang/locales"
)

func TestOnlyTheTurkishCapitalOfIKeepsItsDot(t *testing.T) {
	for _, c := range []struct {
		language    locales.Tag
		keys, wrote string
	}{{"tr", "ipek", "İpek"}, {"tr", "ışıl", "Işıl"}, {"en", "ida", "Ida"}} {
		var pad Letters
		var name string
		for _, key := range c.keys {
			s := New(1280, 800, locales.For(c.language))
			pad.Draw(s, At(0, 0, 1280, 800), &name, 40)
			for _, target := range s.Targets {
				if target.ID == TargetID("letter/"+string(key)) {
					target.Tap()
				}
			}
		}
		if name != c.wrote {
			t.Errorf("%s: the keys %q wrote %q, want %q", c.language, c.keys, name, c.wrote)
		}
	}
}
