package flow

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// promptTurn offers the front child every legal move, and help.
func (r *round) promptTurn() prompt {
	view := r.rules.View(r.front)
	p := r.promptMoves(view, view.Legal, func(move rules.Move) { r.consider(view, move) })
	advice := tutor.Suggest(view, r.frontChild().memory)
	coaching := lead{Line{Sentence: advice.Why}, r.nextTap(advice.Move)}
	if r.manner.guided {
		p.later = coaching
	} else if !r.at(r.front).GrownUp {
		r.offerHelp(&p, view)
	}
	switch doubted := r.turn.doubted; {
	case r.turn.coach:
		p.lead(coaching)
		if p.about == (rules.Place{}) {
			p.about = advice.About
		}
	case doubted.Verb != "" && r.isOneTapAway(doubted):
		p.lead(lead{Speech: Line{Sentence: tutor.Doubt(view, r.frontChild().memory, doubted)}})
		p.about, p.later = doubted.Place(), coaching
	}
	return p
}

// signpost answers a tap on the discard pile, which may mean "put my card here" or "I want that one", and so is no move.
// It shows where a card is let go, and goes back to the question before that looks like advice.
func (r *round) signpost(p prompt) prompt {
	if !p.has(away) {
		return p
	}
	p.offer(discards, true, func() {
		r.turn.strayed, r.turn.coach, r.turn.doubted = true, false, rules.Move{}
		r.show.sounds(cue.Tap)
		r.endPrivacy()
	})
	if r.turn.strayed && !r.turn.coach && r.turn.doubted.Verb == "" && r.turn.picked == 0 {
		question := lead{Speech: p.line}
		p.lead(lead{harmless("table.let-go-there"), away})
		p.later = question
	}
	return p
}

// isOneTapAway reports whether a trade is still lined up, and was not taken back.
func (r *round) isOneTapAway(trade rules.Move) bool {
	return trade.Verb == rules.Keep || r.turn.lifted || r.turn.picked == trade.Slot
}

// closeness is how closely the guide follows the front child.
func (r *round) closeness() tutor.Closeness {
	if r.manner.guided {
		return tutor.GuideEncourages
	}
	return r.frontChild().guide
}

// consider makes the child's move, but first asks about a poor one.
// Where others listen the guide keeps quiet, since its words name cards.
func (r *round) consider(view rules.View, move rules.Move) {
	c, speaks := r.frontChild(), !r.shared()
	if speaks && r.closeness() >= tutor.GuideWatches && r.turn.doubted != move && tutor.Doubt(view, c.memory, move).Phrase != "" {
		r.turn.doubted, r.turn.coach = move, false
		c.spoil(move.Place())
		r.show.sounds(cue.Tap)
		return
	}
	praise := tutor.Compliment(view, c.memory, move)
	r.play(move)
	if speaks && r.closeness() >= tutor.GuideEncourages {
		r.praise(praise, move)
	}
}

// praise cheers a move that was just made. After the round's last, the cards that are turned up say it better.
func (r *round) praise(words tutor.Sentence, move rules.Move) {
	if words.Phrase != "" && r.view.Turn != 0 {
		r.show.queue(beat{board: r.board(), line: Line{Sentence: words}, sound: cue.Right, cheer: cardAt(move.Place()), lasts: aTalk})
	}
}

// introRounds gives a button that was not tried a second showing, since a round may end after one turn.
const introRounds = 2

// offerHelp adds the coach's and the hint's buttons to a decision, and has the guide point them out.
func (r *round) offerHelp(p *prompt, view rules.View) {
	c, coach, hint := r.frontChild(), Tap{On: CoachButton}, Tap{On: HintButton}
	p.offer(coach, true, func() {
		r.turn.coach, c.knowsCoach = !r.turn.coach, true
		c.spoil(c.hidden) // its reasons name cards
		r.endPrivacy()
	})
	canRemind := len(r.known(r.front)) > 0
	if canRemind {
		p.offer(hint, true, r.remind)
	}
	if c.guide >= tutor.GuideEncourages {
		p.later = lead{harmless("guide.offer"), coach}
	}
	if c.guide < tutor.GuideIntroduces || r.shared() || view.Round > introRounds || view.Phase != rules.Choosing || view.Knocker != 0 || r.turn.lifted {
		return
	}
	// One button a turn, and neither stands in the way of a move.
	switch turnsHad := view.Turns / view.Setup.Players; {
	case turnsHad == 0 && !c.knowsCoach:
		p.lead(lead{line("guide.meet-coach"), coach})
	case turnsHad == 1 && !c.knowsHint && canRemind:
		p.lead(lead{line("guide.meet-hint"), hint})
	}
}
