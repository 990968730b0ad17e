package flow

import (
	"encoding/json"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
)

const saveVersion = 1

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
	Asked  bool        `json:"asked,omitempty"`
	Hidden rules.Slot  `json:"hidden,omitempty"`
}

type savedPlace struct {
	Seat rules.Seat `json:"seat"`
	Slot rules.Slot `json:"slot"`
}

// storage is what a game has to store, and whether it is waiting for that.
type storage struct {
	unsaved   bool
	saving    bool
	finished  bool // the results are among the facts, and the saved game is to go
	facts     map[profiles.ChildID]tutor.History
	afterSave func()
	played    time.Duration
	lastSave  time.Time
}

func (s *storage) storing() bool { return s.unsaved || s.saving }

// longestThink keeps a break out of the minutes played.
const longestThink = time.Minute

func (g *Game) changed() {
	now := g.world.Stamp().At
	if !g.lastSave.IsZero() {
		g.played += min(max(now.Sub(g.lastSave), 0), longestThink)
	}
	g.unsaved, g.lastSave = true, now
}

func (g *Game) record(s rules.Seat, facts tutor.History) {
	if g.facts == nil {
		g.facts = map[profiles.ChildID]tutor.History{}
	}
	all := g.facts[g.at(s).Child]
	all.Add(facts)
	g.facts[g.at(s).Child] = all
}

// finish records how the game or lesson went. The same commit removes the saved game.
func (g *Game) finish() {
	g.changed()
	g.finished = true
	if g.lesson != nil {
		end := tutor.LessonEnd{Stamp: g.world.Stamp(), Lesson: g.lesson.ID, Played: g.played}
		g.record(tutor.Pupil, tutor.History{Lessons: []tutor.LessonEnd{end}})
		return
	}
	for _, s := range g.children(1) {
		result := tutor.Result{
			Stamp: g.world.Stamp(), Players: len(g.seats), Rounds: g.view.Round,
			Total: g.view.Sheet.Totals[s-1], Played: g.played,
		}
		for _, winner := range g.view.Sheet.Winners {
			result.Won = result.Won || winner == s
		}
		g.record(s, tutor.History{Results: []tutor.Result{result}})
	}
}

// Unsaved returns what must be committed, once. The game shows no outcome until it hears Saved.
func (g *Game) Unsaved() (profiles.Change, bool) {
	if !g.unsaved || g.saving {
		return profiles.Change{}, false
	}
	change := profiles.Change{Facts: g.facts}
	g.unsaved, g.saving, g.facts = false, true, nil
	if g.finished {
		change.Remove = g.id
	} else {
		change.Save = g.snapshot()
	}
	return change, true
}

// Saved tells the game that the commit has ended, well or not.
func (g *Game) Saved() {
	g.saving = false
	if after := g.afterSave; after != nil {
		g.afterSave = nil
		after()
	}
	g.proceed()
}

func (g *Game) snapshot() *profiles.SavedGame {
	game := &profiles.SavedGame{ID: g.id, At: g.lastSave}
	state := savedGame{Version: saveVersion, Record: g.rules.Record(), Added: g.added, PlayedMS: g.played.Milliseconds()}
	for _, s := range g.seats {
		saved := savedSeat{Beaver: s.Beaver, Nth: s.Nth}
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
	if g.lesson != nil {
		state.Lesson, state.Step = g.lesson.ID, g.lesson.step
	}
	game.State, _ = json.Marshal(state) // numbers and strings only
	return game
}
