package screens

import (
	"beaver-gang/rules"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

const cardAspect = 240.0 / 336

// seatLayout is where one player and their cards are.
type seatLayout struct {
	plate, face, name scene.Rect
	paw               scene.Rect // where they hold a card, at a shared table
	cards             [rules.Slots]scene.Rect
}

// seating is where everything on the table is.
type seating struct {
	seats               []seatLayout // seat 1 first
	pile, held, discard scene.Rect
	middle              scene.Rect // between the piles
	away                scene.Rect // where a drawn card is thrown
	bubble              scene.Rect
	betweenButtons      scene.Rect // the bubble, while knock or onward is offered
	knock, onward       scene.Rect // well away from every card
	hint, coach         scene.Rect
	guide               scene.Rect // in a lesson, where those two would be
	shore               float32
}

// The size of another player's plate at its smallest, with cards 66 wide.
const plateW, plateH = 375, 132

func otherSeat(plate scene.Rect) seatLayout {
	k := plate.W / plateW
	l := seatLayout{plate: plate}
	l.face = scene.At(plate.X+6*k, plate.Y+14*k, 78*k, 78*k)
	l.name = scene.At(plate.X+12*k, plate.Y+102*k, plate.W-24*k, 28*k)
	copy(l.cards[:], scene.At(plate.X+88*k, plate.Y+8*k, 279*k, 66*k/cardAspect).Grid(rules.Slots, 1, 5*k))
	l.paw = scene.At(plate.X+6*k, plate.Y+50*k, 70*k, 70*k/cardAspect)
	return l
}

// enlargeFace uses the room beside a sole opponent, so that its moods are plain to see.
func (l *seatLayout) enlargeFace() {
	const size = 176
	l.face = scene.At(l.face.Right()-size-8, l.plate.Centre().Y-size/2, size, size)
	_, l.name = l.name.CutLeft(l.cards[0].X-l.name.X, 0)
}

func frontSeat(hand, face scene.Rect, cardW float32) seatLayout {
	l := seatLayout{face: face, name: scene.Around(face.Centre().X, face.Bottom()+24, 250, 40)}
	copy(l.cards[:], hand.Row(rules.Slots, cardW, cardW/cardAspect, 24))
	l.plate = hand.Sized(l.cards[rules.Slots-1].Right()-l.cards[0].X, l.cards[0].H).Inset(-12)
	return l
}

// seating lays the table of the frame.
func (v scenery) seating() seating {
	lay := seat(v.Scene, v.Frame)
	if _, inPuzzle := v.table.Puzzle(); inPuzzle {
		v.makeRoomForPuzzle(&lay)
	} else if !v.Tall() { // large text grows away from the held card
		lay.bubble.Y += v.ForText(0, 10)
		lay.betweenButtons = lay.bubble
	}
	return lay
}

// seat lays the table with one seat nearest, and the others clockwise from the left.
func seat(s *scene.Scene, f flow.Frame) seating {
	setup, front := f.Setup, f.Near
	lay := seatWide
	if s.Tall() {
		lay = seatTall
	}
	table, mine, plates := lay(s, setup.Players-1)
	table.seats = make([]seatLayout, setup.Players)
	table.seats[front-1] = mine
	for _, plate := range plates {
		front = setup.Next(front)
		table.seats[front-1] = otherSeat(plate)
	}
	if len(plates) == 1 && !s.Tall() {
		table.seats[front-1].enlargeFace()
	}
	if table.middle = table.held; f.Holder != 0 {
		table.held = table.seats[f.Holder-1].paw
	}
	return table
}

func (t *seating) setPiles(row scene.Rect, cardW, gap float32) {
	piles := row.Row(4, cardW, cardW/cardAspect, gap)
	t.pile, t.held, t.discard = piles[0], piles[1].Scale(1.15).Move(0, -6), piles[2]
	t.away = piles[3].Sized(cardW+8, cardW+8)
}

func seatWide(s *scene.Scene, others int) (t seating, mine seatLayout, plates []scene.Rect) {
	middle, spread := s.W/2, s.H/768
	row := func(y float32) scene.Rect { return scene.Around(middle, y*spread, s.W, 0) }
	switch others {
	case 1, 2:
		k := []float32{1.25, 1.35}[others-1]
		plates = row(144).Row(others, plateW*k, plateH*k, 28)
	case 3:
		plates = row(168).Row(others, plateW*1.04, plateH*1.04, 22)
	default:
		side := func(way float32) scene.Rect { return scene.Around(middle+way*440, 318*spread, plateW, plateH) }
		plates = append(append([]scene.Rect{side(-1)}, row(170).Row(others-2, plateW, plateH, 22)...), side(1))
	}
	if others <= 3 {
		t.setPiles(row(344).Move((122+36)/2, 0), 122, 36) // with the held card in the middle
	} else {
		t.setPiles(row(344).Move(-4, 0), 104, 22)
	}
	t.bubble = scene.Around(middle, 490*spread, 860, 84)
	t.betweenButtons = t.bubble
	t.knock, t.onward = scene.Around(middle-530, 474*spread, 132, 132), scene.Around(middle+530, 474*spread, 132, 132)
	t.hint, t.coach = scene.Around(middle+405, 666*spread, 112, 112), scene.Around(middle+540, 666*spread, 112, 112)
	t.guide = scene.Around(middle+470, 660*spread, 210, 210)
	t.shore = 566 * spread
	mine = frontSeat(row(660), scene.Around(middle-535, 642*spread, 136, 136), 128)
	mine.name.X, mine.name.W = mine.face.X-30, mine.face.W+60
	mine.paw = scene.Around(middle-378, 652*spread, 116, 116/cardAspect)
	return t, mine, plates
}

func seatTall(s *scene.Scene, others int) (t seating, mine seatLayout, plates []scene.Rect) {
	middle, spread := s.W/2, s.H/1280
	row := func(y float32) scene.Rect { return scene.Around(middle, y*spread, s.W, 0) }
	plates = scene.At(4, 108, s.W-8, 530*spread-108).Pack(others, float32(plateW)/plateH, plateW*1.6, 8)
	t.setPiles(row(640), 128, 36)
	t.knock, t.onward = scene.Around(76, 814*spread, 120, 120), scene.Around(s.W-76, 814*spread, 120, 120)
	t.bubble = scene.Around(middle, 814*spread, s.W-32, 116)
	t.betweenButtons = t.bubble.Pad(132, -6)
	t.hint, t.coach = scene.Around(s.W-220, 1196*spread, 112, 112), scene.Around(s.W-84, 1196*spread, 112, 112)
	t.guide = scene.Around(s.W-100, 1200*spread, 150, 150)
	t.shore = 905 * spread
	mine = frontSeat(row(1010), scene.Around(86, 1196*spread, 120, 120), 144)
	mine.name = scene.At(mine.face.Right()+16, mine.face.Y+30, s.W-540, 60)
	mine.paw = scene.Around(s.W-342, 1194*spread, 104, 104/cardAspect)
	return t, mine, plates
}

func (t *seating) spot(at flow.Tap) scene.Rect {
	switch at.On {
	case flow.DrawPile:
		return t.pile
	case flow.DiscardPile:
		return t.discard
	case flow.HeldCard:
		return t.held
	case flow.AwayPlace:
		return t.away
	case flow.WholeHand:
		return t.seats[at.Place.Seat-1].plate
	default:
		return t.seats[at.Place.Seat-1].cards[at.Place.Slot-1]
	}
}
