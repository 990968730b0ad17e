package tutor_test

import (
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

func TestSteady(t *testing.T) {
	const (
		open   = twoSeats + ",variant open-edges"
		second = "players 2,dealer 1"
		theirs = " 6 6 6 6 "
	)
	for _, c := range []struct{ rule, header, cards, moves, want string }{
		{"takes a discard 3 lower than its worst", twoSeats, "1 0 0 7" + theirs + "4", "", "1 take 4"},
		{"draws past a discard only 2 lower", twoSeats, "1 0 0 7" + theirs + "5", "", "1 draw"},
		{"draws past a special", twoSeats, "9 0 0 9" + theirs + "P", "", "1 draw"},
		{"values an unseen card at 5", twoSeats, "4 0 0 4" + theirs + "2", "", "1 take 2"},
		{"values a special at 5", twoSeats, "S 0 0 4" + theirs + "2", "", "1 take 1"},
		{"finds its worst leftmost on a tie", twoSeats, "5 9 9 5" + theirs + "0", "", "1 take 1"},
		{"keeps a lower number", twoSeats, "1 0 0 8" + theirs + "P 7", "1 draw", "1 keep 4"},
		{"discards an equal number", twoSeats, "1 0 0 8" + theirs + "P 8", "1 draw", "1 discard"},
		{"peeks at its leftmost unseen card", twoSeats, "S 0 0 8" + theirs + "P P", "1 draw", "1 peek 2"},
		{
			"discards a Peek when it has seen all", open, "1 S 0 8" + theirs + "P P 9 P 9 P",
			"1 draw,1 peek 2,2 draw,2 discard,2 pass,1 draw,1 peek 3,1 pass,2 draw,2 discard,2 pass,1 draw", "1 discard",
		},
		{"always uses Draw Twice", twoSeats, "0 0 0 0" + theirs + "P D D", "1 draw,1 twice", "1 twice"},
		{"keeps any lower first card of a Draw Twice", twoSeats, "9 0 0 0" + theirs + "P D 8", "1 draw,1 twice", "1 keep 1"},
		{"swaps its worst for the leftmost on a tie", twoSeats, "1 0 0 8" + theirs + "P S", "1 draw", "1 swap 4 2 1"},
		{"swaps for the lowest card that it saw", second, "1 0 0 8" + theirs + "3 S", "2 take 3,1 draw", "1 swap 4 2 3"},
		{"swaps with the next seat on a tie", "players 3,dealer 1", "0 0 0 0 8 1 1 1" + theirs + "P S", "2 draw", "2 swap 1 3 1"},
		{"discards a Swap that gains nothing", twoSeats, "5 0 0 5" + theirs + "P S", "1 draw", "1 discard"},
		{"follows a card through a swap", twoSeats, "1 0 0 8" + theirs + "P 9 S S", "1 draw,1 discard,2 draw,2 swap 3 1 1,2 pass,1 draw", "1 swap 4 2 3"},
		{"takes no open edge in a swap", "players 2,dealer 1,variant open-edges", "9 0 0 9 0 6 6 0 3 S", "2 take 3,1 draw", "1 swap 2 2 3"},
		{"knocks on 10", second, "0 9 9 0" + theirs + "P 9 9", "2 draw,2 discard,1 draw,1 discard", "1 knock"},
		{"passes on 11", second, "0 0 0 1" + theirs + "P 9 9", "2 draw,2 discard,1 draw,1 discard", "1 pass"},
	} {
		t.Run(c.rule, func(t *testing.T) {
			game := rigged(c.header, c.cards, c.moves)
			view := game.View(game.View(rules.Onlooker).Turn)
			if got := resumed(game, tutor.Steady, view.Seat, 0).Choose(view); got.String() != c.want {
				t.Errorf("played %q, want %q", got, c.want)
			}
		})
	}
}

func TestSteadyKnocksOnItsFifteenthTurnFromEitherSeat(t *testing.T) {
	game := rigged(twoSeats, "9 9 9 9 9 9 9 9 9", "")
	play := func(seat rules.Seat, verb rules.Verb) {
		if err := game.Play(rules.Move{Seat: seat, Verb: verb}); err != nil {
			t.Fatal(err)
		}
	}
	for turn := 1; turn <= 15; turn++ {
		for seat := rules.Seat(1); seat <= 2; seat++ {
			play(seat, rules.Draw)
			play(seat, rules.Discard)
			if view := game.View(seat); view.Phase == rules.Ending {
				if got := resumed(game, tutor.Steady, seat, 0).Choose(view); (got.Verb == rules.Knock) != (turn == 15) {
					t.Errorf("turn %d: played %q", turn, got)
				}
				play(seat, rules.Pass)
			}
		}
	}
}
