package flow

import (
	"time"

	"beaver-gang/tutor"
)

// director makes a game what it is: a free game, a lesson or a puzzle.
type director interface {
	manner() manner
	// leading returns the script, for as long as one decides what happens next.
	leading() (script, bool)
	// endRound records a round that has been added up, unless it is the last.
	endRound(r *round)
	// conclude records how it went.
	conclude(r *round, played time.Duration)
	// save adds its own place to a saved game.
	save(state *savedGame)
}

// manner is how a director wants the table to behave. The zero manner is a free game's.
type manner struct {
	// guided has the coach speak unasked to a child who hesitates. No memory question is asked.
	guided     bool
	unsaved    bool            // there is no saved game, only facts
	skipsLooks bool            // the outer cards are marked without being looked at
	lookLine   tutor.Phrase    // said in place of the usual invitation to look
	marks      tutor.FixedRung // of the memory hints
}

// script leads a child through steps.
type script interface {
	// ended reports whether the steps are used up, and the game with them.
	ended() bool
	// proceed takes a step that needs no child, if one is next.
	proceed(r *round) (did bool)
	prompt(r *round) prompt
	// think counts time in which the child could have tapped.
	think(elapsed time.Duration)
	// nudge answers a tap that leads nowhere.
	nudge(r *round, tap Tap)
}
