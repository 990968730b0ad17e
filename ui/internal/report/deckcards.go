package report

import (
	"image/color"
	"math"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// The cards are the screen's, redrawn in lines: sharp at any size, cheap in ink, and faint through paper.

// violet is the colour of the special cards.
var violet = color.NRGBA{R: 0x6B, G: 0x4B, B: 0xB0, A: 0xFF}

// specials gives each special card its name, its rule and its drawing, which fills a square.
var specials = map[rules.Card]struct {
	name, rule locales.ID
	draw       func(booklet, paper.Rect)
}{
	rules.Peek:      {"lesson.peek", "deck.peek", booklet.peekSign},
	rules.Swap:      {"lesson.swap", "deck.swap", booklet.swapSign},
	rules.DrawTwice: {"lesson.twice", "deck.twice", booklet.twiceSign},
}

func inkOf(card rules.Card) color.NRGBA {
	switch {
	case card.IsSpecial():
		return violet
	case card.Value() <= 3:
		return palette.DeepLeaf
	case card.Value() <= 6:
		return palette.Amber
	}
	return palette.Berry
}

func pale(ink color.NRGBA) paper.Look { return paper.Look{Fill: paper.Tint(ink, 0.2), Ink: ink} }

// playingCard keeps clear of the edge, for a child's scissors. Every frame is alike, since frames show through first.
func (b booklet) playingCard(at paper.Rect, card rules.Card) {
	b.Outline(at.Inset(4, 4), 4, 0.4, palette.Timber)
	ink, inside := inkOf(card), at.Inset(8, 8)
	if special, is := specials[card]; is {
		sign, words := inside.CutTop(inside.W, 1)
		name, rule := words.CutTop(8, 0.5)
		special.draw(b, sign)
		b.Line(name, b.Say(special.name), body.Sized(16).In(ink).Centred())
		b.Paragraphs(rule, []string{b.Say(special.rule)}, body.Sized(9).Centred())
		return
	}
	frame, numeral := inside.CutFoot(inside.W*2/5, 2)
	look := pale(ink)
	b.Hollow(numeral, card.String(), paper.Style{Size: 160, Ink: look.Fill, Bold: true}.Centred(), 0.6, look.Ink)
	for i, cell := range frame.Grid(5, 2, 0) {
		b.Outline(cell, 0, 0.25, palette.Muted)
		if i < card.Value() {
			b.drop(cell.Inset(1.2, 1.2))
		}
	}
}

// curveSteps is how many straight pieces pass for a curve.
const curveSteps = 48

// curve follows a function of an angle once round. Its points run from -1 to 1 across an area.
func curve(at paper.Rect, point func(angle float64) (x, y float64)) []paper.Point {
	points := make([]paper.Point, curveSteps)
	for i := range points {
		x, y := point(2 * math.Pi * float64(i) / curveSteps)
		points[i] = spot(at, (1+x)/2, (1+y)/2)
	}
	return points
}

// spot is a share of the way across an area and down it.
func spot(at paper.Rect, across, down float64) paper.Point {
	return paper.Point{X: at.X + across*at.W, Y: at.Y + down*at.H}
}

// part is an area by its shares of another.
func part(at paper.Rect, x, y, w, h float64) paper.Rect {
	return paper.Rect{X: at.X + x*at.W, Y: at.Y + y*at.H, W: w * at.W, H: h * at.H}
}

// penFor is the thickness of the lines in a drawing.
func penFor(at paper.Rect) float64 { return max(0.25, at.W/75) }

func (b booklet) drop(at paper.Rect) {
	b.Shape(0.35, paper.Look{Fill: paper.Tint(palette.Pond, 0.4), Ink: palette.DeepPond}, curve(at, func(angle float64) (x, y float64) {
		return math.Sin(angle) * math.Sin(angle/2), -math.Cos(angle)
	})...)
}

func (b booklet) eye(at paper.Rect, pen float64) {
	b.Shape(pen, paper.Look{Fill: palette.White, Ink: violet}, curve(at, func(angle float64) (x, y float64) {
		return math.Cos(angle), math.Sin(angle) * math.Abs(math.Sin(angle))
	})...)
	iris := at.Sized(at.H*0.75, at.H*0.75)
	b.Box(iris, iris.W, pale(violet).Fill)
	b.Outline(iris, iris.W, pen, violet)
	b.Dot(at.Centre(), at.H*0.15, violet, false)
}

// broadArrow is as broad as some pens.
func (b booklet) broadArrow(from, to paper.Point, pen float64) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	dx, dy := pen*(to.X-from.X)/length, pen*(to.Y-from.Y)/length
	off := func(p paper.Point, back, aside float64) paper.Point {
		return paper.Point{X: p.X - back*dx - aside*dy, Y: p.Y - back*dy + aside*dx}
	}
	const head, barb, shaft = 9, 6.5, 2.5
	b.Shape(pen, paper.Look{Fill: paper.Tint(palette.Sun, 0.6), Ink: palette.Bark},
		off(from, 0, shaft), off(to, head, shaft), off(to, head, barb), to, off(to, head, -barb), off(to, head, -shaft), off(from, 0, -shaft))
}

// smallCard is a card in a drawing: a numeral, or the end of a log if it is unseen.
func (b booklet) smallCard(at paper.Rect, card rules.Card, pen float64) {
	fill, side := palette.White, min(at.W, at.H)
	if card == rules.Unseen {
		fill = pale(palette.Timber).Fill
	}
	b.Box(at, side/8, fill)
	b.Outline(at, side/8, pen, palette.Bark)
	if card.IsNumber() {
		b.Line(at, card.String(), paper.Style{Size: at.H * 1.9, Ink: inkOf(card), Bold: true}.Centred())
		return
	}
	for _, share := range []float64{0.25, 0.6} {
		b.Outline(at.Sized(side*share, side*share), side, pen, palette.Timber)
	}
}

func (b booklet) peekSign(at paper.Rect) {
	pen := penFor(at)
	for _, lash := range []float64{-1, 0, 1} {
		b.Stroke(pen, violet, spot(at, 0.5+0.14*lash, 0.2), spot(at, 0.5+0.24*lash, 0.02+0.04*math.Abs(lash)))
	}
	b.eye(part(at, 0.12, 0.11, 0.76, 0.38), pen)
	b.smallCard(part(at, 0.34, 0.55, 0.32, 0.44), rules.Unseen, pen)
}

func (b booklet) swapSign(at paper.Rect) {
	pen := penFor(at)
	b.smallCard(part(at, 0.04, 0.06, 0.36, 0.5), rules.Unseen, pen)
	b.smallCard(part(at, 0.6, 0.44, 0.36, 0.5), rules.Unseen, pen)
	b.broadArrow(spot(at, 0.48, 0.12), spot(at, 0.8, 0.38), pen)
	b.broadArrow(spot(at, 0.52, 0.88), spot(at, 0.2, 0.62), pen)
}

func (b booklet) twiceSign(at paper.Rect) {
	pen := penFor(at)
	for _, side := range []float64{-1, 1} {
		card := part(at, 0.34+0.22*side, 0.02, 0.32, 0.44)
		b.Outline(card, card.W/8, pen, palette.Bark)
		b.Hollow(card, "?", paper.Style{Size: card.H * 2.2, Ink: pale(violet).Fill, Bold: true}.Centred(), pen*0.6, violet)
		b.broadArrow(spot(at, 0.5+0.1*side, 0.72), spot(at, 0.5+0.2*side, 0.5), pen)
	}
	for _, down := range []float64{0.81, 0.76} {
		b.smallCard(part(at, 0.27, down, 0.46, 0.18), rules.Unseen, pen)
	}
}
