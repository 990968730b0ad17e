package tutor_test

import (
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

func memoryOf(game *rules.Game, seat rules.Seat) *tutor.Memory {
	memory := tutor.NewMemory()
	for _, event := range game.Events(seat, 0) {
		memory.Witness(event)
	}
	return memory
}

func TestMarkShowsJustWhatTheSeatWitnessedAndTheRungAllows(t *testing.T) {
	for seed := range uint64(45) {
		playOut(t, seed, allLevels, func(tb *table, _ rules.View) {
			truth := track(tb.Game)
			for i, memory := range tb.memories {
				for place := range truth.hands {
					var want [tutor.TopRung + 1]tutor.Mark
					if card := truth.seen(rules.Seat(i+1), place); card != rules.Unseen {
						want[1] = tutor.Mark{Seen: true}
						want[2] = tutor.Mark{Seen: true, Band: tutor.BandOf(card)}
						want[3] = tutor.Mark{Seen: true, Band: tutor.BandOf(card), Card: card}
					}
					for rung, mark := range want {
						if got := memory.Mark(place, tutor.Rung(rung)); got != mark {
							t.Fatalf("seat %d, %v, rung %d: got %+v, want %+v\n%s", i+1, place, rung, got, mark, tb.Record())
						}
					}
				}
			}
		})
	}
}

func TestMemoryHoldsTheScoredHandsAfterTheReveal(t *testing.T) {
	game := rigged(twoSeats, "1 S 3 4 5 6 7 8 9 9 9 9 P 0", "1 draw,1 discard,2 draw,2 discard,2 knock,1 draw,1 discard")
	memory := memoryOf(game, 2)
	for slot, want := range []string{"1", "0", "3", "4"} {
		if got := memory.Card(rules.Place{Seat: 1, Slot: rules.Slot(slot + 1)}); got.String() != want {
			t.Errorf("slot %d holds %s, want %s", slot+1, got, want)
		}
	}
}

func TestPlaceOffTheTableIsUnseen(t *testing.T) {
	memory := memoryOf(rigged(twoSeats, "", ""), 1)
	for _, place := range []rules.Place{{}, {Seat: 1}, {Seat: 1, Slot: 5}, {Seat: 7, Slot: 1}} {
		if got := memory.Card(place); got != rules.Unseen {
			t.Errorf("%v holds %s", place, got)
		}
	}
}

func TestBandsAreLowToThreeMiddleToSixAndHighToNine(t *testing.T) {
	bands := map[tutor.Band]string{tutor.Low: "0123", tutor.Middle: "456", tutor.High: "789", tutor.SpecialBand: "SPD"}
	for want, cards := range bands {
		for _, card := range cards {
			if got := tutor.BandOf(cardOf(string(card))); got != want {
				t.Errorf("%c is in band %d, want %d", card, got, want)
			}
		}
	}
	if got := tutor.BandOf(rules.Unseen); got != tutor.NoBand {
		t.Errorf("an unseen card is in band %d", got)
	}
}

func TestMemoryHelpFadesWithRightRecallsAndReturnsWithWrongOnes(t *testing.T) {
	for replies, want := range map[string]tutor.Rung{
		"":                       3,
		"+++":                    3,
		"++++":                   2,
		"------++++":             2, // early misses are no debt
		"++++-":                  2, // one slip changes nothing
		"++++--":                 3,
		"++++++++++++":           0,
		"++++++++++++++++++++--": 1, // past success does not hold help back
		"++++++++++++------":     3,
		"+-+-+-+-+-+-+-+-":       3,
	} {
		var recalls []tutor.Recall
		for _, reply := range replies {
			recall := tutor.Recall{Card: rules.Number(4)}
			if reply == '+' {
				recall.Said = recall.Card
			}
			recalls = append(recalls, recall)
		}
		if got := tutor.MemoryRung(recalls, tutor.Guidance{}); got != want {
			t.Errorf("%q gives rung %d, want %d", replies, got, want)
		}
		fixed := tutor.Guidance{Memory: tutor.FixedRung{Fixed: true, Rung: 1}}
		if got := tutor.MemoryRung(recalls, fixed); got != 1 {
			t.Errorf("%q moved a fixed rung to %d", replies, got)
		}
	}
}
