package screens

import (
	"slices"
	"strconv"
	"strings"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// drawPuzzle adds the goal, the working of the last try, and any help.
func (v scenery) drawPuzzle(p flow.Puzzling, lay seating) {
	goal, working := v.puzzlePanels(lay)
	v.Panel(goal.Inset(-5), 29, scene.Sun)
	v.Box(goal, 24, scene.Paper)
	goalPictures[p.Kind](v, p, goal.Pad(14, 10))
	if p.Tried != nil {
		v.drawWorking(*p.Tried, working)
	}
	if solved := p.Tried != nil && p.Tried.Right; solved || v.table.Busy() {
		return
	}
	if v.answers(flow.Tap{On: flow.DiscardPile}) && !v.Board.Held.There {
		v.Outline(lay.discard.Inset(-8), lay.discard.W/9+8, 7, scene.White)
	}
	if p.Worked && v.Frame.Paw.On != flow.HandCard { // the paw needs their room
		v.drawOutcomes(p, lay)
	}
}

// makeRoomForPuzzle gives the partner cards that are large enough to count on,
// and takes the bubble out of the way of a paw that points at a card.
func (v scenery) makeRoomForPuzzle(lay *seating) {
	partner := &lay.seats[tutor.Partner-1]
	plate := partner.plate
	// Large text grows upwards here, clear of the tags on the child's cards.
	lay.bubble.Y -= v.ForText(0, scene.BubbleGrowth)
	lay.betweenButtons.Y -= v.ForText(0, scene.BubbleGrowth)
	if v.Tall() {
		*partner = otherSeat(plate.Move(0, scene.Corner.Bottom()+14-plate.Y))
		return
	}
	const larger = 1.25
	*partner = otherSeat(plate.Scale(larger).Move(0, -plate.H*(larger-1)/2))
	partner.enlargeFace()
	if paw := v.Frame.Paw; paw.On == flow.HandCard {
		halves := lay.bubble.Sized(v.W-48, lay.bubble.H).Grid(2, 1, 40)
		if lay.bubble = halves[0]; paw.Place.Slot <= rules.Slots/2 {
			lay.bubble = halves[1]
		}
	}
}

// puzzlePanels lie on either side of the piles, or above them.
func (v scenery) puzzlePanels(lay seating) (goal, working scene.Rect) {
	if v.Tall() {
		const height = 150
		y := (lay.seats[tutor.Partner-1].plate.Bottom() + lay.held.Y) / 2
		halves := scene.Around(v.W/2, y, min(v.W-32, 800), height).Grid(2, 1, 16)
		return halves[0], halves[1]
	}
	const width, height, gap = 380, 150, 26
	return scene.At(lay.pile.X-gap-width, lay.pile.Y-14, width, height), scene.At(lay.discard.Right()+gap, lay.pile.Y-14, width, height)
}

func writtenOut(sum tutor.Question) string {
	return strings.NewReplacer("?", strconv.Itoa(sum.Solution()), "-", "−").Replace(sum.Text())
}

// drawWorking writes out the sums of an answer, each beside the face of the player whose cards it is about.
func (v scenery) drawWorking(answer tutor.PuzzleAnswer, r scene.Rect) {
	edge := scene.Sand
	if answer.Right {
		edge = scene.Leaf
	}
	v.Panel(r.Inset(-5), 29, edge)
	v.Box(r, 24, scene.Paper)
	for i, row := range r.Pad(12, 10).Grid(1, len(answer.Sums), 4) {
		sum := answer.Sums[i]
		written := writtenOut(sum)
		v.Describe(row, v.Pair(v.called(rules.Seat(i+1)), written))
		if len(answer.Sums) > 1 {
			var face scene.Rect
			face, row = row.CutLeft(52, 4)
			v.Portrait(v.players[i], face)
		}
		style := scene.Strong(64, scene.Bark)
		style.Size = float32(int(min(style.Size, style.Size*(row.W-4)/style.Width(written), row.H*0.75)))
		v.Name(written, row, style)
	}
	if answer.Right {
		badge := scene.Around(r.Right()-22, r.Y, 52, 52)
		v.Disc(badge, scene.Leaf)
		v.Picture(art.Tick, badge.Inset(9))
	}
}

// drawOutcomes tags each card with what taking for it comes to, or each player with their total.
func (v scenery) drawOutcomes(p flow.Puzzling, lay seating) {
	tag := func(x, y float32, about string, sum tutor.Question) {
		r, outcome := scene.Around(x, y, 76, 48), strconv.Itoa(sum.Solution())
		v.Box(r.Inset(-3), scene.Round, scene.Bark)
		v.Box(r, scene.Round, scene.Sun)
		v.Name(outcome, r.Inset(-6), scene.Strong(38, scene.Bark))
		v.Describe(r, v.Pair(about, writtenOut(sum)))
	}
	if first := p.Answers[0]; first.Move.Verb != rules.Take {
		for i, sum := range first.Sums {
			last := lay.seats[i].cards[rules.Slots-1]
			at := scene.Point{X: last.Right() + 56, Y: last.Centre().Y}
			if v.Tall() {
				at = scene.Point{X: v.W / 2, Y: last.Bottom() + 36}
			}
			tag(at.X, at.Y, v.called(rules.Seat(i+1)), sum)
		}
		return
	}
	for _, answer := range p.Answers {
		spot := flow.Tap{On: flow.HandCard, Place: answer.Move.Place()}
		card := lay.spot(spot)
		tag(card.Centre().X, card.Y-14, v.spotName(spot), answer.Sums[0])
		if i := slices.IndexFunc(v.Targets, func(t scene.Target) bool { return t.ID == targetOf(spot) }); i >= 0 {
			const reach = 36 // so that a tap on the tag is one on its card
			v.Targets[i].Rect = scene.At(card.X, card.Y-reach, card.W, card.H+reach)
		}
	}
}
