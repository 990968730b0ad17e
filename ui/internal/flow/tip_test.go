package flow

import (
	"slices"
	"strings"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

type claim struct {
	phrase     tutor.Phrase
	big, small rules.Card
}

// truths lists all that a tip could truly say to seat 1, by replaying the record up to each of its last round's moves.
func truths(t *testing.T, game *rules.Game, players int) (claims []claim) {
	t.Helper()
	record := game.Record()
	for end := strings.LastIndex(record, "deal "); end < len(record); end++ {
		if !strings.HasPrefix(record[end:], "\n1 ") {
			continue
		}
		before, err := rules.Replay(strings.NewReader(record[:end+1]), func([]rules.Card) {})
		if err != nil {
			t.Fatal(err)
		}
		view := before.View(1)
		line, _, _ := strings.Cut(record[end+1:], "\n")
		move := view.Legal[slices.IndexFunc(view.Legal, func(m rules.Move) bool { return m.String() == line })]
		mayTake := slices.ContainsFunc(view.Legal, func(m rules.Move) bool { return m.Verb == rules.Take })
		for place, truth := range referee(before, players) {
			switch {
			case place.Seat != 1 || !truth.by[1]:
			case move.Verb == rules.Draw && mayTake:
				claims = append(claims, claim{"tip.take", truth.card, view.Discard()})
			case move.Verb == rules.Discard:
				claims = append(claims, claim{"tip.keep", truth.card, view.Held})
			case move.Verb == rules.Keep && place == move.Place():
				claims = append(claims, claim{"tip.gave", view.Held, truth.card})
			case move.Verb == rules.Take && place == move.Place():
				claims = append(claims, claim{"tip.gave", view.Discard(), truth.card})
			}
		}
	}
	for place, truth := range referee(game, players) {
		if place.Seat == 1 && !truth.by[1] {
			claims = append(claims, claim{phrase: "tip.unseen", big: truth.card})
		}
	}
	rounds := game.View(1).Sheet.Rounds
	biggest := slices.Max(rounds[len(rounds)-1][0][:])
	return append(claims, claim{phrase: "tip.biggest", big: biggest}, claim{phrase: "tip.all-small", small: biggest})
}

func TestAChildWhoLosesGetsATipThatTheRecordBearsOut(t *testing.T) {
	given := map[tutor.Phrase]int{}
	for seed := range uint64(200) {
		setup := rules.Setup{Players: 2 + int(seed%3), Dealer: 1, Rounds: 1 + int(seed%2), OpenEdges: seed%7 == 0}
		b := newBench(t, setup, 1, world(seed, tutor.History{}, fixedMemory(3)))
		b.playUntil(func(f Frame) bool { return f.Stage == Finished })
		tip := b.Tips()[0]
		if won := slices.Contains(b.view.Sheet.Winners, 1); won != (tip == Tip{}) {
			t.Fatalf("seed %d: won is %v, and the tip is %+v", seed, won, tip)
		} else if won {
			continue
		}
		given[tip.Phrase]++
		if !slices.Contains(truths(t, b.rules, setup.Players), claim{tip.Phrase, tip.Big, tip.Small}) {
			t.Errorf("seed %d: %+v is not true of\n%s", seed, tip, b.rules.Record())
		}
		if tip.Big.IsNumber() && tip.Small.IsNumber() && tip.Big.Value() <= tip.Small.Value() {
			t.Errorf("seed %d: %+v would not have helped", seed, tip)
		}
	}
	for _, phrase := range []tutor.Phrase{"tip.take", "tip.keep", "tip.gave", "tip.unseen", "tip.biggest"} {
		if given[phrase] == 0 {
			t.Errorf("%s was never given: %v", phrase, given)
		}
	}
}

func TestAHandOfSmallCardsIsPraisedAndNotFaulted(t *testing.T) {
	hands := []rules.Hand{{rules.Number(0), rules.Number(2), rules.Number(1), rules.Number(0)}}
	tip := tipFor(1, []rules.Event{rules.Dealt{}, rules.Revealed{Hands: hands}, rules.Scored{Hands: hands}})
	if tip.Phrase != "tip.all-small" || tip.Small != rules.Number(2) {
		t.Errorf("got %+v", tip)
	}
}
