package rules

import (
	"errors"
	"math/rand/v2"
)

// Phase is what the game waits for.
type Phase uint8

// The phases.
const (
	Dealing  Phase = iota // a call of Deal
	Choosing              // take or draw
	Holding               // what to do with the drawn card
	Ending                // knock or pass
	Over
)

// Shuffler puts cards in order, top first. It is a game's only source of chance.
type Shuffler func(cards []Card)

// Shuffle returns a fair Shuffler.
func Shuffle(random *rand.Rand) Shuffler {
	return func(cards []Card) {
		random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	}
}

// Game is a whole game, from its set-up to its winners.
type Game struct {
	setup   Setup
	shuffle Shuffler
	phase   Phase
	round   round
	scored  [][]Hand
	events  []Event
	lines   []line
}

// round is the cards on the table and whose turn it is.
type round struct {
	number       int
	hands        []Hand
	pile         []Card // top first
	discards     []Card // top last
	inPaw        Card
	mayDrawAgain bool // inPaw is the first card of a Draw Twice
	turn         Seat
	turns        int // finished so far
	knocker      Seat
}

// New returns a game that waits for its first Deal.
func New(setup Setup, shuffle Shuffler) (*Game, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	return &Game{setup: setup, shuffle: shuffle}, nil
}

// Deal opens the next round, from all 66 cards.
func (g *Game) Deal() error {
	if err := g.checkDeal(); err != nil {
		return err
	}
	deck := Deck()
	g.shuffle(deck)
	g.lines = append(g.lines, cardsLine("deal", deck))

	r := round{number: g.round.number + 1, hands: make([]Hand, g.setup.Players)}
	for i := range r.hands {
		r.hands[i], deck = Hand(deck), deck[Slots:]
	}
	r.discards, r.pile = []Card{deck[0]}, deck[1:]
	dealer := (g.setup.Dealer+Seat(r.number)-2)%Seat(g.setup.Players) + 1
	r.turn = g.setup.Next(dealer)
	g.round, g.phase = r, Choosing

	g.tell(Dealt{Round: r.number, Dealer: dealer, Discard: r.top()})
	for i, hand := range r.hands {
		g.tell(Looked{Place{Seat(i + 1), 1}, hand[0]})
		g.tell(Looked{Place{Seat(i + 1), Slots}, hand[Slots-1]})
	}
	return nil
}

var errOver = errors.New("the game is over")

func (g *Game) checkDeal() error {
	switch g.phase {
	case Dealing:
		return nil
	case Over:
		return errOver
	default:
		return errors.New("the round is not over, so the next cannot be dealt")
	}
}

func (r *round) top() Card { return r.discards[len(r.discards)-1] }

func (r *round) at(place Place) *Card { return &r.hands[place.Seat-1][place.Slot-1] }

// drawCard takes the top card, reshuffling only now that one is needed.
func (g *Game) drawCard() Card {
	r := &g.round
	if len(r.pile) == 0 {
		r.pile, r.discards = r.discards[:len(r.discards)-1], []Card{r.top()}
		g.shuffle(r.pile)
		g.lines = append(g.lines, cardsLine("shuffle", r.pile))
		g.tell(Reshuffled{len(r.pile)})
	}
	card := r.pile[0]
	r.pile = r.pile[1:]
	return card
}
