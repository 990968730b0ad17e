package rules

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// playAtRandom plays a seeded game, looking at it after every step. Knocks are rare, so that piles run out.
func playAtRandom(t *testing.T, seed uint64, look func(*Game)) *Game {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 2))
	players := MinPlayers + int(seed%5)
	setup := Setup{Players: players, Dealer: Seat(1 + random.IntN(players)), Rounds: random.IntN(3), OpenEdges: seed%3 == 0}
	g, err := New(setup, fair(seed))
	for err == nil && g.phase != Over {
		switch legal := g.legal(); {
		case g.phase == Dealing:
			err = g.Deal()
		case len(legal) == 0:
			t.Fatalf("no legal move in\n%s", g.Record())
		case g.phase == Ending && random.IntN(25) > 0:
			err = g.Play(legal[1])
		default:
			err = g.Play(legal[random.IntN(2)*random.IntN(len(legal))])
		}
		look(g)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAll66CardsAreAlwaysSomewhere(t *testing.T) {
	deck := Deck()
	for seed := range uint64(100) {
		playAtRandom(t, seed, func(g *Game) {
			cards := slices.Concat(g.round.pile, g.round.discards)
			for _, hand := range g.round.hands {
				cards = append(cards, hand[:]...)
			}
			if g.round.inPaw != Unseen {
				cards = append(cards, g.round.inPaw)
			}
			if slices.Sort(cards); !slices.Equal(cards, deck) || len(g.round.discards) == 0 {
				t.Fatalf("cards lost in\n%s", g.Record())
			}
		})
	}
}

func TestRecordReplaysToTheSameGame(t *testing.T) {
	shuffles := 0
	for seed := range uint64(60) {
		g := playAtRandom(t, seed, func(g *Game) {
			if len(g.lines)%23 != 0 && g.phase != Over {
				return
			}
			again, err := Replay(strings.NewReader(g.Record()), nil)
			if err != nil || again.Record() != g.Record() || !reflect.DeepEqual(again.events, g.events) {
				t.Fatalf("%v in\n%s", err, g.Record())
			}
		})
		shuffles += len(eventsOf[Reshuffled](g, 1))
	}
	if shuffles == 0 {
		t.Error("no game ran out of cards")
	}
}

// shownCards follows the dealt cards by position, without the game's help, and
// marks those that the rules show to the seat.
func shownCards(setup Setup, seat Seat, lines []line) (shown [66]bool) {
	var hands [MaxPlayers * Slots]int
	at := func(p Place) *int { return &hands[int(p.Seat-1)*Slots+int(p.Slot-1)] }
	show := func(card int, owner Seat, slot Slot) {
		shown[card] = shown[card] || owner == seat || setup.FaceUp(slot)
	}
	top, held, spare := setup.Players*Slots, 0, false
	for i := range top {
		if hands[i] = i; Slot(i%Slots + 1).Outer() {
			show(i, Seat(i/Slots+1), Slot(i%Slots+1))
		}
	}
	next := top
	shown[top] = true
	for _, l := range lines[1:] {
		m := l.move
		if m.Verb != Take && m.Verb != Keep && m.Verb != Draw && m.Verb != Knock && m.Verb != Pass {
			top = held
		}
		switch m.Verb {
		case Take:
			top, *at(m.Place()) = *at(m.Place()), top
		case Keep:
			top, *at(m.Place()) = *at(m.Place()), held
			show(held, m.Seat, m.Slot)
		case UsePeek:
			show(*at(m.Place()), m.Seat, 0)
		case UseSwap:
			*at(m.Place()), *at(m.Other) = *at(m.Other), *at(m.Place())
		default:
		}
		shown[top] = true
		if m.Verb == Draw || m.Verb == UseTwice || m.Verb == Discard && spare {
			next++
			held, spare = next, m.Verb == UseTwice
			show(held, m.Seat, 0)
		}
	}
	return shown
}

func TestSeatCannotTellWhenItsUnseenCardsAreShuffled(t *testing.T) {
	compared := 0
	for seed := range uint64(60) {
		playAtRandom(t, seed, func(g *Game) {
			if len(g.lines) > 30 || len(g.scored) > 0 {
				return
			}
			seat := Seat(len(g.lines) % (g.setup.Players + 1))
			twin, err := Replay(strings.NewReader(withUnseenShuffled(g, seat, seed)), nil)
			if err != nil {
				return // another seat kept what is now a special
			}
			compared++
			if !reflect.DeepEqual(twin.View(seat), g.View(seat)) || !reflect.DeepEqual(twin.Events(seat, 0), g.Events(seat, 0)) {
				t.Fatalf("seat %d can tell\n%s\nfrom\n%s", seat, g.Record(), twin.Record())
			}
		})
	}
	if compared < 500 {
		t.Errorf("only %d games were compared", compared)
	}
}

func withUnseenShuffled(g *Game, seat Seat, seed uint64) string {
	words := strings.Fields(g.lines[0].text)[1:]
	var hidden []int
	for i, shown := range shownCards(g.setup, seat, g.lines) {
		if !shown {
			hidden = append(hidden, i)
		}
	}
	rand.New(rand.NewPCG(seed, 3)).Shuffle(len(hidden), func(i, j int) {
		words[hidden[i]], words[hidden[j]] = words[hidden[j]], words[hidden[i]]
	})
	return strings.Replace(g.Record(), g.lines[0].text, "deal "+strings.Join(words, " "), 1)
}
