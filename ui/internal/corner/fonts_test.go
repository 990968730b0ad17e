//go:build !js

package corner

import (
	"slices"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/text"
)

func TestAGrownUpIsToldWhichNameHasNoFontAndWhatToInstall(t *testing.T) {
	text.UseTypesetter(nil)
	t.Cleanup(func() { text.UseTypesetter(text.NewShaper()) })
	tab := newTablet(t)
	tab.add(profiles.Child{Name: "Ava", Class: "1a"})
	tab.add(profiles.Child{Name: "आरव", Class: "1b"})
	tab.walkIn()
	tab.wants("Noto Sans Devanagari")
	tab.look("no-font")
	tab.Tap("fonts")
	tab.wants("Install Noto Sans Devanagari on this device", "1b, Devanagari")
	tab.look("no-font-names")
	if labels := scenetest.Labels(tab.Scene()); !slices.Contains(labels, "आरव, 1b, Devanagari") || slices.Contains(labels, "Ava, 1a") {
		t.Errorf("it lists %q", labels)
	}
	tab.tour(step{"no-font-print", "close group option/0 printer"})
	tab.wants("Worksheets", "Noto Sans Devanagari")
}
