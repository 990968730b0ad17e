package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// choice is a tap and what it does.
type choice struct {
	Tap
	do   func()
	calm bool
}

// prompt is what the front child is asked, and may answer.
type prompt struct {
	line    Line
	choices []choice
	paw     Tap
	about   rules.Place
}

func (p *prompt) offer(tap Tap, calm bool, do func()) {
	if !slices.ContainsFunc(p.choices, func(c choice) bool { return c.Tap == tap }) {
		p.choices = append(p.choices, choice{tap, do, calm})
	}
}

// onward is a prompt with one way on.
func onward(say Line, do func()) prompt {
	return prompt{line: say, choices: []choice{{Tap: Tap{On: Onward}, do: do}}}
}

func (g *Game) prompt() prompt {
	switch stage := g.stage(); {
	case stage == Finished || stage == Adding:
		return prompt{}
	case stage == AtSheet:
		return onward(line("sheet.least"), g.leaveSheet)
	case stage == Curtain:
		return onward(Line{Sentence: tutor.Say("table.curtain"), Seat: g.front}, g.raiseCurtain)
	case len(g.looks) > 0:
		return g.promptLooks()
	case g.turn.asking.open:
		return g.promptRecall()
	case g.lesson.scripted():
		return g.promptStep()
	case g.view.Turn != g.front:
		return prompt{}
	}
	view := g.rules.View(g.front)
	p := g.promptMoves(view, view.Legal, g.play)
	g.offerHelp(&p, view)
	return p
}

// promptMoves turns moves into taps. A take and a swap need two each.
func (g *Game) promptMoves(view rules.View, moves []rules.Move, play func(rules.Move)) prompt {
	p := prompt{line: g.turnLine(view)}
	for _, move := range moves {
		switch tap := g.nextTap(move); {
		case move.Verb == rules.Take && !g.turn.lifted:
			p.offer(tap, false, func() { g.liftDiscard(true) })
		case move.Verb == rules.Draw && g.turn.lifted:
			p.offer(tap, true, func() { g.liftDiscard(false) })
		case move.Verb == rules.UseSwap && g.turn.picked != move.Slot:
			p.offer(tap, g.turn.picked != 0, func() { g.turn.picked = move.Slot; g.sounds(cue.Tap) })
		default:
			p.offer(tap, move.Verb == rules.Discard && g.turn.picked != 0, func() { play(move) })
		}
	}
	if g.turn.picked != 0 {
		p.about = rules.Place{Seat: g.front, Slot: g.turn.picked}
	}
	if g.turn.private && view.Phase == rules.Holding {
		p.offer(paw, true, g.lowerCurtain)
	}
	return p
}

// nextTap is the tap that leads towards a move from here.
func (g *Game) nextTap(move rules.Move) Tap {
	switch verb := move.Verb; {
	case verb == rules.Knock:
		return Tap{On: KnockButton}
	case verb == rules.Pass:
		return Tap{On: Onward}
	case verb == rules.Discard, verb == rules.Take && !g.turn.lifted, verb == rules.Draw && g.turn.lifted:
		return discards
	case verb == rules.Draw, verb == rules.UseTwice:
		return pile
	case verb == rules.UseSwap && g.turn.picked == move.Slot:
		return cardAt(move.Other)
	}
	return cardAt(move.Place())
}

func (g *Game) liftDiscard(lift bool) {
	move := trip{discards, paw, g.view.Discard()}
	if !lift {
		move.from, move.to = move.to, move.from
	}
	g.fly(g.board(), beat{sound: cue.Deal, lasts: aFlip}, move)
	g.turn.lifted = lift
}

func (g *Game) turnLine(view rules.View) Line {
	number := func(phrase tutor.Phrase, card rules.Card) Line {
		return Line{Sentence: tutor.Say(phrase).With("card", card.Value())}
	}
	canTake := slices.ContainsFunc(view.Legal, func(m rules.Move) bool { return m.Verb == rules.Take })
	switch {
	case view.Phase == rules.Ending:
		return line("table.knock-or-not")
	case g.turn.lifted:
		return number("table.where", view.Discard())
	case canTake && view.Knocker != 0:
		return number("table.last-take-or-draw", view.Discard())
	case canTake:
		return number("table.take-or-draw", view.Discard())
	case view.Phase == rules.Choosing:
		return line("table.draw")
	case view.Held == rules.Peek:
		return line("table.peek")
	case view.Held == rules.DrawTwice:
		return line("table.twice")
	case view.Held == rules.Swap && g.turn.picked == 0:
		return line("table.swap-mine")
	case view.Held == rules.Swap:
		return line("table.swap-theirs")
	case view.Spare:
		return number("table.keep-or-again", view.Held)
	}
	return number("table.keep-or-not", view.Held)
}
