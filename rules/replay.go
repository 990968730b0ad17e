package rules

import (
	"errors"
	"fmt"
	"io"
	"slices"
)

// Replay reads a record and plays it through. A refusal starts with "line N".
// The game can be played on from there, with chance from shuffle.
func Replay(record io.Reader, shuffle Shuffler) (*Game, error) {
	script, err := readStatements(record)
	if err != nil {
		return nil, err
	}
	setup, script, err := readHeader(script)
	if err != nil {
		return nil, err
	}
	r := replay{script: script}
	game := &Game{setup: setup}
	for len(r.script) > 0 && r.err == nil {
		r.playNext(game)
	}
	if r.err != nil {
		return nil, r.err
	}
	game.shuffle = shuffle
	return game, nil
}

// replay stands in for chance, giving the game the orders that the record wrote out.
type replay struct {
	script []statement
	err    error
}

func (r *replay) next() statement {
	s := r.script[0]
	r.script = r.script[1:]
	return s
}

func (r *replay) fail(at statement, reason error) {
	if reason != nil && r.err == nil {
		r.err = at.refuse(reason)
	}
}

func (r *replay) playNext(game *Game) {
	s := r.next()
	switch word := s.words[0]; {
	case game.phase == Over:
		r.fail(s, errors.New("nothing may follow the end of the game"))
	case word == "deal":
		game.shuffle = func(cards []Card) { r.order(cards, s) }
		r.fail(s, game.Deal())
	case word == "shuffle":
		r.fail(s, errors.New("no shuffle is due here"))
	case slices.Contains(headerWords, word):
		r.fail(s, fmt.Errorf("%q belongs in the header, before the first deal", word))
	default:
		move, err := parseMove(s.words)
		if err == nil {
			game.shuffle = func(cards []Card) { r.reshuffle(cards, s) }
			err = game.Play(move)
		}
		r.fail(s, err)
	}
}

func (r *replay) reshuffle(cards []Card, move statement) {
	missing := fmt.Errorf("the draw pile ran out, so a shuffle must follow line %d", move.number)
	switch {
	case len(r.script) == 0:
		r.fail(move, missing)
	case r.script[0].words[0] != "shuffle":
		r.fail(r.script[0], missing)
	default:
		r.order(cards, r.next())
	}
}

// order leaves the cards alone if the statement is wrong, so that the move in hand can end.
func (r *replay) order(cards []Card, s statement) {
	ordered := slices.Clone(cards)
	if err := arrange(ordered, s.words[1:]); err != nil {
		r.fail(s, err)
		return
	}
	copy(cards, ordered)
}
