package flow

import (
	"slices"
	"time"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/sound/cue"
)

// aGlance is the least time for which a held card shows, so that a quick tap is a look too.
const aGlance = 1400 * time.Millisecond

// glance is a private card that shows at its owner's place, while the others watch the table.
type glance struct {
	spot Tap
	held bool // by a finger, or by a key until it is pressed again
	key  bool // no finger has come to cover it
	left time.Duration
}

// shields reports whether the front seat sees its private cards by holding them, with no curtain.
func (t *table) shields() bool { return t.shared() && !t.at(t.front).Curtain }

func (t *table) glanceAt(spot Tap) int {
	return slices.IndexFunc(t.turn.glances, func(g glance) bool { return g.spot == spot })
}

func (t *table) glancing(spot Tap) bool { return t.glanceAt(spot) >= 0 }

func (t *table) showsByKey() bool {
	return slices.ContainsFunc(t.turn.glances, func(g glance) bool { return g.key })
}

// glanceFades reports whether time has still to pass for a glance.
func (t *table) glanceFades() bool {
	return slices.ContainsFunc(t.turn.glances, func(g glance) bool { return g.left > 0 })
}

// offerGlance lets a finger hold a card to see it. A key cannot hold, so it shows the card and hides it again.
func (r *round) offerGlance(p *prompt, spot Tap, calm bool) {
	p.holds = append(p.holds, spot)
	p.offer(spot, calm, func() {
		if r.glancing(spot) {
			r.endGlance(spot)
		} else {
			r.startGlance(glance{spot: spot, held: true, key: true})
		}
	})
}

func (r *round) startGlance(g glance) {
	if i := r.glanceAt(g.spot); i >= 0 {
		r.turn.glances[i].held, r.turn.glances[i].key = true, false
		return
	}
	r.turn.glances = append(r.turn.glances, g)
	r.turn.seen = r.turn.seen || g.spot == heldCard
	r.show.sounds(cue.Flip)
}

// endGlance turns the card down. A look at a card in the hand is never offered again.
func (r *round) endGlance(spot Tap) {
	r.turn.glances = slices.DeleteFunc(r.turn.glances, func(g glance) bool { return g.spot == spot })
	if spot.On == HandCard {
		r.looks = slices.DeleteFunc(r.looks, func(p rules.Place) bool { return p == spot.Place })
		r.gate.Close()
	}
}

// fadeGlances lets time pass, and ends the glances that nothing holds any more.
func (r *round) fadeGlances(elapsed time.Duration) {
	for i := len(r.turn.glances) - 1; i >= 0; i-- {
		g := &r.turn.glances[i]
		if g.left -= elapsed; g.left <= 0 && !g.held {
			r.endGlance(g.spot)
		}
	}
}

// Hold answers a finger that lands on a private card, or lifts from it.
func (g *Game) Hold(spot Tap, held bool) {
	switch i := g.glanceAt(spot); {
	case !held && i >= 0:
		g.turn.glances[i].held = false
		g.fadeGlances(0)
	case held && !g.carrying() && slices.Contains(g.prompt(g.state()).holds, spot):
		g.startGlance(glance{spot: spot, held: true, left: aGlance})
	}
	g.proceed()
}

// promptGlances offers the front seat's looks, to be held.
func (r *round) promptGlances() prompt {
	p := prompt{line: line("table.hold-peek"), byKey: line("table.tap-to-see")}
	if r.view.Turns == 0 && r.view.Phase == rules.Choosing {
		p.line, p.byKey = line("table.hold-outer"), line("table.look")
	}
	if r.showsByKey() {
		p.line, p.byKey = line("table.remember"), Line{}
	}
	for _, place := range r.looks {
		if place.Seat == r.front {
			r.offerGlance(&p, cardAt(place), false)
		}
	}
	return p
}

// shield keeps the drawn card out of a prompt that everyone sees and hears. Its moves wait until its owner has looked.
func (r *round) shield(p prompt) prompt {
	switch {
	case !r.shields() || r.turn.private || r.view.Phase != rules.Holding:
		return p
	case !r.turn.seen:
		p = prompt{line: line("table.hold-new"), byKey: line("table.tap-to-see")}
	default:
		p.line = r.cardlessLine()
	}
	r.offerGlance(&p, heldCard, r.turn.seen)
	return p
}

// cardlessLine is the choice about a drawn card, in words that are the same for every card.
func (r *round) cardlessLine() Line {
	if r.turn.picked != 0 {
		return harmless("table.swap-theirs")
	}
	return harmless("table.use-or-not")
}

// aloud is what the others may hear of a line behind the curtain.
func (r *round) aloud(now state, p prompt) Line {
	switch {
	case now != choosingMove:
		return Line{}
	case r.turn.coach && p.paw.On != Nothing:
		return harmless("table.follow-paw")
	case r.view.Phase == rules.Holding:
		return r.cardlessLine()
	}
	return Line{}
}

// fillShared says whose turn begins, and which cards are for their owner's eyes.
func (r *round) fillShared(f *Frame, now state, p prompt) {
	for _, g := range r.turn.glances {
		f.Glanced, f.Paw, f.later = append(f.Glanced, g.spot), Tap{}, lead{}
		if !g.key {
			f.Covered = append(f.Covered, g.spot)
		}
	}
	if f.Private {
		f.Aloud = r.aloud(now, p)
		return
	}
	begins := now == choosingMove && r.view.Phase == rules.Choosing && !r.turn.lifted && !r.turn.begun
	firstLooks := now == looking && r.view.Turns == 0 && r.view.Phase == rules.Choosing
	f.Calls = r.shared() && (begins || firstLooks && !r.showsByKey())
}

// holder is the seat at whose place a card in the paw lies, or 0 for the middle of the table.
func (t *table) holder(turn rules.Seat) rules.Seat {
	if turn == 0 || !t.shared() || t.isBeaver(turn) || t.at(turn).Curtain {
		return 0
	}
	return turn
}
