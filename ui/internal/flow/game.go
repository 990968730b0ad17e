package flow

import (
	"math/rand/v2"
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/sound/cue"
)

// Player is who sits at a seat: a child, or else a beaver of a level. Nth tells guests, and beavers of one level, apart.
type Player struct {
	Child  profiles.ChildID
	Beaver tutor.Level
	Nth    int
}

// World is what a game needs from outside.
type World struct {
	Seed  uint64
	Stamp func() tutor.Stamp // a fresh one for each fact
	Past  func(profiles.ChildID) (tutor.History, tutor.Guidance)
}

// seat is a player, with what they remember.
type seat struct {
	Player
	beaver tutor.Opponent
	child  *child
}

// Game is one game or lesson, from its deal to its end.
type Game struct {
	id     profiles.GameID
	world  World
	random *rand.Rand
	rules  *rules.Game
	view   rules.View // the onlooker's
	heard  int        // events that the seats have witnessed
	seats  []seat
	lesson *lesson // nil in a free game

	looks   []rules.Place // not yet finished
	scoring *adding.Scoring
	added   bool // the round that is over has been added up
	over    bool // the end is on screen

	front rules.Seat
	turn  turn
	beats []beat
	spent time.Duration // in the first beat
	sound cue.Effect
	plays int // sounds so far

	storage
}

// turn is what the front child has done towards a move. None of it is saved.
type turn struct {
	private bool          // the curtain is up
	up      []rules.Place // looks in progress
	lifted  bool          // the discard is in the paw
	picked  rules.Slot    // to swap
	asking  question
	coach   bool
}

// New deals a game. At least one player must be a child.
func New(id profiles.GameID, setup rules.Setup, players []Player, world World) (*Game, error) {
	g := newGame(id, world)
	return g, g.start(setup, players, rules.Shuffle(g.random))
}

func newGame(id profiles.GameID, world World) *Game {
	return &Game{id: id, world: world, random: rand.New(rand.NewPCG(world.Seed, 0))}
}

func (g *Game) start(setup rules.Setup, players []Player, shuffle rules.Shuffler) (err error) {
	if g.rules, err = rules.New(setup, shuffle); err != nil {
		return err
	}
	if err := g.sit(players); err != nil {
		return err
	}
	g.deal()
	return nil
}

// Players lists who sits where, seat 1 first.
func (g *Game) Players() []Player {
	players := make([]Player, len(g.seats))
	for i, s := range g.seats {
		players[i] = s.Player
	}
	return players
}

// ID is what the game is saved under.
func (g *Game) ID() profiles.GameID { return g.id }

// Listener is the child whom the screen speaks to.
func (g *Game) Listener() rules.Seat {
	if g.stage() == Adding {
		return g.scoring.Seat()
	}
	return g.front
}

func (g *Game) at(s rules.Seat) *seat { return &g.seats[s-1] }

// children lists the children's seats clockwise, starting at first.
func (g *Game) children(first rules.Seat) []rules.Seat {
	var found []rules.Seat
	for range g.seats {
		if g.at(first).child != nil {
			found = append(found, first)
		}
		first = g.view.Setup.Next(first)
	}
	return found
}

// shared reports whether several people look at the screen.
func (g *Game) shared() bool { return len(g.children(1)) > 1 }

// Moving reports whether time changes the frame.
func (g *Game) Moving() bool {
	switch {
	case g.storing():
		return false
	case g.stage() == Adding:
		return g.scoring.Moving()
	}
	return len(g.beats) > 0 || g.lesson.waiting()
}

// Tick lets time pass.
func (g *Game) Tick(elapsed time.Duration) {
	switch {
	case g.storing():
		return
	case len(g.beats) > 0:
		g.runBeats(elapsed)
	case g.stage() == Adding:
		g.scoring.Tick(elapsed)
		g.collectSums()
	case g.lesson.waiting():
		g.lesson.patience -= elapsed
	}
	g.proceed()
}

// Tap answers a tap. While cards move or a save is under way, it is no move.
func (g *Game) Tap(tap Tap) {
	if g.Busy() {
		return
	}
	choices := g.prompt().choices
	if i := slices.IndexFunc(choices, func(c choice) bool { return c.Tap == tap }); i >= 0 {
		choices[i].do()
	} else if g.lesson.scripted() {
		g.nudge()
	}
	g.proceed()
}

// HidePrivate turns down every card that is being looked at, as when the screen is left.
func (g *Game) HidePrivate() {
	if len(g.beats) > 0 && (g.beats[0].private || len(g.turn.up) > 0) {
		g.beats, g.spent = nil, 0 // they may be turning a card up
	}
	g.turn.private, g.turn.up = false, nil
	g.proceed()
}

// Busy reports whether cards are moving or a save is under way.
func (g *Game) Busy() bool { return g.storing() || len(g.beats) > 0 }

func (g *Game) stage() Stage {
	switch {
	case len(g.beats) > 0:
		return AtTable
	case g.over:
		return Finished
	case g.scoring != nil:
		return Adding
	case g.added:
		return AtSheet
	case g.needsCurtain():
		return Curtain
	case g.turn.asking.told:
		return Told
	case g.turn.asking.place != rules.Place{}:
		return Recalling
	}
	return AtTable
}

// Frame says what is on screen.
func (g *Game) Frame() Frame {
	f := Frame{
		Stage: g.stage(), Setup: g.view.Setup, Round: g.view.Round, Sheet: g.view.Sheet,
		Front: g.front, WasFront: g.front, Sound: g.sound, Serial: g.plays,
	}
	if len(g.beats) > 0 {
		g.showBeat(&f)
		return f
	}
	p := g.prompt()
	f.Board, f.Speech, f.Picked, f.Private = g.board(), p.line, p.about, g.turn.private
	if f.Stage == Told {
		f.Answer, f.Right = g.at(g.front).child.memory.Card(p.about), g.turn.asking.right
	}
	for _, c := range p.choices {
		if c.calm {
			f.Offers = append(f.Offers, c.Tap)
		} else {
			f.Choices = append(f.Choices, c.Tap)
		}
	}
	if f.Paw = p.paw; f.Paw.On == Nothing && len(f.Choices) == 1 {
		f.Paw = f.Choices[0]
	}
	if g.lesson.waiting() || g.storing() {
		f.Paw = Tap{}
	}
	return f
}
