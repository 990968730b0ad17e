package scene

import (
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
)

func TestEveryFaceHasANameOfItsOwnInEveryLanguage(t *testing.T) {
	for _, tag := range locales.Tags() {
		s, names := New(800, 480, locales.For(tag)), map[string]bool{}
		for i := range art.Faces {
			name := s.Animal(i)
			names[name] = true
			if tag == locales.English && art.Face(i) != art.Picture("face-"+strings.ToLower(name)) {
				t.Errorf("%s is called %s", art.Face(i), name)
			}
		}
		if len(names) != art.Faces {
			t.Errorf("%s names %d faces", tag, len(names))
		}
	}
}

func TestWhatIsVeiledIsNotReadAndDoesNotGlow(t *testing.T) {
	s, place := New(1280, 800, locales.For(locales.English)), At(0, 0, 100, 100)
	s.Glow(place, 0)
	s.Describe(place, "under")
	s.Veil(Dusk)
	s.OnTap("over", place, AsButton("over"), func() {})
	if len(s.Descriptions) > 0 || s.Targets[0].Glows {
		t.Errorf("%+v and %+v show through", s.Descriptions, s.Targets)
	}
}
