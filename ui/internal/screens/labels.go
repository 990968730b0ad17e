package screens

import (
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// The table's labels are made from the frame alone, in which a face-down card has no face.

var (
	specialNames = map[rules.Card]locales.ID{rules.Peek: "lesson.peek", rules.Swap: "lesson.swap", rules.DrawTwice: "lesson.twice"}
	bandNames    = map[tutor.Band]locales.ID{
		tutor.Low: "card.low", tutor.Middle: "card.middle", tutor.High: "card.high", tutor.SpecialBand: "card.special",
	}
	buttonNames = map[flow.Thing]locales.ID{
		flow.KnockButton: "label.knock", flow.Onward: "label.onward", flow.HintButton: "label.hint", flow.CoachButton: "label.coach",
	}
)

// cardWords says what drawCard shows.
func cardWords(s *scene.Scene, card flow.Shown) string {
	switch {
	case !card.There:
		return s.Say("card.none")
	case card.Face.IsNumber():
		return card.Face.String()
	case card.Face.IsSpecial():
		return s.Say(specialNames[card.Face])
	case !card.Mark.Seen:
		return s.Say("card.down")
	case card.Mark.Card.IsNumber():
		return s.Say("card.marked", locales.Text("mark", card.Mark.Card.String()))
	case card.Mark.Band != tutor.NoBand:
		return s.Say("card.marked", locales.Text("mark", s.Say(bandNames[card.Mark.Band])))
	}
	return s.Say("card.seen")
}

func (v scenery) called(seat rules.Seat) string { return v.Called(v.players[seat-1]) }

// cardLabel says where a card lies and what it shows.
func (v scenery) cardLabel(spot flow.Tap, card flow.Shown) string {
	if v.Unread {
		return ""
	}
	label := v.Pair(v.spotName(spot), cardWords(v.Scene, card))
	if spot.On == flow.HandCard && spot.Place == v.Picked {
		return v.Say("card.picked", locales.Text("card", label))
	}
	return label
}

func (v scenery) describeSpot(spot flow.Tap, r scene.Rect, label string) {
	if !v.Unread {
		v.DescribeAs(targetOf(spot), r, label)
	}
}

func (v scenery) spotName(spot flow.Tap) string {
	slot := locales.Number("slot", int(spot.Place.Slot))
	switch {
	case spot.On == flow.DrawPile:
		return v.Say("card.pile")
	case spot.On == flow.DiscardPile:
		return v.Say("card.discard")
	case spot.On == flow.HeldCard:
		return v.Say("card.held")
	case spot.Place.Seat == v.Front:
		return v.Say("card.mine", slot)
	}
	return v.Say("card.theirs", locales.Text("name", v.called(spot.Place.Seat)), slot)
}

func (v scenery) handLabel(seat rules.Seat) string {
	if v.Unread {
		return ""
	}
	var cards []string
	for _, card := range v.Board.Hands[seat-1] {
		cards = append(cards, cardWords(v.Scene, card))
	}
	whose := v.Say("card.my-hand")
	if seat != v.Front {
		whose = v.Say("card.their-hand", locales.Text("name", v.called(seat)))
	}
	return v.Pair(whose, strings.Join(cards, "; "))
}

// flightNews says which places in the hands are changing, as the sentence does not.
func (v scenery) flightNews() string {
	const mostFollowed = 2 // more than a swap is a deal
	if v.Unread || len(v.Flights) > mostFollowed {
		return ""
	}
	var moves []string
	for _, flight := range v.Flights {
		if flight.From != flight.To && flight.To.On == flow.HandCard {
			moves = append(moves, v.Say("card.moves", locales.Text("from", v.spotName(flight.From)), locales.Text("to", v.spotName(flight.To))))
		}
	}
	return strings.Join(moves, " ")
}

// playerLabel is a player's name, with a beaver's stars.
func playerLabel(s *scene.Scene, player scene.Player, level tutor.Level) string {
	if level.IsRival() {
		return s.Say("label.rival", locales.Text("name", player.Name))
	}
	if stars := slices.Index(levels, level) + 1; stars > 0 {
		return s.Say("label.beaver", locales.Text("name", player.Name), locales.Number("stars", stars))
	}
	return s.Called(player)
}

func namesOf(s *scene.Scene, players []scene.Player) string {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = s.Called(player)
	}
	return strings.Join(names, ", ")
}
