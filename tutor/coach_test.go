package tutor_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/tutor/internal/arena"
)

type claim struct {
	verb  rules.Verb
	holds bool
}

// claims says, for each reason, which move it argues for and whether it is true here.
func claims(advice tutor.Advice, view rules.View, truth *tracker) map[tutor.Phrase]claim {
	a, b, move := advice.Why.A, advice.Why.B, advice.Move
	about, other := truth.seen(view.Seat, advice.About), truth.seen(view.Seat, move.Other)
	pointed := advice.About == move.Place()
	own := advice.About.Seat == view.Seat
	top, held := view.Discard() == rules.Number(b), view.Held == rules.Number(b)
	isA, unseen := about == rules.Number(a), about == rules.Unseen

	var numbers []int
	var total, small, seen int
	for slot := rules.Slot(1); slot <= rules.Slots; slot++ {
		card := truth.seen(view.Seat, rules.Place{Seat: view.Seat, Slot: slot})
		if card != rules.Unseen {
			seen++
		}
		if card.IsNumber() {
			numbers, total = append(numbers, card.Value()), total+card.Value()
		}
		if tutor.BandOf(card) == tutor.Low {
			small++
		}
	}
	sure := len(numbers) == rules.Slots
	noneBigger := sure && slices.Max(numbers) <= b
	betterSwap := slices.ContainsFunc(view.Legal, func(m rules.Move) bool {
		mine, theirs := truth.seen(view.Seat, m.Place()), truth.seen(view.Seat, m.Other)
		return mine.IsNumber() && theirs.IsNumber() && theirs.Value() < mine.Value()
	})
	return map[tutor.Phrase]claim{
		"coach.take-smaller":         {rules.Take, pointed && top && isA && b < a},
		"coach.take-for-special":     {rules.Take, pointed && top && about.IsSpecial() && b <= 3},
		"coach.take-for-unseen":      {rules.Take, pointed && top && unseen && b <= 3},
		"coach.draw-past-special":    {rules.Draw, view.Discard().IsSpecial()},
		"coach.draw-past-big":        {rules.Draw, top && b >= 7},
		"coach.draw-none-bigger":     {rules.Draw, top && noneBigger},
		"coach.draw-for-smaller":     {rules.Draw, top && b > 0},
		"coach.keep-smaller":         {rules.Keep, pointed && held && isA && b < a},
		"coach.keep-for-special":     {rules.Keep, pointed && held && about.IsSpecial()},
		"coach.keep-for-unseen":      {rules.Keep, pointed && held && unseen},
		"coach.discard-big":          {rules.Discard, held && b >= 7},
		"coach.discard-not-small":    {rules.Discard, held && b > 3},
		"coach.discard-none-bigger":  {rules.Discard, held && noneBigger},
		"coach.discard-for-second":   {rules.Discard, view.Spare},
		"coach.twice":                {rules.UseTwice, true},
		"coach.peek-unseen":          {rules.UsePeek, pointed && unseen},
		"coach.peek-all-seen":        {rules.Discard, view.Held == rules.Peek && seen == rules.Slots},
		"coach.peek-too-late":        {rules.Discard, view.Held == rules.Peek && view.Knocker != 0},
		"coach.swap-smaller":         {rules.UseSwap, pointed && isA && other == rules.Number(b) && b < a},
		"coach.swap-away":            {rules.UseSwap, pointed && isA && a > 5 && !other.IsNumber()},
		"coach.swap-to-get":          {rules.UseSwap, advice.About == move.Other && other == rules.Number(b) && b < 5},
		"coach.swap-nothing-smaller": {rules.Discard, view.Held == rules.Swap && !betterSwap},
		"coach.knock-all-small":      {rules.Knock, small == rules.Slots},
		"coach.knock-ten-or-less":    {rules.Knock, sure && total <= 10},
		"coach.knock-three-small":    {rules.Knock, small == 3},
		"coach.knock-long-round":     {rules.Knock, view.Turns > 9*view.Setup.Players},
		"coach.pass-number":          {rules.Pass, own && isA && a > 3},
		"coach.pass-special":         {rules.Pass, own && about.IsSpecial()},
		"coach.pass-unseen":          {rules.Pass, own && unseen},
	}
}

func TestCoachGivesALegalMoveAndATrueReasonFromWhatTheChildSaw(t *testing.T) {
	var latest map[tutor.Phrase]claim
	given := map[tutor.Phrase]bool{}
	for seed := range uint64(120) {
		playOut(t, seed, allLevels[1+seed%4:], func(tb *table, view rules.View) {
			advice := tutor.Advise(view, tb.memories[view.Seat-1])
			latest = claims(advice, view, track(tb.Game))
			if !slices.Contains(view.Legal, advice.Move) || latest[advice.Why.Phrase] != (claim{advice.Move.Verb, true}) {
				t.Fatalf("seat %d was told %+v\n%s", view.Seat, advice, tb.Record())
			}
			given[advice.Why.Phrase] = true
		})
	}
	for phrase := range latest {
		if !given[phrase] {
			t.Errorf("%s was never given, so never checked", phrase)
		}
		text := locales.For(locales.English).Say(locales.ID(phrase), locales.Values{A: 9, B: 2})
		if strings.HasPrefix(text, "coach.") || utf8.RuneCountInString(text) >= 60 {
			t.Errorf("%s reads %q, which is no short sentence", phrase, text)
		}
	}
}

func TestCoachIsSilentOutOfTurn(t *testing.T) {
	game := rigged(twoSeats, "", "")
	if got := tutor.Advise(game.View(2), memoryOf(game, 2)); got != (tutor.Advice{}) {
		t.Errorf("got %+v", got)
	}
}

// coached is a child who does just as the coach says.
type coached struct{ *tutor.Memory }

func (c coached) Choose(view rules.View) rules.Move { return tutor.Advise(view, c.Memory).Move }

func TestChildWhoFollowsTheCoachHoldsTheirOwnAgainstSteady(t *testing.T) {
	const games = 600
	match, wins := arena.Match{Levels: []tutor.Level{tutor.Steady, tutor.Steady}, Seed: 1}, 0
	for number := 1; number <= games; number++ {
		game, players, err := match.Seat(number)
		if err == nil {
			err = arena.Finish(game, []tutor.Opponent{coached{tutor.NewMemory()}, players[1]})
		}
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(game.View(1).Sheet.Winners, 1) {
			wins++
		}
	}
	t.Logf("won or shared %d of %d", wins, games)
	if wins < games/2 {
		t.Error("that is under half")
	}
}
