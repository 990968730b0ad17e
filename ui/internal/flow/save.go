package flow

import (
	"encoding/json"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
)

// Version 2 added grown-ups, and made the curtain a choice.
const saveVersion = 2

// savedGame is the stored form of a game. The children's IDs are stored beside it, in seat order.
type savedGame struct {
	Version  int              `json:"version"`
	Record   string           `json:"record"`
	Seats    []savedSeat      `json:"seats"`
	Looks    []savedPlace     `json:"looks,omitempty"`
	Adding   *adding.Position `json:"adding,omitempty"`
	Added    bool             `json:"added,omitempty"`
	PlayedMS int64            `json:"played_ms"`
	Lesson   tutor.LessonID   `json:"lesson,omitempty"`
	Step     int              `json:"step,omitempty"`
}

type savedSeat struct {
	Beaver tutor.Level `json:"beaver,omitempty"`
	Nth    int         `json:"nth,omitempty"`
	Age    int         `json:"age,omitempty"`
	Asked  bool        `json:"asked,omitempty"`
	Hidden rules.Slot  `json:"hidden,omitempty"`

	GrownUp bool   `json:"grown_up,omitempty"`
	Name    string `json:"name,omitempty"`
	Curtain bool   `json:"curtain,omitempty"`
}

type savedPlace struct {
	Seat rules.Seat `json:"seat"`
	Slot rules.Slot `json:"slot"`
}

// timePlayed adds up the time between saves.
type timePlayed struct {
	total time.Duration
	last  time.Time
}

// longestThink keeps a break out of the minutes played.
const longestThink = time.Minute

func (t *timePlayed) until(now time.Time) time.Duration {
	if !t.last.IsZero() {
		t.total += min(max(now.Sub(t.last), 0), longestThink)
	}
	t.last = now
	return t.total
}

// Unsaved returns what must be committed, once. The game shows no outcome until it hears Saved.
func (g *Game) Unsaved() (commit.Change, bool) {
	change, unsaved := g.gate.Unsaved()
	switch {
	case !unsaved, g.manner.unsaved:
	case g.concluded:
		change.Remove = g.id
	default:
		change.Save = g.snapshot(g.gate.Stamp().At)
	}
	return change, unsaved
}

// Saved tells the game that the commit has ended, well or not.
func (g *Game) Saved() {
	g.gate.Saved()
	g.proceed()
}

func (g *Game) snapshot(now time.Time) *commit.SavedGame {
	game := &commit.SavedGame{ID: g.id, At: now}
	state := savedGame{Version: saveVersion, Record: g.rules.Record(), Added: g.added, PlayedMS: g.played.until(now).Milliseconds()}
	for _, s := range g.seats {
		saved := savedSeat{Beaver: s.Beaver, Nth: s.Nth, Age: s.Age, GrownUp: s.GrownUp, Name: s.Name, Curtain: s.Curtain}
		if s.child != nil {
			game.Children = append(game.Children, s.Child)
			saved.Asked, saved.Hidden = s.child.asked, s.child.hidden.Slot
		}
		state.Seats = append(state.Seats, saved)
	}
	for _, place := range g.looks {
		state.Looks = append(state.Looks, savedPlace(place))
	}
	if g.scoring != nil {
		position := g.scoring.Position()
		state.Adding = &position
	}
	g.director.save(&state)
	game.State, _ = json.Marshal(state) // numbers and strings only
	return game
}
