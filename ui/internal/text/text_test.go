package text

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// monospace is a typesetter with Chinese letters, an em each, that counts what it is asked.
type monospace struct{ asked int }

func (*monospace) Has(letter rune) bool { return unicode.Is(unicode.Han, letter) }

func (m *monospace) Ems(line string, _ Weight) float32 {
	m.asked++
	return float32(utf8.RuneCountInString(line))
}

func (*monospace) Paint(*image.RGBA, string, Weight, float32, color.NRGBA) {}

func useTypesetter(t *testing.T, typesetter Typesetter) {
	UseTypesetter(typesetter)
	t.Cleanup(func() { UseTypesetter(defaultTypesetter()) })
}

func TestAHostMeasuresForeignLinesOnlyAndEachOnce(t *testing.T) {
	host := &monospace{}
	useTypesetter(t, host)
	for range 3 {
		if own, other := Bold.Measure("Ґалина Ž"), Bold.Measure("Li 明"); own.Foreign || other != (Extent{4, true}) {
			t.Errorf("measured %v and %v", own, other)
		}
	}
	if host.asked != 1 {
		t.Errorf("the host was asked %d times", host.asked)
	}
}

func TestWithNoTypesetterAForeignLetterStillTakesRoom(t *testing.T) {
	useTypesetter(t, nil)
	if got := Regular.Measure("明"); got.Ems <= 0 || !got.Foreign || Printable("a明") != "a?" {
		t.Errorf("measured %v, and printed %q", got, Printable("a明"))
	}
}

func TestOnlyALetterThatNoFontHasPrintsAsAQuestionMark(t *testing.T) {
	useTypesetter(t, &monospace{})
	for line, want := range map[string]string{"Ava 🦫 明": "Ava ? 明", "A\u200Dva\uFE0F\x00": "Ava?", "明\u200C明": "明\u200C明"} {
		if got := Printable(line); got != want {
			t.Errorf("%q prints as %q, want %q", line, got, want)
		}
	}
}

func TestTheCacheKeepsWhatIsInUseAndForgetsTheRest(t *testing.T) {
	var c cache[int]
	computed := 0
	for i := range 5 * generation {
		c.get("in use", func(string) int { computed++; return 0 })
		c.get(fmt.Sprint(i), func(string) int { return 0 })
	}
	if size := len(c.recent) + len(c.older); computed != 1 || size > 2*generation {
		t.Errorf("computed %d times, and holds %d", computed, size)
	}
}

func TestASubsetHasItsLettersWholeAndNoOthers(t *testing.T) {
	for _, w := range []Weight{Regular, Bold} {
		whole, err := sfnt.Parse(w.file())
		if err != nil {
			t.Fatal(err)
		}
		subset, err := sfnt.Parse(w.Subset([]rune("ėЇ ")))
		if err != nil {
			t.Fatal(err)
		}
		outline := func(font *sfnt.Font, letter rune) sfnt.Segments {
			segments, err := font.LoadGlyph(nil, sfnt.GlyphIndex(w.Glyph(letter)), fixed.I(100), nil)
			if err != nil {
				t.Fatal(err)
			}
			return segments
		}
		for _, letter := range "ėЇ" {
			if got := outline(subset, letter); len(got) == 0 || !slices.Equal(got, outline(whole, letter)) {
				t.Errorf("%c is not as it was", letter)
			}
		}
		if len(outline(subset, 'x')) > 0 {
			t.Error("a letter is kept that nobody asked for")
		}
	}
}

func BenchmarkReadAndika(b *testing.B) {
	for b.Loop() {
		readAlphabet(Regular)
	}
}
