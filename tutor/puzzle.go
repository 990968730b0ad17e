package tutor

import "time"

// PuzzleKind names a kind of puzzle. Its values are stored.
type PuzzleKind string

// PuzzleEnd is a puzzle that was played until its answer was found.
type PuzzleEnd struct {
	Stamp
	Kind   PuzzleKind
	Grade  int  // from 1, within the kind
	Right  bool // at the first try
	Helped bool // help was asked for before that try
	Played time.Duration
}
