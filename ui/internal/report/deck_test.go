package report

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
)

func deckIn(t *testing.T, tag locales.Tag, size profiles.Paper) []marks {
	t.Helper()
	return printedPages(t, Export{Words: locales.For(tag), Paper: size, Now: time.Now()}, "deck")
}

func TestThePrintedDeckIsTheSixtySixCardsAndADropForEachPoint(t *testing.T) {
	want := map[string]int{"0": 4, "1": 4, "2": 4, "3": 4, "4": 4, "5": 4, "6": 4, "7": 4, "8": 4, "9": 9, "Swap": 9, "Peek": 7, "Draw Twice": 5}
	for _, size := range []profiles.Paper{profiles.A4, profiles.Letter} {
		pages, got := deckIn(t, locales.English, size), map[string]int{}
		wantText(t, pages[0].words(), "pages 3 to 10", "page 11")
		if len(pages) != 11 || pages[10].words() != "" {
			t.Fatalf("%d pages, and the last is not the backs alone", len(pages))
		}
		for _, page := range pages[2:10] {
			for _, frame := range page.frames(54.9, 55.1) { // 4 mm inside a card of 63
				card := page.where(frame.holds)
				name := card.where(func(m mark) bool { return want[m.text] > 0 })[0].text
				got[name]++
				drops := card.where(func(m mark) bool { return m.filled })
				if len(name) == 1 && len(drops) != int(name[0]-'0') {
					t.Errorf("a %s has %d drops", name, len(drops))
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("on %s the cards are %v", size, got)
		}
	}
}

func TestTheDecksWordsAreWholeAndLargeEnoughInEveryLanguage(t *testing.T) {
	const smallest = 7
	for _, tag := range locales.Tags() {
		pages := deckIn(t, tag, profiles.Letter) // the shorter paper
		for _, m := range slices.Concat(pages...) {
			if m.text != "" && m.size < smallest || messageID.MatchString(m.text) {
				t.Errorf("%s: %q is set in %g points", tag, m.text, m.size)
			}
		}
		if locales.For(tag).RightToLeft() {
			continue // its lines are pictures, which have no words to read back
		}
		squeezed := strings.NewReplacer(" ", "", "\u00a0", "")
		for _, rule := range []locales.ID{"deck.goal", "deck.deal", "deck.take", "deck.draw", "deck.special", "deck.twice", "deck.knock", "deck.count"} {
			wantText(t, squeezed.Replace(pages[0].words()), squeezed.Replace(locales.For(tag).Say(rule)))
		}
	}
}
