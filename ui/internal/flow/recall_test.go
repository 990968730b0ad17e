package flow

import (
	"slices"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// played is the past of a child whose games went so, in points a round.
func played(points ...int) (past tutor.History) {
	for _, total := range points {
		past.Results = append(past.Results, tutor.Result{Players: 2, Rounds: 1, Total: total})
	}
	return past
}

// neverKnock makes a glowing tap that lets the round go on.
func (b *bench) neverKnock() {
	taps := slices.DeleteFunc(b.rest().Choices, func(tap Tap) bool { return tap.On == KnockButton })
	b.Tap(taps[b.random.IntN(len(taps))])
}

func TestTheTutorAsksOnceARoundAtAPauseAboutAMarkThatItSaidItHid(t *testing.T) {
	turns := map[int]int{}
	for seed := range uint64(60) {
		b := newBench(t, rules.Setup{Players: 2, Dealer: 2, Rounds: 1}, 1, world(seed, played(20), fixedMemory(3)))
		var announced Tap
		b.watch = func(f Frame) {
			if f.Speech.Phrase == "hint.hiding" && len(f.Flights) > 0 {
				announced = f.Flights[0].From
			}
		}
		for f := b.rest(); f.Stage != Adding; f = b.rest() {
			if f.Stage == Recalling {
				turns[b.view.Turns]++
				truth := Tap{On: Reply, Card: b.frontChild().memory.Card(f.Picked)}
				switch {
				case f.Board.at(f.Picked).Mark != tutor.Mark{Seen: true} || announced != cardAt(f.Picked):
					t.Fatalf("seed %d: it asks about %+v, having hidden %+v", seed, f.Board.at(f.Picked), announced)
				case b.view.Turn != 2 || b.view.Phase != rules.Choosing || b.view.Knocker != 0:
					t.Fatalf("seed %d: it does not ask between the child's move and the beaver's: %+v", seed, b.view)
				case len(f.Choices) > 4 || !slices.Contains(f.Choices, truth):
					t.Fatalf("seed %d: the replies to %v are %v", seed, truth, f.Choices)
				}
			}
			b.neverKnock()
		}
		if len(b.facts.Recalls) > 1 {
			t.Errorf("seed %d: asked %d times", seed, len(b.facts.Recalls))
		}
	}
	if len(turns) < 3 {
		t.Errorf("the questions came only after these turns: %v", turns)
	}
}

func TestAskingForAHintShowsTheSeenCardsAndIsNoTest(t *testing.T) {
	for rung := range tutor.TopRung + 1 {
		b := newBench(t, rules.Setup{Players: 2, Dealer: 2}, 1, world(1, tutor.History{}, fixedMemory(rung)))
		b.playUntil(func(f Frame) bool { return slices.Contains(f.Offers, Tap{On: HintButton}) })
		before := b.Frame().Board
		b.Tap(Tap{On: HintButton})
		want := before
		for place, truth := range referee(b.rules, 2) {
			if truth.by[1] {
				*want.at(place) = Shown{There: true, Face: truth.card}
			}
		}
		if f := b.rest(); f.Board != want || want == before || f.Stage != AtTable {
			t.Errorf("at rung %d the hint is %+v", rung, f)
		}
		if b.Tap(Tap{On: Onward}); b.rest().Board != before || len(b.facts.Recalls) > 0 {
			t.Errorf("at rung %d the hint leaves %+v and %+v", rung, b.Frame(), b.facts.Recalls)
		}
	}
}

func TestACardThatHelpHasShownIsNotAskedAbout(t *testing.T) {
	for _, help := range []Thing{HintButton, CoachButton} {
		helped := 0
		for seed := range uint64(20) {
			b := newBench(t, rules.Setup{Players: 2, Dealer: 2, Rounds: 1}, 1, world(seed, played(20), fixedMemory(3)))
			for f := b.rest(); f.Stage != Adding; f = b.rest() {
				if b.frontChild().hidden.Slot != 0 && slices.Contains(f.Offers, Tap{On: help}) {
					b.Tap(Tap{On: help})
					helped++
				}
				b.neverKnock()
			}
			if len(b.facts.Recalls) > 0 {
				t.Errorf("seed %d: %+v counted after help", seed, b.facts.Recalls)
			}
		}
		if helped == 0 {
			t.Error("no mark was ever hidden")
		}
	}
}

func TestAtASharedTableTheChildWhoMovedIsAskedInPrivate(t *testing.T) {
	b := newBench(t, rules.Setup{Players: 2, Dealer: 2}, 2, world(1, tutor.History{}, tutor.Guidance{})).withCurtains()
	for b.rest().Stage != Told {
		b.neverKnock()
	}
	if f := b.Frame(); !f.Private || f.Picked.Seat != f.Front || f.Front == b.view.Turn {
		t.Errorf("the answer is %+v", f)
	}
	if b.Tap(Tap{On: Onward}); b.Frame().Private {
		t.Errorf("the frame is %+v", b.Frame())
	}
}
