package flow

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
)

// Summary is enough of a saved game to offer it.
type Summary struct {
	Players []Player
	Lesson  tutor.LessonID // or ""
}

// Summarise reads who plays in a saved game, and refuses one from a newer release.
func Summarise(saved commit.SavedGame) (Summary, error) {
	state, players, err := parse(saved)
	return Summary{players, state.Lesson}, err
}

func parse(saved commit.SavedGame) (state savedGame, players []Player, err error) {
	if err := json.Unmarshal(saved.State, &state); err != nil {
		return state, nil, fmt.Errorf("reading the saved game: %w", err)
	}
	if state.Version < 1 || state.Version > saveVersion {
		return state, nil, fmt.Errorf("the saved game has version %d, and this release reads up to %d", state.Version, saveVersion)
	}
	children := saved.Children
	for _, s := range state.Seats {
		player := Player{Beaver: s.Beaver, Nth: max(s.Nth, 0), Age: max(s.Age, 0)}
		if s.Beaver == "" {
			if len(children) == 0 {
				return state, nil, errors.New("the saved game has a seat with nobody in it")
			}
			player.Child, children = children[0], children[1:]
			player.GrownUp, player.Name, player.Curtain = s.GrownUp, s.Name, s.Curtain || state.Version == 1
		}
		players = append(players, player)
	}
	return state, players, nil
}

// Resume goes on from the very move, look or sum at which a game was saved.
// A lesson that has been rewritten since starts again.
func Resume(saved commit.SavedGame, world World) (*Game, error) {
	state, players, err := parse(saved)
	if err != nil {
		return nil, err
	}
	director, err := directorOf(state)
	if err != nil {
		return nil, err
	}
	g := newGame(saved.ID, director, world)
	cards, err := rules.Replay(strings.NewReader(state.Record), rules.Shuffle(g.random))
	if err != nil {
		return nil, fmt.Errorf("replaying the saved game: %w", err)
	}
	if err := g.layTable(cards, players, world); err != nil {
		return nil, err
	}
	if l, ok := director.(*lesson); ok && !l.ledTo(&g.table, state.Record) {
		return NewLesson(saved.ID, l.Lesson, g.at(g.front).Child, world)
	}
	if err := g.restore(state); err != nil {
		return nil, err
	}
	g.show.catchUp(cards.Events(rules.Onlooker, 0))
	g.proceed()
	return g, nil
}

func directorOf(state savedGame) (director, error) {
	if state.Lesson == "" {
		return freeGame{}, nil
	}
	for _, l := range tutor.Lessons() {
		if l.ID == state.Lesson {
			return &lesson{Lesson: l, step: state.Step}, nil
		}
	}
	return nil, fmt.Errorf("there is no lesson %q", state.Lesson)
}

func (g *Game) restore(state savedGame) error {
	if g.view.Round == 0 {
		return errors.New("the saved game was never dealt")
	}
	g.played.total = time.Duration(state.PlayedMS) * time.Millisecond
	g.added = state.Added && g.view.Phase == rules.Dealing
	for _, s := range g.people(1) {
		c, hidden := g.at(s).child, rules.Place{Seat: s, Slot: state.Seats[s-1].Hidden}
		if c.asked = state.Seats[s-1].Asked; slices.Contains(g.known(s), hidden) {
			c.hidden = hidden
		}
	}
	for _, look := range state.Looks {
		if !slices.Contains(g.people(1), look.Seat) || look.Slot < 1 || look.Slot > rules.Slots {
			return errors.New("the saved game offers a look at no child's card")
		}
		g.looks = append(g.looks, rules.Place(look))
	}
	if state.Adding != nil && g.view.Turn == 0 {
		g.startScoring(*state.Adding)
	}
	return nil
}
