package flow

import (
	"math/rand/v2"
	"slices"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
)

// Player is who sits at a seat: a child, or else a beaver of a level. Nth tells guests, and beavers of one level, apart.
type Player struct {
	Child  commit.ChildID
	Beaver tutor.Level
	Nth    int
	Age    int // how old a rival looks, whatever its strength

	GrownUp bool   // plays as a guest, with no hints and no sums
	Name    string // a grown-up's
	Curtain bool   // sees private cards behind a curtain, not by holding them
}

// World is what a game needs from outside.
type World struct {
	Seed  uint64
	Stamp func() tutor.Stamp // a fresh one for each fact
	Past  func(commit.ChildID) (tutor.History, tutor.Guidance)

	// Effort is what has been seen of a child's tapping before this game. It may be nil.
	Effort func(Player) *adding.Effort
}

// Game is one game or lesson, from its deal to its end.
type Game struct {
	round
	id       commit.GameID
	director director
	played   timePlayed

	scoring   *adding.Scoring // while a round is added up
	added     bool            // the round that is over has been added up
	concluded bool            // the results are among the facts, and the saved game is to go
	over      bool            // the end is on screen
	tips      [rules.MaxPlayers]Tip
}

func newGame(id commit.GameID, director director, world World) *Game {
	g := &Game{id: id, director: director}
	g.gate, g.random, g.manner = commit.NewGate(world.Stamp), rand.New(rand.NewPCG(world.Seed, 0)), director.manner()
	g.marks = g.manner.marks
	return g
}

func (g *Game) start(setup rules.Setup, players []Player, shuffle rules.Shuffler, world World) error {
	cards, err := rules.New(setup, shuffle)
	if err != nil {
		return err
	}
	if err := g.layTable(cards, players, world); err != nil {
		return err
	}
	g.deal()
	return nil
}

// ID is what the game is saved under.
func (g *Game) ID() commit.GameID { return g.id }

// Players lists who sits where, seat 1 first.
func (g *Game) Players() []Player {
	players := make([]Player, len(g.seats))
	for i, s := range g.seats {
		players[i] = s.Player
	}
	return players
}

// Listener is the child whom the screen speaks to.
func (g *Game) Listener() rules.Seat {
	if g.state() == addingUp {
		return g.scoring.Seat()
	}
	return g.front
}

// Stage is that of the frame.
func (g *Game) Stage() Stage { return stages[g.state()] }

// Busy reports whether cards are moving or a save is under way.
func (g *Game) Busy() bool { return g.gate.Closed() || g.show.moving() }

// Moving reports whether time changes the frame.
func (g *Game) Moving() bool {
	switch now := g.state(); {
	case g.gate.Closed():
		return false
	case now == addingUp:
		return g.scoring.Moving()
	default:
		return now == cardsMoving || g.glanceFades()
	}
}

// Tick lets the pictures move.
func (g *Game) Tick(elapsed time.Duration) {
	switch now := g.state(); {
	case g.gate.Closed():
	case now == cardsMoving:
		g.show.tick(elapsed)
	case now == addingUp:
		g.scoring.Tick(elapsed)
	case g.glanceFades():
		g.fadeGlances(elapsed)
	}
	g.proceed()
}

// Think counts real time on screen towards whatever a sum, a lesson or a puzzle is asking.
func (g *Game) Think(elapsed time.Duration) {
	if g.state() == addingUp {
		g.scoring.Think(elapsed)
	} else if script, scripted := g.director.leading(); scripted && !g.Busy() {
		script.think(elapsed)
	}
}

// UntilNextLine is how much more can be ticked before the sentence on screen changes.
func (g *Game) UntilNextLine() time.Duration {
	switch g.state() {
	case addingUp:
		return g.scoring.UntilNextLine()
	case cardsMoving:
		return g.show.untilNextLine()
	default:
		return aGlance // whose end waits for no voice
	}
}

// Tap answers a tap. While cards move or a save is under way, it is no move.
func (g *Game) Tap(tap Tap) {
	if g.Busy() || g.carrying() {
		return
	}
	choices := g.prompt(g.state()).choices
	if i := slices.IndexFunc(choices, func(c choice) bool { return c.Tap == tap }); i >= 0 {
		choices[i].do()
	} else if script, scripted := g.director.leading(); scripted {
		script.nudge(&g.round, tap)
	}
	g.proceed()
}

// HidePrivate turns down every card that is being looked at, as when the screen is left.
func (g *Game) HidePrivate() {
	g.PutBack()
	g.hidePrivate()
	g.proceed()
}

// Frame says what is on screen.
func (g *Game) Frame() Frame {
	now := g.state()
	f := Frame{
		Stage: stages[now], Setup: g.view.Setup, Round: g.view.Round, Sheet: g.view.Sheet,
		Near: g.people(1)[0], Front: g.front, Sound: g.show.sound, Serial: g.show.plays,
	}
	f.Moods, f.Traces = g.show.moods, g.show.traces
	if now == cardsMoving {
		g.show.fill(&f, !g.gate.Closed())
		f.Holder = g.holder(f.Board.Turn)
		return f
	}
	f.Board, f.Private = g.board(), g.turn.private
	f.Holder = g.holder(f.Board.Turn)
	p := g.prompt(now)
	p.fill(&f)
	g.fillShared(&f, now, p)
	g.fillCarry(&f, p)
	if now == hearingTruth {
		f.Answer, f.Right = g.frontChild().memory.Card(f.Picked), g.turn.recall.right
	}
	if g.gate.Closed() {
		f.Paw, f.later = Tap{}, lead{}
	}
	return f
}
