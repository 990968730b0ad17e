//go:build !js

package text

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"beaver-gang/locales"
)

// seen is a text as it stands from the left, once written and shaped. Each Arabic word is read back as a capital.
func seen(w Writing, text string) string {
	paragraph := w.Paragraph(strings.NewReplacer("A", "دد", "B", "رر", "C", "وو").Replace(text))
	line, _ := paragraph.Line(paragraph.Text)
	var letters []rune
	for _, run := range NewShaper().(*shaper).shape(line, Regular) {
		for _, glyph := range run.Glyphs {
			if letter := []rune(line)[glyph.ClusterIndex]; !invisible(letter) {
				letters = append(letters, letter)
			}
		}
	}
	return strings.NewReplacer("دد", "A", "رر", "B", "وو", "C", "\u00A0", " ").Replace(string(letters))
}

func wantSeen(t *testing.T, w Writing, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := seen(w, text); got != want {
			t.Errorf("%q stands as %q, want %q", text, got, want)
		}
	}
}

func TestAnArabicNameKeepsItsPlaceInAnEnglishSentence(t *testing.T) {
	wantSeen(t, Writing{Words: locales.For(locales.English)}, map[string]string{
		"A B draws.":       "B A draws.",
		"A: 3 logs":        "A: 3 logs",
		"A, B and jo":      "A, B and jo",
		"A 2, 25 dec 2026": "2 A, 25 dec 2026",
		"A B":              "B A",
		"A B.":             ".B A",
	})
}

func TestLatinNamesAndNumbersKeepTheirPlacesInAnArabicSentence(t *testing.T) {
	wantSeen(t, Writing{Words: locales.For("ar")}, map[string]string{
		"jo li A B.":           ".B A jo li",
		"jo: 3 A":              "A 3 :jo",
		"A jo, Σοφία li, 1a":   "1a ،Σοφία li ،jo A",
		"A /home/jo/1a.csv B.": ".B /home/jo/1a.csv A",
		"A 25/12/2026, 14:05":  "14:05 ،25/12/2026 A",
		"A 0–9 B":              "B 9–0 A",
		"A year 1/2 B":         "B year 1/2 A",
		"A, year 1":            "year 1 ،A",
		"A 1,\u00A02":          "2 ،1 A",
		"A 75% B":              "B %75 A",
	})
}

func TestSumsRunAsTheirDigitsDo(t *testing.T) {
	wantSeen(t, Writing{}, map[string]string{"A 7 + 3 = ? B": "B 7 + 3 = ? A", "A 10 − 3 = ؟": "10 − 3 = ? A", "A 9 - 2.": ".9 - 2 A", "7 + 3": "7 + 3"})
	wantSeen(t, Writing{ArabicDigits: true}, map[string]string{
		"A 17 + 3 = ? B": "B ؟ = ٣ + ١٧ A", "10 − 3": "٣ − ١٠", "25/12/2026": "٢٥/١٢/٢٠٢٦", "jo has 3": "jo has 3",
	})
}

func TestALatinClassKeepsItsNumberAmongArabicDigits(t *testing.T) {
	wantSeen(t, Writing{Words: locales.For("ar"), ArabicDigits: true}, map[string]string{"A 25, year 1": "year 1 ،٢٥ A", "jo: 3 A": "A ٣ :jo"})
}

func TestASumInArabicIsNotWrapped(t *testing.T) {
	paragraph := Writing{}.Paragraph("كم 7 + 3 = ?")
	if lines := (Column{Width: 3, Size: 1}).Wrap(paragraph.Text); len(lines) != 2 || lines[0] != "كم" {
		t.Errorf("the lines are %q", lines)
	}
}

func TestEachLineOfAParagraphRunsAsTheParagraphDoes(t *testing.T) {
	line, marked := Writing{}.Paragraph("دد 3 4").Line("3 4")
	if !marked || !readsRightToLeft(line) {
		t.Errorf("a line of numbers alone is %q", line)
	}
}

func TestArabicNeedsNoFontOfTheSystem(t *testing.T) {
	own := &NewShaper().(*shaper).families[Bold]
	for _, letter := range "ليلىپگ٣؟" {
		if own.face(letter) != own.arabic() {
			t.Errorf("%c is not from the app's own font", letter)
		}
	}
	if joined, apart := Regular.Ems("سلسبيل"), Regular.Ems(strings.Join(strings.Split("سلسبيل", ""), "\u200C")); joined > 0.8*apart {
		t.Errorf("joined letters take %g ems, and parted ones %g", joined, apart)
	}
}

func TestEveryLatinLetterAboveTheLineIsKnownToTower(t *testing.T) {
	for _, w := range []Weight{Regular, Bold} {
		font, err := sfnt.Parse(w.file())
		if err != nil {
			t.Fatal(err)
		}
		for letter := range rune(0x2000) {
			bounds, _, _ := font.GlyphBounds(nil, sfnt.GlyphIndex(w.Glyph(letter)), fixed.I(unitsPerEm), 0)
			top := float64(-bounds.Min.Y.Round()) / unitsPerEm
			if unicode.IsLetter(letter) && (top > Ascent && !Towers(string(letter)) || top > Ascent+overhang) {
				t.Errorf("%c rises to %g ems", letter, top)
			}
		}
	}
}

func TestANameWithoutAFontIsFoundWithWhatToInstall(t *testing.T) {
	useTypesetter(t, nil)
	missing := MissingFrom("Zoë", "आरव", "李明", "आरव", "Nguyễn Işıl", "Ava 🦫")
	got := slices.Concat(missing.Names, missing.Fonts(), missing.Packages())
	if want := []string{"आरव", "李明", "Noto Sans CJK", "Noto Sans Devanagari", "fonts-noto-cjk", "fonts-noto-core"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
