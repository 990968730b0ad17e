package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/sound/cue"
)

// A drag is made of the prompt's own taps, so it can do nothing that taps cannot.

// carry is a card under a finger.
type carry struct {
	spot Tap    // where it belongs meanwhile
	home Tap    // where it was picked up
	undo func() // takes back the tap that picking it up made, if any
}

// landing is a place for a carried card, and the taps that putting it there stands for.
type landing struct {
	onto Tap
	taps []Tap
	calm bool
}

func (t *table) carrying() bool { return t.turn.carry.spot.On != Nothing }

func (t *table) isOwn(spot Tap) bool { return spot.On == HandCard && spot.Place.Seat == t.front }

// movable lists the cards that a finger may pick up, given the prompt.
func (r *round) movable(p prompt) []Tap {
	if r.view.Turn != r.front || len(r.looks) > 0 || r.turn.recall.open {
		return nil
	}
	var spots []Tap
	add := func(spot, tap Tap) {
		if p.has(tap) && !slices.Contains(spots, spot) {
			spots = append(spots, spot)
		}
	}
	if p.glows(discards) { // also where a lesson says to try a special, which then stays
		add(discards, discards)
	}
	for _, move := range r.rules.View(r.front).Legal {
		switch tap := r.nextTap(move); {
		case move.Verb == rules.Knock || move.Verb == rules.Pass:
		case move.Verb == rules.Discard:
			add(heldCard, tap)
			add(heldCard, heldCard)
		case r.turn.lifted:
			add(heldCard, tap)
		case move.Verb == rules.UseSwap && r.turn.picked == move.Slot:
			add(cardAt(move.Place()), tap)
			fallthrough
		case move.Verb == rules.UseSwap:
			add(cardAt(move.Other), tap)
			fallthrough
		default:
			add(tap, tap)
		}
	}
	return spots
}

// swapping reports whether the front seat holds a Swap.
func (r *round) swapping() bool { return r.rules.View(r.front).Held == rules.Swap }

// landings lists where the carried card may go, given the prompt.
func (r *round) landings(p prompt) []landing {
	var all []landing
	from := r.turn.carry.spot
	switch {
	case from == pile:
		all = append(all, landing{onto: heldCard, taps: []Tap{pile}})
		for slot := rules.Slot(1); slot <= rules.Slots; slot++ {
			all = append(all, landing{onto: cardAt(rules.Place{Seat: r.front, Slot: slot}), taps: []Tap{pile}})
		}
	case from == heldCard:
		for _, c := range p.choices {
			if c.On == HandCard || c.Tap == away || c.Tap == pile && !r.turn.lifted {
				all = append(all, landing{c.Tap, []Tap{c.Tap}, c.calm})
			}
		}
		if r.turn.lifted {
			all = append(all, landing{onto: heldCard, calm: true})
		} else if p.has(away) {
			all = append(all, landing{discards, []Tap{away}, true})
		}
	case r.swapping():
		all = r.swapLandings(p, from)
	default: // the old card goes out, as the new one would push it
		all = []landing{{onto: heldCard, taps: []Tap{from}}, {discards, []Tap{from}, true}}
	}
	return all
}

// swapLandings lets either card of a swap be carried to the other.
func (r *round) swapLandings(p prompt, from Tap) []landing {
	var all []landing
	for _, move := range r.rules.View(r.front).Legal {
		mine, theirs := cardAt(move.Place()), cardAt(move.Other)
		switch picked := r.turn.picked == move.Slot; {
		case move.Verb != rules.UseSwap:
		case from == mine && picked:
			all = append(all, landing{theirs, []Tap{theirs}, !p.glows(theirs)})
		case from == theirs && picked:
			all = append(all, landing{onto: mine, taps: []Tap{theirs}})
		case from == theirs:
			all = append(all, landing{mine, []Tap{mine, theirs}, !p.glows(mine)})
		}
	}
	return all
}

// PickUp puts a card under a finger. The discard is thereby lifted, and a card to swap picked.
func (g *Game) PickUp(spot Tap) {
	if g.Busy() || g.carrying() || !slices.Contains(g.movable(g.prompt(g.state())), spot) {
		return
	}
	c, picked := carry{spot: spot, home: spot, undo: func() {}}, g.turn.picked
	switch {
	case spot == discards:
		if g.Tap(spot); !g.turn.lifted {
			return
		}
		g.show.stop()
		c.spot, c.undo = heldCard, func() { g.turn.lifted = false }
	case g.isOwn(spot) && g.swapping() && picked != spot.Place.Slot:
		if g.Tap(spot); g.turn.picked == picked {
			return
		}
		c.undo = func() { g.turn.picked = picked }
	}
	g.turn.carry, g.turn.glances = c, nil // a card that crosses the table is shielded by no hand
	g.turn.begun = true
	g.show.sounds(cue.Deal)
}

func (g *Game) landingAt(onto Tap) (landing, bool) {
	if g.carrying() {
		for _, l := range g.landings(g.prompt(g.state())) {
			if l.onto == onto {
				return l, true
			}
		}
	}
	return landing{}, false
}

// Drop lets go of the carried card. Where it may not land, it glides back.
func (g *Game) Drop(onto Tap) {
	if !g.carrying() {
		return
	}
	c := g.turn.carry
	l, lands := g.landingAt(onto)
	if !lands {
		g.PutBack()
		board := g.board()
		g.show.fly(board, beat{line: g.Frame().Speech, lasts: aFlip}, trip{c.home, c.home, board.faceAt(c.home)})
		g.show.fromFinger(c.home)
		return
	}
	g.turn.carry = carry{}
	for _, tap := range l.taps {
		g.Tap(tap)
	}
	g.show.fromFinger(c.spot)
}

// PutBack returns the carried card at once, as if it had never been picked up.
func (g *Game) PutBack() {
	if g.carrying() {
		g.turn.carry.undo()
		g.turn.carry = carry{}
	}
}

// fillCarry says what can be picked up. Under a finger, only the places to land answer.
func (r *round) fillCarry(f *Frame, p prompt) {
	if !r.carrying() {
		f.Movable = r.movable(p)
		return
	}
	f.Carried, f.Movable = r.turn.carry.spot, []Tap{r.turn.carry.home}
	f.Choices, f.Offers, f.Holdable = nil, nil, nil
	landings := r.landings(p)
	for _, l := range landings {
		if l.calm {
			f.Offers = append(f.Offers, l.onto)
		} else {
			f.Choices = append(f.Choices, l.onto)
		}
	}
	f.Paw, f.later.Paw = landingFor(f.Paw, landings), landingFor(f.later.Paw, landings)
}

// landingFor is where to drop the carried card in place of a tap, if anywhere.
func landingFor(tap Tap, landings []landing) Tap {
	for _, l := range landings {
		if slices.Contains(l.taps, tap) {
			return l.onto
		}
	}
	return Tap{}
}

// fromFinger makes the next flight from a spot start where the finger let go.
func (a *animator) fromFinger(spot Tap) {
	for _, b := range a.beats {
		if i := slices.IndexFunc(b.flights, func(f Flight) bool { return f.From == spot }); i >= 0 {
			b.flights[i].Dropped = true
			return
		}
	}
}
