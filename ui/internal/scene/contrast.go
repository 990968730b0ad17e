package scene

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/text"
)

// High contrast is done here for every screen: grounds are plain and dark, targets are ringed,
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

// Backdrop paints a landscape over the whole scene.
func (s *Scene) Backdrop(p art.Picture) {
	if !s.Aids.HighContrast {
		s.Stretch(p, s.Bounds())
		return
	}
	s.Box(s.Bounds(), 0, plainGround)
	s.Sprites = append(s.Sprites, Sprite{Kind: PictureSprite, Rect: s.Bounds(), Picture: p, Fade: backdropFade})
}

// Ground paints a plain ground, which in high contrast is dark.
func (s *Scene) Ground(r Rect, radius float32, colour color.NRGBA) {
	if s.Aids.HighContrast {
		colour = plainGround
	}
	s.Box(r, radius, colour)
}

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

// sharpen goes over the cards and the text from the given sprite on.
func (s *Scene) sharpen(first int) {
	drawn := slices.Clone(s.Sprites[first:])
	s.Sprites = s.Sprites[:first]
	for _, sprite := range drawn {
		if value, dotted, isNumber := sprite.Picture.Number(); isNumber {
			s.plainCard(sprite, value, dotted)
		} else if sprite.Kind == TextSprite {
			s.sharpText(sprite)
		} else if sprite.Picture == art.Question {
			s.plainQuestionMark(sprite.Rect)
		} else {
			s.Sprites = append(s.Sprites, sprite)
		}
	}
}

// plainCard stands in for a number card, whose numeral lies on a landscape.
func (s *Scene) plainCard(card Sprite, value int, dotted bool) {
	r, paper, ink := card.Rect, Alpha(White, 1-card.Fade), Alpha(black, 1-card.Fade)
	s.Box(r, r.W/9, paper)
	s.Outline(r, r.W/9, max(2, r.W/36), ink)
	if edgeOn := r.W < r.H*0.55; edgeOn {
		return
	}
	size, numeral := r.H*0.85, r
	if dotted {
		var frame Rect
		frame, numeral = r.Pad(r.W*0.07, r.H*0.06).CutBottom(r.W*0.36, 0)
		size = r.H * 0.68
		for i, cell := range frame.Grid(5, 2, 0) {
			if s.Outline(cell, 0, max(1, r.W/100), ink); i < value {
				s.Disc(cell.Scale(0.74), ink)
			}
		}
	}
	const sizeStep = 6 // few sizes, so that a flying card's numeral is not set anew each frame
	style := Strong(max(1, float32(int(size/sizeStep)))*sizeStep, ink)
	written := s.paragraph(strconv.Itoa(value), style)
	s.setLines(written, []string{written.Text}, numeral, style)
}

// plainQuestionMark stands in for the pale blue one, which always lies on something light.
func (s *Scene) plainQuestionMark(r Rect) {
	s.setLines(text.Paragraph{}, []string{"?"}, r, Strong(float32(int(r.H*1.35)), black))
}

// sharpText inks a line in black or white, on a plate of the other if its own ground will not do.
func (s *Scene) sharpText(line Sprite) {
	opacity := float32(line.Colour.A) / 0xFF
	if opacity < inactiveInk {
		s.Sprites = append(s.Sprites, line)
		return
	}
	ink, plate := black, White
	if luminance(line.Colour) > 0.4 {
		ink, plate = White, black
	}
	line.Colour = Alpha(ink, max(opacity, faintestInk))
	letters := Rect{line.X, line.Y - line.H*0.72, line.W, line.H * 0.72}
	if !s.standsOut(line.Colour, letters) {
		s.Box(letters.Pad(-line.H*0.1, -line.H*0.18).Move(0, line.H*0.04), line.H*0.25, plate)
	}
	s.Sprites = append(s.Sprites, line)
}

// standsOut tries the ground under a few points of a line.
func (s *Scene) standsOut(ink color.NRGBA, letters Rect) bool {
	for _, part := range letters.Grid(3, 2, 0) {
		ground, plain := s.groundAt(part.Centre())
		a, b := luminance(over(ink, ground))+0.05, luminance(ground)+0.05
		if !plain || max(a/b, b/a) < leastContrast {
			return false
		}
	}
	return true
}

// groundAt is the colour that has been painted at p. It is not plain if a picture shows there.
func (s *Scene) groundAt(p Point) (ground color.NRGBA, plain bool) {
	for i := range s.Sprites {
		switch sprite := &s.Sprites[i]; {
		case !sprite.Holds(p):
		case sprite.Kind == PictureSprite:
			plain = false
		case sprite.Kind == BoxSprite && sprite.Stroke == 0:
			ground, plain = over(sprite.Colour, ground), plain || sprite.Colour.A >= 0xE0
		}
	}
	return ground, plain
}

func over(top, under color.NRGBA) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*int(top.A) + int(b)*int(0xFF-top.A)) / 0xFF) }
	return color.NRGBA{R: mix(top.R, under.R), G: mix(top.G, under.G), B: mix(top.B, under.B), A: 0xFF}
}

// luminance is as WCAG defines it.
func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 0xFF
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
