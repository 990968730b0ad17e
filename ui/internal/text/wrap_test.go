package text

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// asWideAs is a column that a line just fits.
func asWideAs(line string) Column { return Column{Width: Regular.Ems(line), Size: 1} }

func TestLinesBreakWhereUnicodeAllows(t *testing.T) {
	useTypesetter(t, &monospace{})
	for _, c := range []struct {
		text, room string
		want       []string
	}{
		{"", "a", nil},
		{"  Take the  card ", "Take the", []string{"Take the", "card"}},
		{"Anna-Maria", "Anna-Mar", []string{"Anna-", "Maria"}},
		{"王小明和李华", "王小明和", []string{"王小明和", "李华"}},
		{"你好。再见", "你好", []string{"你", "好。", "再见"}},
		{"Tu es là ?", "Tu es là", []string{"Tu es", "là ?"}},
		{"is 8\u00A0+\u00A05", "is 8 +", []string{"is", "8\u00A0+\u00A05"}},
		{"one\r\ntwo\n\nsix", "one two six ten", []string{"one", "two", "six"}},
		{"a Zehnerübergang b", "Zehner", []string{"a", "Zehnerübergang", "b"}},
	} {
		if got := asWideAs(c.room).Wrap(c.text); !slices.Equal(got, c.want) {
			t.Errorf("%q wrapped as %q, want %q", c.text, got, c.want)
		}
	}
}

func TestTheLastLineAllowedHoldsTheRestAsItWasWritten(t *testing.T) {
	if got := asWideAs("Anna-").WrapTo(2, "Jo Anna-Maria\nLee"); !slices.Equal(got, []string{"Jo", "Anna-Maria Lee"}) {
		t.Errorf("got %q", got)
	}
}

func TestAWindowsPathBreaksAfterABackslash(t *testing.T) {
	column := asWideAs(`C:\Users\Tea`)
	column.Anywhere = true
	if got := column.Wrap(`C:\Users\Teacher\1a`); !slices.Equal(got, []string{`C:\Users\`, `Teacher\1a`}) {
		t.Errorf("got %q", got)
	}
}

func TestWrappingAnywhereLosesNothingAndEveryLineFits(t *testing.T) {
	useTypesetter(t, &monospace{})
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "WW", "é", "e\u0301", " ", "\n", "\r", "\t", "-", "/", `\`, "明", "\u00A0", "?", "\xFF"}
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for range 2000 {
		text := ""
		for range random.IntN(30) {
			text += pieces[random.IntN(len(pieces))]
		}
		column := Column{Width: 3 + 6*random.Float32(), Size: 1, Anywhere: true}
		lines := column.Wrap(text)
		if squeezed(strings.Join(lines, "")) != squeezed(text) || slices.ContainsFunc(lines, func(line string) bool {
			return !column.Fits(line) || line == "" || strings.Contains(line, "\n")
		}) {
			t.Fatalf("%q wrapped as %q in %g ems", text, lines, column.Width)
		}
	}
}

func TestCuttingKeepsALetterWithItsAccents(t *testing.T) {
	const name = "Zoe\u0308 Marie"
	for got, want := range map[string]string{
		asWideAs(name).Cut(name):     name,
		asWideAs("Zoe M…").Cut(name): "Zoe\u0308 M…",
		Column{Size: 1}.Cut(name):    "…",
		Shorten(name, 3):             "Zoe\u0308…",
		Shorten("Zoe\u0308", 3):      "Zoe\u0308",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkWrapASentence(b *testing.B) {
	column := asWideAs("Take the 2, or draw a card")
	for b.Loop() {
		column.Wrap("Take the 2, or draw a card from the pile and see what it is.")
	}
}
