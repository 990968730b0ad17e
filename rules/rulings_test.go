package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const hands = "1 2 3 4  5 6 7 8 "

func TestDeckHas66CardsAndNineNines(t *testing.T) {
	counts := map[string]int{}
	for _, card := range Deck() {
		counts[card.String()]++
	}
	want := map[string]int{"0": 4, "1": 4, "2": 4, "3": 4, "4": 4, "5": 4, "6": 4, "7": 4, "8": 4, "9": 9, "S": 9, "P": 7, "D": 5}
	if diff := cmp.Diff(want, counts); diff != "" {
		t.Error(diff)
	}
}

func TestEachPlayerSeesOnlyTheirOwnOuterCards(t *testing.T) {
	want := []Looked{{Place{1, 1}, Unseen}, {Place{1, 4}, Unseen}, {Place{2, 1}, Number(5)}, {Place{2, 4}, Number(8)}}
	if diff := cmp.Diff(want, eventsOf[Looked](table(t, two, hands, ""), 2)); diff != "" {
		t.Error(diff)
	}
}

func TestTakeReplacesACardWhichLandsFaceUp(t *testing.T) {
	g := table(t, two, hands+"0", "1 take 3")
	wantCards(t, g.round.hands[0][:], "1 2 0 4")
	wantCards(t, g.View(2).Discards, "3")
}

func TestSpecialCannotBeTakenFromTheDiscardPile(t *testing.T) {
	g := table(t, two, hands+"S", "")
	wantLegal(t, g, "1 draw")
	if err := try(g, "1 take 1"); err == nil || !strings.Contains(err.Error(), "special") {
		t.Errorf("got %v", err)
	}
}

func TestDrawnCardIsSeenByItsDrawerAlone(t *testing.T) {
	g := table(t, two, hands+"9 0", "1 draw")
	wantCards(t, []Card{g.View(1).Held, g.View(2).Held, g.View(Onlooker).Held}, "0 ? ?")
	wantLegal(t, g, "1 discard,1 keep 1,1 keep 2,1 keep 3,1 keep 4")
	play(t, g, "1 keep 2")
	wantCards(t, []Card{eventsOf[Replaced](g, 1)[0].New, eventsOf[Replaced](g, 2)[0].New}, "0 ?")
}

func TestSpecialIsNeverKeptAndUsingItIsOptional(t *testing.T) {
	wantLegal(t, table(t, two, hands+"9 P", "1 draw"), "1 discard,1 peek 1,1 peek 2,1 peek 3,1 peek 4")
	wantLegal(t, table(t, two, hands+"9 D", "1 draw"), "1 discard,1 twice")
	wantLegal(t, table(t, two, hands+"9 D", "1 draw,1 discard"), "2 draw")
}

func TestPeekShowsOneOwnCardToItsOwner(t *testing.T) {
	g := table(t, two, hands+"9 P", "1 draw,1 peek 3")
	wantCards(t, []Card{eventsOf[Looked](g, 1)[4].Card, eventsOf[Looked](g, 2)[4].Card}, "3 ?")
}

func TestSwapExchangesWithAnotherPlayerUnseen(t *testing.T) {
	g := table(t, two, hands+"9 S", "1 draw")
	if try(g, "1 swap 1 1 2") == nil {
		t.Error("swapped within one hand")
	}
	play(t, g, "1 swap 2 2 4")
	wantCards(t, g.round.hands[0][:], "1 8 3 4")
	wantCards(t, g.round.hands[1][:], "5 6 7 2")
	wantCards(t, g.View(1).Hands[0][:], "? ? ? ?")
}

func TestSpecialDoesNothingWhenItLeavesAHand(t *testing.T) {
	wantLegal(t, table(t, two, "D 2 3 4  5 6 7 8  0", "1 take 1"), "2 draw")
}

func TestKeepingTheFirstOfDrawTwiceGivesUpTheSecond(t *testing.T) {
	g := table(t, two, hands+"9 D 0 1", "1 draw,1 twice,1 keep 4,2 draw")
	wantCards(t, []Card{g.View(2).Held}, "1")
}

func TestDiscardingTheFirstOfDrawTwiceDrawsTheSecond(t *testing.T) {
	g := table(t, two, hands+"9 D 0 1", "1 draw,1 twice,1 discard")
	wantCards(t, append(g.View(1).Discards, g.View(1).Held), "9 D 0 1")
	play(t, g, "1 discard,2 draw")
}

func TestDrawTwiceWithinDrawTwiceStartsAfreshAndDoesNotAddUp(t *testing.T) {
	table(t, two, hands+"9 D D 0 1", "1 draw,1 twice,1 twice,1 discard,1 discard,2 draw")
	table(t, two, hands+"9 D 0 D 1 2", "1 draw,1 twice,1 discard,1 twice,1 discard,1 discard,2 draw")
}

func TestKnockWaitsUntilEveryoneHasHadATurn(t *testing.T) {
	g := table(t, three, hands+"0 0 0 0 9", "1 take 1,2 take 1")
	if try(g, "2 knock") == nil {
		t.Error("knocked before seat 3 had played")
	}
	play(t, g, "3 take 1")
	wantLegal(t, g, "3 knock,3 pass")
}

func TestLastTurnsBeginOnlyAtAKnockAndCannotBeRestarted(t *testing.T) {
	g := table(t, three, hands+"0 0 0 0 9", "1 take 1,2 take 1,3 take 1,3 pass,1 take 1,1 knock,2 take 1")
	if try(g, "2 knock") == nil {
		t.Error("a second knock was accepted")
	}
	if g.View(1).Hands[0] != (Hand{}) {
		t.Error("the cards were revealed before the last turn")
	}
	play(t, g, "3 take 1")
	if events := g.Events(1, 0); g.phase != Dealing || !slices.IsSortedFunc(events, revealedLast) {
		t.Errorf("phase %d after %v", g.phase, events)
	}
}

func revealedLast(a, b Event) int {
	rank := func(e Event) int {
		switch e.(type) {
		case Revealed, Redrawn, Scored:
			return 1
		}
		return 0
	}
	return rank(a) - rank(b)
}

func TestSpecialsAreReplacedKnockerFirstUntilTheyAreNumbers(t *testing.T) {
	g := table(t, two, "S 1 1 1  2 P 2 D  9 9 9 9  S 3 4 5", "1 draw,1 discard,2 draw,2 discard,2 knock,1 draw,1 discard")
	wantCards(t, g.round.hands[1][:], "2 3 2 4")
	wantCards(t, g.round.hands[0][:], "5 1 1 1")
}

func TestPrintedExample(t *testing.T) {
	g := table(t, three+"rounds 1\n", "4 2 0 5  1 2 1 3  0 4 P 0  9 9 9 9 9 9 8",
		"1 draw,1 discard,2 draw,2 discard,3 draw,3 discard,3 knock,1 draw,1 discard,2 draw,2 discard")
	sheet := g.View(Onlooker).Sheet
	if !slices.Equal(sheet.Totals, []int{11, 7, 12}) || !slices.Equal(sheet.Winners, []Seat{2}) {
		t.Errorf("got %+v", sheet)
	}
}

const shortRound = "1 draw,1 discard,2 draw,2 discard,2 knock,1 draw,1 discard"

func TestPlayersWhoTieShareTheWin(t *testing.T) {
	g := table(t, two+"rounds 1\n", "1 2 3 4  4 3 2 1", shortRound)
	if got := g.View(1).Sheet.Winners; !slices.Equal(got, []Seat{1, 2}) {
		t.Errorf("winners %v", got)
	}
}

func TestNextSeatDealsTheNextRound(t *testing.T) {
	g := table(t, two, hands, shortRound)
	if err := g.Deal(); err != nil || g.round.turn != 2 || eventsOf[Dealt](g, 1)[1].Dealer != 1 {
		t.Errorf("turn %d, %v", g.round.turn, err)
	}
}

func TestGameHasAsManyRoundsAsPlayersButTwoPlayFour(t *testing.T) {
	for players, want := range map[int]int{2: 4, 3: 3, 4: 4, 5: 5, 6: 6} {
		if got := (Setup{Players: players}).Length(); got != want {
			t.Errorf("%d players play %d rounds", players, got)
		}
	}
}

func TestEmptyPileIsReshuffledWhenACardIsNeededAndNoSooner(t *testing.T) {
	g := table(t, two, hands, "")
	drawDown(t, g, 0)
	top := g.round.top()
	if len(eventsOf[Reshuffled](g, 1)) != 0 {
		t.Fatal("reshuffled too soon")
	}
	play(t, g, "2 draw")
	if view := g.View(2); view.Pile != 56 || !slices.Equal(view.Discards, []Card{top}) {
		t.Errorf("pile %d, discards %v", view.Pile, view.Discards)
	}
}

func TestEmptyPileIsReshuffledAtScoringToo(t *testing.T) {
	g := table(t, two, "S 2 3 4  5 6 7 8", "")
	drawDown(t, g, 2)
	play(t, g, "2 draw,2 discard,2 knock,1 draw,1 discard")
	lines := strings.Split(strings.TrimSpace(g.Record()), "\n")
	if last := lines[len(lines)-1]; !strings.HasPrefix(last, "shuffle ") || !g.round.hands[0][0].IsNumber() {
		t.Errorf("the record ends %q, and the hand is %v", last, g.round.hands[0])
	}
}

func TestOpenEdgesLieFaceUpAndAreSafeFromSpecials(t *testing.T) {
	g := table(t, two+"variant open-edges\n", hands+"9 0 S P", "1 draw,1 keep 1,2 draw")
	wantCards(t, g.View(2).Hands[0][:], "0 ? ? 4")
	wantCards(t, []Card{eventsOf[Replaced](g, 2)[0].New}, "0")
	wantLegal(t, g, "2 discard,2 swap 2 1 2,2 swap 2 1 3,2 swap 3 1 2,2 swap 3 1 3")
	play(t, g, "2 discard,2 pass,1 draw")
	wantLegal(t, g, "1 discard,1 peek 2,1 peek 3")
}

func TestImpossibleSetupsAreRefused(t *testing.T) {
	for _, setup := range []Setup{{Players: 1, Dealer: 1}, {Players: 7, Dealer: 1}, {Players: 2}, {Players: 2, Dealer: 1, Rounds: 13}} {
		if _, err := New(setup, fair(1)); err == nil {
			t.Errorf("%+v was accepted", setup)
		}
	}
}
