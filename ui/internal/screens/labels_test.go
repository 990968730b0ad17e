package screens

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// dealt is a game against one beaver, with every memory mark, whose deck was put in order before the first look.
func dealt(t *testing.T, seed uint64, order func(deck []string)) *tablet {
	tab := newTablet(t)
	tab.seed = seed
	ana := tab.enrol(profiles.Child{Name: "Ana", Guidance: tutor.Guidance{Memory: tutor.FixedRung{Fixed: true, Rung: tutor.TopRung}}})
	tab.setUp(ana, 1)
	tab.tap("start", "back")
	games, err := tab.store.SavedGames(ana[0].ID)
	tab.must(err)
	var state map[string]any
	tab.must(json.Unmarshal(games[0].State, &state))
	header, deal, _ := strings.Cut(state["record"].(string), "\ndeal ")
	deck := strings.Fields(deal)
	order(deck)
	state["record"] = header + "\ndeal " + strings.Join(deck, " ") + "\n"
	games[0].State, err = json.Marshal(state)
	tab.must(err)
	tab.must(tab.store.Commit(profiles.Change{Save: &games[0]}))
	tab.restart()
	tab.tap("child/0", "resume/0")
	return tab
}

// bringToTop makes the deck begin with these cards: two hands, the discard and the draws.
func bringToTop(cards string) func([]string) {
	return func(deck []string) {
		for i, card := range strings.Fields(cards) {
			from := i + slices.Index(deck[i:], card)
			deck[i], deck[from] = deck[from], deck[i]
		}
	}
}

func told(s *scene.Scene) []string { return append(scenetest.Labels(s), s.News) }

func TestNoLabelChangesWhenTheHiddenCardsAreReshuffled(t *testing.T) {
	t.Parallel()
	reshuffle := func(deck []string) { // both players' inner cards go to the bottom of the pile
		for i, inner := range []int{1, 2, rules.Slots + 1, rules.Slots + 2} {
			deck[inner], deck[len(deck)-1-i] = deck[len(deck)-1-i], deck[inner]
		}
	}
	compared := 0
	for seed := range uint64(8) {
		var films [2][]*scene.Scene
		for i, order := range []func([]string){func([]string) {}, reshuffle} {
			tab := dealt(t, seed*100, order)
			tab.watch = func(s *scene.Scene) { films[i] = append(films[i], s) }
			tab.playTo(newSimulated(seed), flow.Adding)
		}
		// Until one of those cards is seen, the two games look alike.
		for i := 0; i < min(len(films[0]), len(films[1])) && slices.Equal(films[0][i].Sprites, films[1][i].Sprites); i++ {
			if one, other := told(films[0][i]), told(films[1][i]); !slices.Equal(one, other) {
				t.Fatalf("seed %d: the same picture reads\n%q and\n%q", seed, one, other)
			}
			compared++
		}
	}
	if compared < 200 {
		t.Errorf("only %d frames were compared", compared)
	}
}

func (t *tablet) hears(labels ...string) {
	t.tb.Helper()
	for _, label := range labels {
		if all := scenetest.Labels(t.app.shown); !slices.Contains(all, label) {
			t.tb.Fatalf("%q is not among %q", label, all)
		}
	}
}

// tapGlowing taps by label alone, as with a screen reader.
func (t *tablet) tapGlowing(labels ...string) {
	t.tb.Helper()
	for _, label := range labels {
		s := t.rest()
		i := slices.IndexFunc(s.Targets, func(target scene.Target) bool { return target.Label == label && target.Glows })
		if i < 0 {
			t.tb.Fatalf("%q does not glow among %q", label, scenetest.Labels(s))
		}
		t.tap(s.Targets[i].ID)
	}
}

func TestATurnCanBePlayedByLabelsAlone(t *testing.T) {
	t.Parallel()
	tab := dealt(t, 0, bringToTop("8 1 2 3  4 4 4 5  7 0 9"))
	tab.hears("Round 1 of 4", "Your card 2: face down", "Bruno’s card 1: face down", "Discard pile: 7")
	tab.tapGlowing("Your card 1: face down", "Your card 1: 8", "Your card 4: face down", "Your card 4: 3")
	tab.hears("Whose turn: Ana", "Your card 1: face down, marked 8")
	if inner, _ := tab.app.shown.Find("card/1/2"); inner.Glows {
		t.Error("a card that is no move glows")
	}
	tab.tapGlowing("Draw pile: face down")
	tab.hears("New card: 0", "Let it go", "Discard pile: 7")
	var heard []string
	tab.watch = func(s *scene.Scene) { heard = append(heard, told(s)...) }
	tab.tapGlowing("Your card 1: face down, marked 8")
	for _, want := range []string{"New card goes to: Your card 1.", "Discard pile: 8", "Whose turn: Bruno"} {
		if !strings.Contains(strings.Join(heard, "|"), want) {
			t.Errorf("%q was not told", want)
		}
	}
}

func TestEveryMoveOfAGameGlowsAndTheSheetCanBeRead(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.setUp(tab.enrol(sample(2)...), 1)
	tab.tap("start")
	tab.playUntil(newSimulated(3), func() bool {
		if f := tab.table().Frame(); f.Stage == flow.AtTable {
			for _, target := range tab.app.shown.Targets {
				isMove := slices.ContainsFunc(f.Choices, func(tap flow.Tap) bool { return targetOf(tap) == target.ID })
				if target.Glows != isMove {
					t.Fatalf("%s: glows %t, is a move %t", target.ID, target.Glows, isMove)
				}
			}
		}
		return tab.at(flow.AtSheet)
	})
	totals := tab.table().Frame().Sheet.Totals
	for i, name := range []string{"Ana", "Ben"} {
		score := fmt.Sprintf("%s: %d", name, totals[i])
		if totals[i] == slices.Min(totals) {
			score += ", with the crown"
		}
		tab.hears(score)
	}
}

func TestANamelessChildIsCalledByTheirAnimal(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.enrol(profiles.Child{}, profiles.Child{})
	tab.hears("Fox", "Frog")
}

func TestASwipeTurnsTheRollAndTheBook(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	children := sample(6)
	for i := range children {
		children[i].Class = []string{"1a", "1b", "1c"}[i%3]
	}
	tab.enrol(children...)
	swipe := func(by float32) {
		tab.app.Point(scene.Pointer{Phase: scene.PointerDown, At: scene.Point{X: 640, Y: 400}})
		tab.app.Point(scene.Pointer{Phase: scene.PointerUp, At: scene.Point{X: 640 + by, Y: 400}})
		tab.draw()
	}
	swipe(-300)
	tab.mustRead("Ben")
	swipe(300)
	tab.mustRead("Ana")
	tab.tap("guest", "learn", "book")
	swipe(-300)
	tab.mustRead("Look at your two outer cards")
}
