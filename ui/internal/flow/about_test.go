package flow

import (
	"slices"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

var ablePast = tutor.History{Answers: slices.Repeat([]tutor.Answer{{Addends: []int{47, 38}, Typed: 85}}, 200)}

func TestChildrenTakeTurnsAtOneQuestionARoundEvenThroughKills(t *testing.T) {
	forms, asked := map[tutor.Form]bool{}, 0
	for seed := range uint64(6) {
		w := world(seed, ablePast, tutor.Guidance{})
		b := newBench(t, rules.Setup{Players: 3, Dealer: 1, Rounds: 4}, 2, w)
		questions := map[int]tutor.Question{}
		for f := b.rest(); f.Stage != Finished; f = b.rest() {
			if f.Stage == Adding && b.Sums().Question.Setting() == tutor.InRound {
				sums := b.Sums()
				first, again := questions[f.Round]
				if want := rules.Seat((f.Round-1)%2 + 1); sums.Seat != want || again && !first.Equal(sums.Question.Question) {
					t.Fatalf("seed %d, round %d: seat %d is asked %s", seed, f.Round, sums.Seat, sums.Question.Text())
				}
				questions[f.Round], forms[sums.Question.Form()] = sums.Question.Question, true
				if !again {
					game, err := Resume(b.saved, w)
					if err != nil {
						t.Fatal(err)
					}
					b.Game = game
					continue
				}
			}
			b.act()
		}
		if asked += len(questions); len(b.facts.Tries) != len(questions) {
			t.Errorf("seed %d: %d questions left %d tries", seed, len(questions), len(b.facts.Tries))
		}
	}
	if asked <= 12 || len(forms) < 3 { // most rounds; one may raise nothing that its child is ready for
		t.Errorf("24 rounds brought %d questions, of the forms %v", asked, forms)
	}
}

func TestSavingsAreTheSeatsOwnNumbersInTheLatestRound(t *testing.T) {
	put := func(seat rules.Seat, out, in rules.Card) rules.Event {
		return rules.Replaced{Place: rules.Place{Seat: seat, Slot: 1}, Old: out, New: in}
	}
	got := savings(1, []rules.Event{
		put(1, rules.Number(8), rules.Number(1)), rules.Dealt{}, put(2, rules.Number(7), rules.Number(3)),
		put(1, rules.Peek, rules.Number(4)), put(1, rules.Number(9), rules.Number(2)),
	})
	if !slices.Equal(got, []tutor.Saving{{Out: 9, In: 2}}) {
		t.Errorf("the savings are %v", got)
	}
}

func TestALessonAsksNothingAboutItsRound(t *testing.T) {
	lessons := tutor.Lessons()
	game, err := NewLesson("lesson", lessons[len(lessons)-1], "a", world(1, ablePast, tutor.Guidance{}))
	if err != nil {
		t.Fatal(err)
	}
	b := seated(game, 1)
	if b.playUntil(at(Finished)); len(b.facts.Answers) == 0 || len(b.facts.Tries) > 0 {
		t.Errorf("it stored %+v", b.facts)
	}
}
