package screens

import (
	"strconv"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// goalPictures says without words what each kind of puzzle asks for.
var goalPictures = map[tutor.PuzzleKind]func(scenery, flow.Puzzling, scene.Rect){
	tutor.SaveMost:    scenery.drawSaveMost,
	tutor.SaveExactly: asSum(scenery.drawSaveExactly),
	tutor.MakeTotal:   asSum(scenery.drawMakeTotal),
	tutor.ShouldKnock: scenery.drawShouldKnock,
}

// asSum has a goal that is an equation run as the scene's sums do.
func asSum(draw func(scenery, flow.Puzzling, scene.Rect)) func(scenery, flow.Puzzling, scene.Rect) {
	return func(v scenery, p flow.Puzzling, r scene.Rect) { v.AsSums(r, func() { draw(v, p, r) }) }
}

func (v scenery) sign(sign string, r scene.Rect) {
	v.Name(sign, r.Sized(r.W+40, r.H+20), scene.Strong(min(56, r.H*0.9), scene.Bark))
}

// drawWanted is the card to be found.
func (v scenery) drawWanted(r scene.Rect) {
	v.Box(r, r.W/9, scene.White)
	v.Outline(r, r.W/9, 4, scene.Timber)
	v.Picture(art.Question, r.Scale(0.8))
}

// drawDrops shows an amount as its numeral over drops in rows of five, as a card does. Past ten, the numeral is enough.
func (v scenery) drawDrops(amount int, r scene.Rect) {
	const most = 10
	if amount <= most {
		var frame scene.Rect
		frame, r = r.CutBottom(r.W/2.5, 0)
		v.Box(frame.Inset(-3), 8, scene.Sky)
		for _, cell := range frame.Grid(5, 2, 0)[:amount] {
			v.Picture(art.Drop, cell)
		}
	}
	v.Name(strconv.Itoa(amount), r.Pad(v.ForText(-12, 0), -12), scene.Strong(68, scene.DeepLeaf))
}

// drawSaveExactly is a sum with the wanted card missing.
func (v scenery) drawSaveExactly(p flow.Puzzling, r scene.Rect) {
	const cardW, signW = 76, 40
	wanted, r := r.CutLeft(cardW, 0)
	minus, r := r.CutLeft(signW, 0)
	offer, r := r.CutLeft(cardW, 0)
	equals, r := r.CutLeft(signW, 4)
	v.drawWanted(wanted.Fit(cardAspect))
	v.sign("−", minus)
	drawCard(v.Scene, flow.Shown{Face: p.Offer}, offer.Fit(cardAspect))
	v.sign("=", equals)
	v.drawDrops(p.Goal, r)
}

// drawSaveMost has the biggest of the child's cards float away down the river.
func (v scenery) drawSaveMost(_ flow.Puzzling, r scene.Rect) {
	letGo, r := r.CutRight(100, 0)
	arrow, r := r.CutRight(56, 4)
	x := r.X
	for _, height := range []float32{0.38, 0.62} {
		w := r.H * height * cardAspect
		v.Stretch(art.Card(rules.Unseen), scene.At(x, r.Bottom()-r.H*height, w, r.H*height))
		x += w + 5
	}
	v.drawWanted(scene.At(x, r.Y, r.H*cardAspect, r.H))
	v.Picture(art.GoOn, arrow.Inset(6))
	v.Picture(art.LetGo, letGo)
}

func (v scenery) drawMakeTotal(p flow.Puzzling, r scene.Rect) {
	total, r := r.CutRight(108, 2)
	equals, r := r.CutRight(44, 0)
	const plus = 18
	cards := r.Grid(rules.Slots, 1, plus)
	for i, card := range cards {
		v.Stretch(art.Card(rules.Unseen), card.Sized(card.W+4, (card.W+4)/cardAspect))
		if i > 0 {
			v.Name("+", card.Toward(cards[i-1], 0.5).Sized(40, 40), scene.Strong(24, scene.Bark))
		}
	}
	v.sign("=", equals)
	v.drawDrops(p.Goal, total)
}

// drawShouldKnock has a row for each button: fewer drops than the beaver, and more.
func (v scenery) drawShouldKnock(_ flow.Puzzling, r scene.Rect) {
	const few, many = 1, 4
	rows := r.Grid(1, 2, 8)
	v.Box(r.Sized(r.W, 2), 0, scene.Sand)
	for i, rule := range []struct {
		drops  [2]int
		button art.Picture
	}{{[2]int{few, many}, art.Knock}, {[2]int{many, few}, art.GoOn}} {
		button, rest := rows[i].CutRight(rows[i].H+10, 6)
		for seat, half := range rest.Grid(2, 1, 8) {
			face, heap := half.CutLeft(half.H, 4)
			v.Portrait(v.players[seat], face)
			for _, cell := range heap.Sized(heap.H, heap.H).Move((heap.H-heap.W)/2, 0).Pack(rule.drops[seat], 1, heap.H/2, 0) {
				v.Picture(art.Drop, cell)
			}
		}
		v.Disc(button.Fit(1), scene.Sun)
		v.Picture(rule.button, button.Scale(0.76))
	}
}
