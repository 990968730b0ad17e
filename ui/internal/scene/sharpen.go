package scene

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/text"
)

// sharpen goes over the cards and the text from the given sprite on.
func (s *Scene) sharpen(first int) {
	drawn := slices.Clone(s.Sprites[first:])
	s.Sprites = s.Sprites[:first]
	for _, sprite := range drawn {
		switch value, dotted, isNumber := sprite.Picture.Number(); {
		case isNumber:
			s.plainCard(sprite, value, dotted)
		case sprite.Kind == TextSprite:
			s.sharpText(sprite)
		case sprite.Picture == art.Question:
			s.plainQuestionMark(sprite.Rect)
		default:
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
