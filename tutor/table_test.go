package tutor_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

var allLevels = []tutor.Level{tutor.Random, tutor.Steady, tutor.Easy, tutor.Medium, tutor.Hard}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// table is a game with a player and a memory at each seat, all up to date.
type table struct {
	*rules.Game
	players  []tutor.Opponent
	memories []*tutor.Memory
	told     int
}

const tableSizes = rules.MaxPlayers - rules.MinPlayers + 1

// playOut plays a game at a table that the seed chooses, calling before ahead of each move.
// The levels fill the seats in turn.
func playOut(t *testing.T, seed uint64, levels []tutor.Level, before func(*table, rules.View)) {
	t.Helper()
	players := rules.MinPlayers + int(seed%tableSizes)
	setup := rules.Setup{Players: players, Dealer: 1, Rounds: 2, OpenEdges: seed%3 == 0}
	tb := &table{Game: must(rules.New(setup, rules.Shuffle(rand.New(rand.NewPCG(seed, 0)))))}
	for i := range players {
		tb.players = append(tb.players, must(tutor.NewOpponent(levels[i%len(levels)], rules.Seat(i+1), seed)))
		tb.memories = append(tb.memories, tutor.NewMemory())
	}
	for view := tb.View(1); view.Phase != rules.Over; view = tb.View(1) {
		if view.Phase == rules.Dealing {
			if err := tb.Deal(); err != nil {
				t.Fatal(err)
			}
			continue
		}
		tb.catchUp()
		view = tb.View(view.Turn)
		before(tb, view)
		if err := tb.Play(tb.players[view.Seat-1].Choose(view)); err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, tb.Record())
		}
	}
}

func (tb *table) catchUp() {
	var events []rules.Event
	for i := range tb.players {
		events = tb.Events(rules.Seat(i+1), tb.told)
		for _, event := range events {
			tb.players[i].Witness(event)
			tb.memories[i].Witness(event)
		}
	}
	tb.told += len(events)
}

// resumed is a new player that has been told all that the seat witnessed.
func resumed(game *rules.Game, level tutor.Level, seat rules.Seat, seed uint64) tutor.Opponent {
	player := must(tutor.NewOpponent(level, seat, seed))
	for _, event := range game.Events(seat, 0) {
		player.Witness(event)
	}
	return player
}

// tracked is one physical card, followed through a record's text without the help of events.
type tracked struct {
	card   rules.Card
	seenBy [rules.MaxPlayers + 1]bool
}

// tracker knows where every card of the latest round lies, and who has seen it there.
type tracker struct {
	hands          map[rules.Place]*tracked
	deal           []*tracked
	pile, discards []*tracked
	held           *tracked
	spare          bool
	reshuffled     bool
}

func cardOf(word string) rules.Card {
	return rules.Number(0) + rules.Card(strings.Index("0123456789SPD", word))
}

func track(game *rules.Game) *tracker {
	record, setup := game.Record(), game.View(rules.Onlooker).Setup
	lines := strings.Split(strings.TrimSpace(record[strings.LastIndex(record, "\ndeal "):]), "\n")
	tr := &tracker{hands: map[rules.Place]*tracked{}, deal: trackCards(lines[0])}
	for i, c := range tr.deal[:setup.Players*rules.Slots] {
		place := rules.Place{Seat: rules.Seat(i/rules.Slots + 1), Slot: rules.Slot(i%rules.Slots + 1)}
		tr.hands[place], c.seenBy[place.Seat] = c, place.Slot.Outer()
	}
	tr.pile = tr.deal[len(tr.hands)+1:]
	tr.discard(tr.deal[len(tr.hands)])
	for i, line := range lines[1:] {
		if next := lines[min(i+2, len(lines)-1)]; strings.HasPrefix(next, "shuffle") && next != line {
			tr.pile, tr.reshuffled = trackCards(next), true
		}
		tr.follow(strings.Fields(line))
	}
	for place, c := range tr.hands {
		if setup.FaceUp(place.Slot) {
			c.showAll()
		}
	}
	return tr
}

func trackCards(line string) (cards []*tracked) {
	for _, word := range strings.Fields(line)[1:] {
		cards = append(cards, &tracked{card: cardOf(word)})
	}
	return cards
}

func (c *tracked) showAll() {
	for seat := range c.seenBy {
		c.seenBy[seat] = true
	}
}

func (tr *tracker) discard(c *tracked) {
	c.showAll()
	tr.discards = append(tr.discards, c)
}

func (tr *tracker) follow(words []string) {
	place := func(seat, slot int) rules.Place {
		return rules.Place{Seat: rules.Seat(words[seat][0] - '0'), Slot: rules.Slot(words[slot][0] - '0')}
	}
	draw := func(spare bool) {
		tr.held, tr.pile, tr.spare = tr.pile[0], tr.pile[1:], spare
		tr.held.seenBy[words[0][0]-'0'] = true
	}
	switch verb := rules.Verb(words[1]); verb {
	case rules.Draw:
		draw(false)
	case rules.Take, rules.Keep:
		if last := len(tr.discards) - 1; verb == rules.Take {
			tr.held, tr.discards = tr.discards[last], tr.discards[:last]
		}
		tr.discard(tr.hands[place(0, 2)])
		tr.hands[place(0, 2)] = tr.held
	case rules.Discard, rules.UseTwice:
		tr.discard(tr.held)
		if tr.spare || verb == rules.UseTwice {
			draw(verb == rules.UseTwice)
		}
	case rules.UsePeek:
		tr.discard(tr.held)
		tr.hands[place(0, 2)].seenBy[place(0, 2).Seat] = true
	case rules.UseSwap:
		tr.discard(tr.held)
		a, b := place(0, 2), place(3, 4)
		tr.hands[a], tr.hands[b] = tr.hands[b], tr.hands[a]
	default: // a knock, a pass or a shuffle moves no card in a hand
	}
}

// seen is the card at a place if the seat has seen it.
func (tr *tracker) seen(seat rules.Seat, place rules.Place) rules.Card {
	if c := tr.hands[place]; c != nil && c.seenBy[seat] {
		return c.card
	}
	return rules.Unseen
}

// rigged replays moves on a deal for one round that starts with the given cards.
// The header's extra lines and the moves are split by commas.
func rigged(header, cards, moves string) *rules.Game {
	rest := rules.Deck()
	for word := range strings.FieldsSeq(cards) {
		at := slices.Index(rest, cardOf(word))
		rest = slices.Delete(rest, at, at+1)
	}
	var deal strings.Builder
	for _, card := range slices.Backward(rest) {
		deal.WriteString(" " + card.String())
	}
	record := "beaver-gang 1,rounds 1," + header + ",deal " + cards + deal.String() + "," + moves
	return must(rules.Replay(strings.NewReader(strings.ReplaceAll(record, ",", "\n")), nil))
}

const twoSeats = "players 2,dealer 2"
