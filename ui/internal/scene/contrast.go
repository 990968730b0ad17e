package scene

import (
	"image/color"
	"math"
	"slices"
)

// High contrast is done in this package for every screen: grounds are plain and dark, targets are ringed,
// a glow is a studded band, number cards are black on white, and text is black or white.

var (
	black       = color.NRGBA{A: 0xFF}
	plainGround = color.NRGBA{R: 0x06, G: 0x17, B: 0x1A, A: 0xFF}
)

const (
	leastContrast = 7.2 // a little over 7 to 1, for the rounding of a painter
	ringWidth     = 4
	backdropFade  = 0.8 // leaves just enough of a landscape to know where one is

	inactiveInk = 0.4  // text that is fainter is out of reach, and stays faint
	faintestInk = 0.78 // any other is at least this solid
)

// Edge is the colour of a pale line that gives something its shape, such as a ten frame's.
func (s *Scene) Edge(usual color.NRGBA) color.NRGBA {
	if s.Aids.HighContrast {
		return black
	}
	return usual
}

// ring outlines a target in black within white, so that one of them shows on any ground.
func (s *Scene) ring(target Target) {
	if slices.ContainsFunc(s.glows, func(glow Rect) bool { return target.Holds(glow.Centre()) && glow.H < target.H }) {
		return // a part of it glows, which a ring would cut through
	}
	radius := s.radiusOf(target.Rect)
	if target.ID == againID { // its sentence begins within its reach
		target.Rect, radius = target.Sized(58, 58), Round
	}
	if !target.Glows {
		s.Outline(target.Inset(-ringWidth), radius+ringWidth, ringWidth+1, White)
	}
	s.Outline(target.Rect, radius, ringWidth, black)
}

// radiusOf is that of the box which was painted in r, or else that of a card.
func (s *Scene) radiusOf(r Rect) float32 {
	for i := len(s.Sprites) - 1; i >= 0; i-- {
		if sprite := &s.Sprites[i]; sprite.Kind == BoxSprite && sprite.Rect == r {
			return sprite.Radius
		}
	}
	return min(r.W, r.H) / 9
}

// studdedGlow is known by its pattern, where the usual glow is known by its colour.
func (s *Scene) studdedGlow(r Rect, radius float32) {
	width := min(14, r.W/6) * (1 + 0.4*s.Pulse)
	radius = min(radius, r.W/2, r.H/2)
	s.Box(r.Inset(-width-3), radius+width+3, black)
	s.Box(r.Inset(-width), radius+width, Sun)

	path, bend := r.Inset(-width/2), radius+width/2
	stud := func(x, y float32) { s.Disc(Around(x, y, width*0.64, width*0.64), black) }
	const apart = 30
	centres := path.Inset(bend) // its corners are the centres of the bends
	corners := [...]Point{{centres.Right(), centres.Bottom()}, {centres.X, centres.Bottom()}, {centres.X, centres.Y}, {centres.Right(), centres.Y}}
	onBend := max(1, int(radius*math.Pi/2/apart+0.8))
	for quarter, from := range corners {
		out := func(part float64) (x, y float32) {
			sin, cos := math.Sincos((float64(quarter) + part) * math.Pi / 2)
			return bend * float32(cos), bend * float32(sin)
		}
		for i := range onBend {
			x, y := out((float64(i) + 0.5) / float64(onBend))
			stud(from.X+x, from.Y+y)
		}
		to := corners[(quarter+1)%len(corners)]
		x, y := out(1)
		onSide := int(distance(from, to)/apart + 0.5)
		for i := range onSide {
			part := (float32(i) + 0.5) / float32(onSide)
			stud(from.X+(to.X-from.X)*part+x, from.Y+(to.Y-from.Y)*part+y)
		}
	}
}
