package scenetest

import (
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
)

func TestATargetNeedsARoleAndATranslatedLabel(t *testing.T) {
	for meaning, want := range map[scene.Meaning][]string{
		scene.AsButton("Go on"):         nil,
		{Label: "Go on"}:                {"it has no role"},
		scene.AsButton(" "):             {"it has no label"},
		scene.AsButton("label.missing"): {`"label.missing" is not translated`},
	} {
		s := scene.New(1280, 800, locales.For(locales.English))
		s.OnTap("it", scene.Corner, meaning, func() {})
		if got := Faults(s); !slices.Equal(got, want) {
			t.Errorf("%+v has the faults %q", meaning, got)
		}
	}
}
