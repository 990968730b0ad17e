package flow

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// Summary is enough of a saved game to offer it.
type Summary struct {
	Players []Player
	Lesson  tutor.LessonID // or ""
}

// Summarise reads who plays in a saved game, and refuses one from a newer release.
func Summarise(saved profiles.SavedGame) (Summary, error) {
	state, players, err := parse(saved)
	return Summary{players, state.Lesson}, err
}

func parse(saved profiles.SavedGame) (state savedGame, players []Player, err error) {
	if err := json.Unmarshal(saved.State, &state); err != nil {
		return state, nil, fmt.Errorf("reading the saved game: %w", err)
	}
	if state.Version != saveVersion {
		return state, nil, fmt.Errorf("the saved game has version %d, and this release reads %d", state.Version, saveVersion)
	}
	children := saved.Children
	for _, s := range state.Seats {
		player := Player{Beaver: s.Beaver, Nth: max(s.Nth, 0)}
		if s.Beaver == "" {
			if len(children) == 0 {
				return state, nil, errors.New("the saved game has a seat with nobody in it")
			}
			player.Child, children = children[0], children[1:]
		}
		players = append(players, player)
	}
	return state, players, nil
}

// Resume goes on from the very move, look or sum at which a game was saved.
// A lesson that has been rewritten since starts again.
func Resume(saved profiles.SavedGame, world World) (*Game, error) {
	state, players, err := parse(saved)
	if err != nil {
		return nil, err
	}
	g := newGame(saved.ID, world)
	if g.rules, err = rules.Replay(strings.NewReader(state.Record), rules.Shuffle(g.random)); err != nil {
		return nil, fmt.Errorf("replaying the saved game: %w", err)
	}
	if err := g.sit(players); err != nil {
		return nil, err
	}
	if state.Lesson != "" {
		lessons := tutor.Lessons()
		i := slices.IndexFunc(lessons, func(l tutor.Lesson) bool { return l.ID == state.Lesson })
		if i < 0 {
			return nil, fmt.Errorf("there is no lesson %q", state.Lesson)
		}
		if g.lesson = (&lesson{Lesson: lessons[i], step: state.Step}); !g.onScript(state.Record) {
			return NewLesson(saved.ID, lessons[i], g.at(g.front).Child, world)
		}
	}
	if err := g.restore(state); err != nil {
		return nil, err
	}
	g.proceed()
	return g, nil
}

func (g *Game) restore(state savedGame) error {
	if g.view.Round == 0 {
		return errors.New("the saved game was never dealt")
	}
	g.played = time.Duration(state.PlayedMS) * time.Millisecond
	g.added = state.Added && g.view.Phase == rules.Dealing
	for _, s := range g.children(1) {
		c, hidden := g.at(s).child, rules.Place{Seat: s, Slot: state.Seats[s-1].Hidden}
		if c.asked = state.Seats[s-1].Asked; slices.Contains(g.known(s), hidden) {
			c.hidden, c.fair = hidden, []rules.Place{hidden}
		}
	}
	for _, look := range state.Looks {
		if !slices.Contains(g.children(1), look.Seat) || look.Slot < 1 || look.Slot > rules.Slots {
			return errors.New("the saved game offers a look at no child's card")
		}
		g.looks = append(g.looks, rules.Place(look))
	}
	if state.Adding != nil && g.view.Turn == 0 {
		g.startScoring(*state.Adding)
	}
	return nil
}

// onScript reports whether the record is this lesson's deal and its moves so far.
func (g *Game) onScript(record string) bool {
	l := g.lesson
	if l.step < 0 || l.step > len(l.Steps) || g.view.Setup != l.Setup() || g.at(tutor.Pupil).child == nil || g.shared() {
		return false
	}
	deal, moves := "deal ", ""
	for _, card := range l.Top {
		deal += card.String() + " "
	}
	for _, step := range l.Steps[:l.step] {
		if step.Move.Verb != "" {
			moves += step.Move.String() + "\n"
		}
	}
	_, rest, dealt := strings.Cut(record, deal)
	_, made, _ := strings.Cut(rest, "\n")
	return dealt && (made == moves || !l.scripted() && strings.HasPrefix(made, moves))
}
