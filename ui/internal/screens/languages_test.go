package screens

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/text"
)

func TestThePickerHoldsFortyLanguages(t *testing.T) {
	picker := languagePicker{open: new(bool), name: func(locales.Tag) string { return "Bahasa Indonesia" }}
	for i := range 40 {
		picker.tags = append(picker.tags, locales.Tag(fmt.Sprint("x", i)))
	}
	scenetest.CheckEverywhere(t, picker)
	s := scenetest.Draw(picker, scenetest.Sizes[0], locales.English)
	if scenetest.Shot(t, "forty-languages", s); len(s.Targets) != 41 {
		t.Errorf("there are %d targets", len(s.Targets))
	}
}

func TestANameInAnyScriptKeepsItsWordsAndIsCentredOnItsTile(t *testing.T) {
	for _, name := range []string{"Ιώ Λέκα", "ليلى حسن", "נועה כהן", "李 明", "आरव शर्मा"} {
		s, cell := scene.New(1280, 800, locales.For(locales.English)), scene.At(100, 100, 220, 250)
		drawTile(s, "child", cell, portrait(s, profiles.Child{ID: "x", Name: name}), name, func() {})
		line := s.Sprites[slices.IndexFunc(s.Sprites, func(sprite scene.Sprite) bool { return sprite.Kind == scene.TextSprite })]
		off := line.X + text.Bold.Ems(line.Text)*line.H/2 - cell.Centre().X
		if !strings.Contains(line.Text, name) || off > 0.5 || off < -0.5 {
			t.Errorf("%s reads %q, %g off centre", name, line.Text, off)
		}
	}
}

func TestArabicDigitsAreOnlyForWhatIsPaintedInArabic(t *testing.T) {
	tab := newTablet(t)
	tab.enrol(profiles.Child{Name: "Layla", Language: "ar"})
	tab.set(func(s *profiles.Settings) { s.ArabicDigits = true })
	if tab.draw(); tab.app.shown.ArabicDigits {
		t.Error("an English screen has them")
	}
	tab.tap("child/0", "practise")
	const arabicDigits = "٠١٢٣٤٥٦٧٨٩"
	s := tab.app.shown
	scenetest.Shot(t, "arabic-digits", s)
	painted, heard := strings.Join(scenetest.Texts(s), " "), strings.Join(append(scenetest.Labels(s), s.Sentence), " ")
	if !strings.ContainsAny(painted, arabicDigits) || strings.ContainsAny(painted, "0123456789") || strings.ContainsAny(heard, arabicDigits+"\u200E\u200F") {
		t.Errorf("it paints %q and says %q", painted, heard)
	}
}

func TestTheScoreSheetAddsUpFromTheRightInArabicDigits(t *testing.T) {
	tab := newTablet(t)
	children := tab.enrol(profiles.Child{Name: "Layla", Language: "ar"})
	tab.setUp(children, 1)
	tab.shorten(2)
	tab.tap("start")
	tab.playTo(newSimulated(1), flow.AtSheet)
	for _, arabicDigits := range []bool{false, true} {
		tab.app.settings.ArabicDigits = arabicDigits
		tab.draw()
		s := tab.app.shown
		scenetest.Shot(t, fmt.Sprint("arabic-sheet-", arabicDigits), s)
		at := slices.IndexFunc(s.Sprites, func(sprite scene.Sprite) bool { return sprite.Text == "=" })
		total := s.Sprites[at+1+slices.IndexFunc(s.Sprites[at+1:], func(sprite scene.Sprite) bool { return sprite.Kind == scene.TextSprite })]
		if onTheLeft := total.X < s.Sprites[at].X; onTheLeft != arabicDigits {
			t.Errorf("with Arabic digits %v, the total is left of its sign: %v", arabicDigits, onTheLeft)
		}
	}
}
