package screens

import (
	"math/rand/v2"
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

// sample is a class of made-up children.
func sample(n int) []profiles.Child {
	var children []profiles.Child
	for _, name := range []string{"Ana", "Ben", "Cleo", "Dov", "Eli", "Fay"}[:n] {
		children = append(children, profiles.Child{Name: name, Sample: true})
	}
	return children
}

// table is the game on screen, or nil.
func (t *tablet) table() *table {
	game, _ := t.app.screen.(*table)
	return game
}

func (t *tablet) at(stage flow.Stage) bool {
	return t.table() != nil && t.table().Frame().Stage == stage
}

// setUp goes from "who is playing" to the set-up of a table of children, and then beavers.
func (t *tablet) setUp(children []profiles.Child, beavers int) {
	t.tb.Helper()
	t.tapChild(children[0].Name)
	t.tap("play")
	for seat := 2; seat <= len(children)+beavers; seat++ {
		if seat == 2 {
			t.tap("seat/2")
		} else {
			t.tap("seat/new")
		}
		if seat <= len(children) {
			t.tapChild(children[seat-1].Name)
		} else {
			t.tap("beaver/" + scene.TargetID(levels[seat%len(levels)]))
		}
	}
}

// shorten makes the game that is being set up last so many rounds.
func (t *tablet) shorten(rounds int) {
	for t.app.screen.(*setup).rules.Length() > rounds {
		t.tap("rounds/fewer")
	}
}

// simulated is a simulated child: any glowing move will do, help is asked now and then, and some sums go wrong.
type simulated struct {
	*rand.Rand
	knows func(adding.Question) float64 // the chance of a right answer; nil for a child who guesses now and then
}

func newSimulated(seed uint64) simulated { return simulated{Rand: rand.New(rand.NewPCG(seed, 1))} }

func (c simulated) next(t *tablet) scene.TargetID {
	if run, ok := t.app.screen.(*practice); ok {
		return c.add(run.Frame())
	}
	f := t.table().Frame()
	switch {
	case f.Stage == flow.Adding:
		return c.add(t.table().Sums())
	case len(f.Offers) > 0 && c.IntN(6) == 0:
		return targetOf(f.Offers[c.IntN(len(f.Offers))])
	case slices.Contains(f.Choices, flow.Tap{On: flow.KnockButton}) && c.IntN(3) > 0:
		return "knock"
	case len(f.Choices) == 0:
		t.tb.Fatalf("nothing glows at %+v", f)
	}
	return targetOf(f.Choices[c.IntN(len(f.Choices))])
}

func (c simulated) add(f adding.Frame) scene.TargetID {
	switch {
	case c.knows != nil:
		return c.work(f)
	case len(f.Question.Open) > 0:
		return scene.Nth("choice", f.Question.Open[c.IntN(len(f.Question.Open))])
	case f.Stage == adding.Asking && f.Question.Typed == "" && c.IntN(5) == 0:
		return scene.Nth("key", c.IntN(10))
	case f.Stage == adding.Asking && f.Question.Typed != "" && !f.Question.Told() && c.IntN(3) == 0:
		return "key/enter"
	}
	return sums.TargetOf(f.Pointer)
}

// playUntil taps as the simulated child would, and calls done before each tap.
func (t *tablet) playUntil(child simulated, done func() bool) {
	t.tb.Helper()
	t.rest()
	for taps := 0; !done(); taps++ {
		if taps > 20_000 {
			t.tb.Fatal("the game does not get there")
		}
		t.tap(child.next(t))
	}
}

func (t *tablet) playTo(child simulated, stage flow.Stage) {
	t.tb.Helper()
	t.playUntil(child, func() bool { return t.at(stage) })
}

// savedAt is when the child's newest game was saved, or zero if they have none.
func (t *tablet) savedAt(child profiles.ChildID) time.Time {
	games, err := t.store.SavedGames(child)
	if t.must(err); len(games) == 0 {
		return time.Time{}
	}
	return games[0].At
}
