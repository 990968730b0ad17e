package flow

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// dealtTo brings a child with 3 and 8 outside to their first turn, with a given discard.
func dealtTo(t *testing.T, past tutor.History, discard rules.Card) *bench {
	t.Helper()
	rig := tutor.Lesson{Top: []rules.Card{
		rules.Number(3), rules.Number(5), rules.Number(5), rules.Number(8),
		rules.Number(6), rules.Number(6), rules.Number(7), rules.Number(7), discard,
	}}
	w := world(1, past, tutor.Guidance{})
	g := newGame("game", freeGame{}, w)
	if err := g.start(rules.Setup{Players: 2, Dealer: 2}, []Player{{Child: "a"}, {Beaver: tutor.Steady}}, rig.Rig, w); err != nil {
		t.Fatal(err)
	}
	b := seated(g, 1)
	for !slices.Contains(b.rest().Choices, pile) {
		b.Tap(b.Frame().Choices[0])
	}
	return b
}

var three, eight = cardAt(rules.Place{Seat: 1, Slot: 1}), cardAt(rules.Place{Seat: 1, Slot: 4})

func TestTheGuideAsksAboutA3GivenUpForA9AndTheChildMayGoAheadOrNot(t *testing.T) {
	for _, goesAhead := range []bool{true, false} {
		b := dealtTo(t, played(25), rules.Number(9))
		b.heard(discards)
		if said := english(b.heard(three)); !strings.HasPrefix(said, "Your 3 is smaller than the 9.") || b.view.Turns != 0 {
			t.Fatalf("after %d turns the guide says %q", b.view.Turns, said)
		}
		if !goesAhead {
			if b.heard(discards); b.Frame().Speech.Phrase != "table.take-or-draw" {
				t.Errorf("with the 9 put back the frame is %+v", b.Frame())
			}
		} else if b.heard(three); !strings.Contains(b.rules.Record(), "1 take 1") {
			t.Errorf("the second tap made no move:\n%s", b.rules.Record())
		}
	}
}

func TestTheGuideFadesWithGoodGamesAndComesBackAfterPoorOnes(t *testing.T) {
	type does struct{ introduces, offers, praises, asks bool }
	for _, c := range []struct {
		points []int
		want   does
	}{
		{nil, does{true, true, true, true}},
		{[]int{25, 9, 22, 30}, does{false, true, true, true}},
		{[]int{25, 9, 14}, does{asks: true}},
		{[]int{9, 25, 9, 14, 6}, does{}},
		{[]int{9, 9, 9, 9, 25, 25, 25}, does{asks: true}},
	} {
		var got does
		b := dealtTo(t, played(c.points...), rules.Number(4))
		f := b.Frame()
		got.introduces = f.Paw.On == CoachButton
		f.Hesitate()
		got.offers = f.Paw.On == CoachButton
		b.heard(discards)
		got.asks = b.heard(three).Phrase == "guide.sure"

		b = dealtTo(t, played(c.points...), rules.Number(4))
		b.heard(discards)
		b.watch = func(f Frame) { got.praises = got.praises || english(f.Speech) == "Good move! 4 is less than 8." }
		b.Tap(eight)
		if b.rest(); got != c.want {
			t.Errorf("after games of %v the guide %+v", c.points, got)
		}
	}
}

func TestTheFirstGameShowsEachButtonOnce(t *testing.T) {
	b, shown := dealtTo(t, tutor.History{}, rules.Number(9)), []Thing{}
	for f := b.rest(); f.Stage != Finished; f = b.rest() {
		switch {
		case f.Stage == Adding:
			b.act()
		case f.Paw.On == CoachButton || f.Paw.On == HintButton:
			shown = append(shown, f.Paw.On)
			b.Tap(f.Paw)
		default:
			b.Tap(f.Choices[b.random.IntN(len(f.Choices))])
		}
	}
	if !slices.Equal(shown, []Thing{CoachButton, HintButton}) {
		t.Errorf("the paw showed %v", shown)
	}
}

// A child who only listens does what a sentence begins with, whatever "or" follows.
func TestNothingAtTheTableTellsAChildToTakeABigCard(t *testing.T) {
	order, orders := regexp.MustCompile(`\b(?:Take|Keep|Put|Swap it for) the (?:small )?(\d)`), 0
	for seed := range uint64(30) {
		b := newBench(t, rules.Setup{Players: 2, Dealer: 2, Rounds: 1}, 1, world(seed, tutor.History{}, tutor.Guidance{}))
		for f := b.rest(); f.Stage != Adding; f = b.rest() {
			for _, say := range []Line{f.Speech, f.later.Speech, {Sentence: tutor.Suggest(b.rules.View(1), b.frontChild().memory).Why}} {
				match := order.FindStringSubmatch(english(say))
				if match == nil {
					continue
				}
				orders++
				number, ownsBigger := int(match[1][0]-'0'), false
				for place, truth := range referee(b.rules, 2) {
					ownsBigger = ownsBigger || place.Seat == 1 && truth.by[1] && truth.card.IsNumber() && truth.card.Value() > number
				}
				if number > 5 && (!ownsBigger || strings.HasPrefix(match[0], "Take")) {
					t.Fatalf("seed %d: %q", seed, english(say))
				}
			}
			b.act()
		}
	}
	if orders == 0 {
		t.Error("no sentence told the child to take a card")
	}
}
