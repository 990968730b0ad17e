package flow

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// sighting is a card in a hand, and who has seen it there.
type sighting struct {
	card rules.Card
	by   [rules.MaxPlayers + 1]bool
}

// referee knows the truth from the record and from every seat's events, without package tutor's memory.
func referee(game *rules.Game, players int) map[rules.Place]sighting {
	record := game.Record()
	deal := strings.Fields(record[strings.LastIndex(record, "deal "):])[1:]
	cards := map[rules.Place]sighting{}
	events := make([][]rules.Event, players+1)
	for s := range events {
		events[s] = game.Events(rules.Seat(s), 0)
	}
	see := func(place rules.Place, card rules.Card, s int) {
		if seen := cards[place]; card != rules.Unseen {
			seen.card, seen.by[s] = card, true
			cards[place] = seen
		}
	}
	for i, public := range events[0] {
		switch e := public.(type) {
		case rules.Dealt:
			for n, letter := range deal[:players*rules.Slots] {
				card := rules.Number(0) + rules.Card(strings.Index("0123456789SPD", letter))
				cards[rules.Place{Seat: rules.Seat(n/rules.Slots + 1), Slot: rules.Slot(n%rules.Slots + 1)}] = sighting{card: card}
			}
		case rules.Swapped:
			cards[e.A], cards[e.B] = cards[e.B], cards[e.A]
		case rules.Replaced:
			cards[e.Place] = sighting{}
		}
		for s := range events {
			switch e := events[s][i].(type) {
			case rules.Looked:
				see(e.Place, e.Card, s)
			case rules.Replaced:
				see(e.Place, e.New, s)
			}
		}
	}
	return cards
}

func TestATableShowsOnlyWhatIsTrueAndWitnessed(t *testing.T) {
	marks, looks := 0, 0
	for seed := range uint64(120) {
		players, rung := 2+int(seed%5), tutor.Rung(seed/5%4)
		people := 1 + int(seed/20)%players
		setup := rules.Setup{Players: players, Dealer: 1, Rounds: 2, OpenEdges: seed%7 == 0}
		b := newBench(t, setup, people, world(seed, tutor.History{}, fixedMemory(rung)))
		if seed%3 == 0 {
			b.withCurtains()
		}
		if people > 1 {
			b.watch = func(f Frame) { checkOnlookers(t, b, f) }
		}
		for f := b.rest(); f.Stage != Finished; f = b.rest() {
			if f.Board.Turn != 0 {
				for place, truth := range referee(b.rules, players) {
					shown := *f.Board.at(place)
					marks, looks = marks+int(shown.Mark.Band), looks+int(shown.Face)
					if why := untrue(shown, truth, f.Front, rung); why != "" {
						t.Fatalf("seed %d: %+v at %+v %s: it is %+v", seed, shown, place, why, truth)
					}
				}
			}
			b.act()
		}
	}
	if marks == 0 || looks == 0 {
		t.Error("no mark or no face was ever shown")
	}
}

func untrue(shown Shown, truth sighting, viewer rules.Seat, rung tutor.Rung) string {
	mark := shown.Mark
	switch {
	case shown != Shown{There: true} && !truth.by[viewer]:
		return "was never witnessed"
	case shown.Face != rules.Unseen && shown.Face != truth.card, mark.Card != rules.Unseen && mark.Card != truth.card,
		mark.Band != tutor.NoBand && mark.Band != tutor.BandOf(truth.card):
		return "is false"
	case mark.Seen && rung < 1, mark.Band != tutor.NoBand && rung < 2, mark.Card != rules.Unseen && rung < 3:
		return "is more help than the rung gives"
	}
	return ""
}

// checkOnlookers fails if a frame that everyone may watch, in flight or at rest, holds a secret.
func checkOnlookers(t *testing.T, b *bench, f Frame) {
	t.Helper()
	public := b.rules.View(rules.Onlooker)
	heard := f.Speech
	if f.Private && !heard.Harmless {
		heard = f.Aloud
	}
	if f.Stage == AtTable && len(f.Choices) > 0 && public.Phase == rules.Holding && heard.Phrase != "" && !reflect.DeepEqual(heard.Sentence, tutor.Say(heard.Phrase)) {
		t.Fatalf("everyone hears %+v while a card is held", heard)
	}
	if f.Private || public.Turn == 0 {
		return
	}
	for spot, when := range b.asked { // what its owner has asked to see since the last move may show, at their place
		switch owner := b.at(f.Front); {
		case when != b.table.heard || owner.Curtain || f.Carried.On != Nothing:
		case spot == heldCard && f.Holder == f.Front:
			f.Board.Held.Face = rules.Unseen
		case b.isOwn(spot) && slices.Contains(f.Holdable, spot):
			f.Board.at(spot.Place).Face = rules.Unseen
		}
	}
	events := b.rules.Events(rules.Onlooker, 0)
	wasOpen := func(card rules.Card) bool {
		return slices.Contains(public.Discards, card) || slices.ContainsFunc(events[max(0, len(events)-3):], func(event rules.Event) bool {
			e, ok := event.(rules.Replaced)
			return ok && e.New == card
		}) || slices.ContainsFunc(public.Hands, func(h rules.Hand) bool { return slices.Contains(h[:], card) })
	}
	cards := []Shown{f.Board.Held}
	for _, flight := range f.Flights {
		cards = append(cards, flight.Before, flight.After)
	}
	for _, hand := range f.Board.Hands {
		for i, card := range hand {
			if cards = append(cards, card); card.Face != rules.Unseen && !f.Setup.FaceUp(rules.Slot(i+1)) {
				t.Fatalf("a card lies face up for all to see: %+v", f)
			}
		}
	}
	for _, card := range cards {
		if card.Mark.Band != tutor.NoBand || card.Mark.Card != rules.Unseen || card.Face != rules.Unseen && !wasOpen(card.Face) {
			t.Fatalf("everyone sees %+v in %+v", card, f)
		}
	}
}
