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
	cards             [rules.Slots]scene.Rect
}

func (l seatLayout) toward(to seatLayout, part float32) seatLayout {
	l.plate, l.face, l.name = l.plate.Toward(to.plate, part), l.face.Toward(to.face, part), l.name.Toward(to.name, part)
	for i := range l.cards {
		l.cards[i] = l.cards[i].Toward(to.cards[i], part)
	}
	return l
}

// seating is where everything on the table is.
type seating struct {
	seats               []seatLayout // seat 1 first
	pile, held, discard scene.Rect
	bubble              scene.Rect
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
	return l
}

func frontSeat(hand, face scene.Rect, cardW float32) seatLayout {
	l := seatLayout{face: face, name: scene.Around(face.Centre().X, face.Bottom()+24, 250, 40)}
	copy(l.cards[:], hand.Row(rules.Slots, cardW, cardW/cardAspect, 24))
	l.plate = hand.Sized(l.cards[rules.Slots-1].Right()-l.cards[0].X, l.cards[0].H).Inset(-14)
	return l
}

// seat lays the table with front nearest, and the others clockwise from the left.
func seat(s *scene.Scene, setup rules.Setup, front rules.Seat) seating {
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
	return table
}

func (t *seating) setPiles(row scene.Rect, cardW, gap float32) {
	piles := row.Row(3, cardW, cardW/cardAspect, gap)
	t.pile, t.held, t.discard = piles[0], piles[1].Scale(1.15).Move(0, -6), piles[2]
}

func seatWide(s *scene.Scene, others int) (t seating, mine seatLayout, plates []scene.Rect) {
	middle, spread := s.W/2, s.H/768
	row := func(y float32) scene.Rect { return scene.Around(middle, y*spread, s.W, 0) }
	switch others {
	case 1, 2:
		k := float32(1.2)
		plates = row(138).Row(others, plateW*k, plateH*k, 28)
	case 3:
		plates = row(168).Row(others, plateW*1.04, plateH*1.04, 22)
	default:
		side := func(way float32) scene.Rect { return scene.Around(middle+way*440, 318*spread, plateW, plateH) }
		plates = append(append([]scene.Rect{side(-1)}, row(170).Row(others-2, plateW, plateH, 22)...), side(1))
	}
	t.setPiles(row(344), 122, 36)
	t.bubble = scene.Around(middle, 490*spread, 860, 84)
	t.knock, t.onward = scene.Around(middle-530, 474*spread, 132, 132), scene.Around(middle+530, 474*spread, 132, 132)
	t.hint, t.coach = scene.Around(middle+405, 666*spread, 112, 112), scene.Around(middle+540, 666*spread, 112, 112)
	t.guide = scene.Around(middle+470, 660*spread, 210, 210)
	t.shore = 566 * spread
	return t, frontSeat(row(660), scene.Around(middle-470, 642*spread, 136, 136), 128), plates
}

func seatTall(s *scene.Scene, others int) (t seating, mine seatLayout, plates []scene.Rect) {
	middle, spread := s.W/2, s.H/1280
	row := func(y float32) scene.Rect { return scene.Around(middle, y*spread, s.W, 0) }
	plates = scene.At(4, 108, s.W-8, 530*spread-108).Pack(others, float32(plateW)/plateH, plateW*1.6, 8)
	t.setPiles(row(640), 122, 26)
	t.knock, t.onward = scene.Around(80, 640*spread, 120, 120), scene.Around(s.W-80, 640*spread, 120, 120)
	t.bubble = scene.Around(middle, 808*spread, s.W-32, 104)
	t.hint, t.coach = scene.Around(s.W-220, 1196*spread, 112, 112), scene.Around(s.W-84, 1196*spread, 112, 112)
	t.guide = scene.Around(s.W-100, 1200*spread, 150, 150)
	t.shore = 905 * spread
	mine = frontSeat(row(1010), scene.Around(86, 1196*spread, 120, 120), 144)
	mine.name = scene.At(mine.face.Right()+16, mine.face.Y+30, 300, 60)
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
	case flow.WholeHand:
		return t.seats[at.Place.Seat-1].plate
	default:
		return t.seats[at.Place.Seat-1].cards[at.Place.Slot-1]
	}
}
