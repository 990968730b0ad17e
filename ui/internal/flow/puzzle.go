package flow

import (
	"slices"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/sound/cue"
)

// Puzzling is how a puzzle stands.
type Puzzling struct {
	tutor.Puzzle                     // Worked once help has been given
	Offer        rules.Card          // the discard at the start
	Tried        *tutor.PuzzleAnswer // the last answer, if any
	Logs         int                 // that were earned, once they are stored
}

// puzzle is the director of a tutor.Puzzle. It is a lesson whose last step takes any answer, and tells what comes of it.
type puzzle struct {
	lesson
	Puzzling
	played timePlayed

	missed   []rules.Move
	helped   bool // before the first try
	pointing bool // the paw shows the answer
}

// NewPuzzle deals a puzzle to a child. It is never saved: one that is left is forgotten.
func NewPuzzle(dealt tutor.Puzzle, pupil commit.ChildID, world World) (*Game, error) {
	p := &puzzle{lesson: lesson{Lesson: dealt.Lesson}, Puzzling: Puzzling{Puzzle: dealt}}
	g := newGame("", p, world)
	if err := g.startRigged(dealt.Lesson, pupil, world); err != nil {
		return nil, err
	}
	g.open, g.show.open = true, true
	p.hurry(&g.round)
	p.Offer = g.view.Discard()
	g.show.stop()
	g.show.showDeal(g.board())
	g.gate.Unsaved() // there is nothing to store yet
	g.gate.Saved()
	p.played.until(g.gate.Stamp().At)
	return g, nil
}

// Puzzle returns the puzzle that is being played, if any.
func (g *Game) Puzzle() (Puzzling, bool) {
	if p, ok := g.director.(*puzzle); ok {
		return p.Puzzling, true
	}
	return Puzzling{}, false
}

func (p *puzzle) manner() manner                 { return manner{guided: true, skipsLooks: true, unsaved: true} }
func (p *puzzle) leading() (script, bool)        { return p, true }
func (p *puzzle) proceed(*round) bool            { return false }
func (p *puzzle) nudge(*round, Tap)              {}
func (p *puzzle) conclude(*round, time.Duration) {} // the right answer has stored it all

// solved reports whether the right move has been made. The last step then waits for a tap to go on.
func (p *puzzle) solved() bool { return p.Tried != nil && p.Tried.Right }

func (p *puzzle) prompt(r *round) prompt {
	if p.solved() {
		return onward(Line{Sentence: p.Tried.Why}, func() { p.step++ })
	}
	ask := prompt{line: Line{Sentence: p.Ask}}
	if p.Worked && (p.helped || len(p.missed) > 0) {
		ask.line.Sentence = p.Hint
	}
	for _, answer := range p.Answers {
		tap := cardAt(answer.Move.Place()) // a take needs no tap on the discard first
		if answer.Move.Verb != rules.Take {
			tap = r.nextTap(answer.Move)
		}
		ask.offer(tap, false, func() { p.try(r, answer) })
		if answer.Right && p.pointing {
			ask.line, ask.paw, ask.about = line("puzzle.follow-paw"), tap, tap.Place
		}
		if answer.Move.Verb == rules.Take {
			ask.offer(discards, true, func() { r.liftDiscard(!r.turn.lifted) })
		}
	}
	if r.turn.lifted {
		ask.offer(heldCard, true, func() { r.liftDiscard(false) })
	}
	if coach := (Tap{On: CoachButton}); !p.Worked || len(p.missed) > 0 && !p.pointing {
		ask.offer(coach, true, func() {
			p.helped = p.helped || len(p.missed) == 0
			p.helpMore()
			r.show.sounds(cue.Tap)
		})
	}
	return ask
}

// helpMore shows what each answer comes to, and after that the answer itself.
func (p *puzzle) helpMore() { p.pointing, p.Worked = p.Worked, true }

func (p *puzzle) try(r *round, answer tutor.PuzzleAnswer) {
	played := p.played.until(r.gate.Stamp().At)
	effort, hasty := r.at(tutor.Pupil).child.effort, adding.Hasty(p.thought)
	if p.thought = 0; !answer.Right {
		again := slices.Contains(p.missed, answer.Move)
		if hasty || again || p.pointing {
			effort.Stray()
		}
		if again && p.pointing { // shown twice over to be wrong
			effort.Stray()
		}
		p.missed, p.Tried = append(p.missed, answer.Move), &answer
		p.helpMore()
		r.showWhatIf(answer)
		return
	}
	end := tutor.PuzzleEnd{Stamp: r.gate.Stamp(), Kind: p.Kind, Grade: p.Grade, Right: len(p.missed) == 0, Helped: p.helped, Played: played}
	facts, logs := tutor.History{Puzzles: []tutor.PuzzleEnd{end}}, 0
	if effort.Chose(end.Right && !hasty) {
		logs = tutor.LogsForPuzzle
		facts.Add(tutor.Earned(r.gate.Stamp(), tutor.ForPuzzle, logs))
	}
	r.gate.Record(r.at(tutor.Pupil).Child, facts)
	r.gate.Hold(func() { p.Tried, p.Logs = &answer, logs })
	r.play(answer.Move)
	cheer := Tap{On: WholeHand, Place: rules.Place{Seat: tutor.Pupil}}
	r.show.queue(beat{board: r.board(), line: Line{Sentence: answer.Why}, sound: cue.Right, cheer: cheer, lasts: aTalk})
}

// showWhatIf makes a wrong take in pictures alone, says what it comes to, and takes it back.
func (r *round) showWhatIf(answer tutor.PuzzleAnswer) {
	b, say := r.board(), Line{Sentence: answer.Why}
	if answer.Move.Verb != rules.Take {
		r.show.queue(beat{board: b, line: say, sound: cue.TryAgain, lasts: aTalk + aWhile})
		return
	}
	from, slot := discards, cardAt(answer.Move.Place())
	if r.turn.lifted {
		from, r.turn.lifted = heldCard, false
	}
	offer, old := r.view.Discard(), b.faceAt(slot)
	b = r.show.fly(b, beat{line: say, sound: cue.TryAgain, lasts: aSlide}, trip{from, slot, offer}, trip{slot, discards, old})
	r.show.pause(b, say, aTalk+aWhile)
	r.show.fly(b, beat{line: say, sound: cue.Deal, lasts: aSlide}, trip{slot, discards, offer}, trip{discards, slot, old})
}
