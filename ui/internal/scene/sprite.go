package scene

import (
	"image/color"

	"beaver-gang/ui/internal/art"
)

// Kind says which of a Sprite's fields matter.
type Kind uint8

// The kinds of sprite.
const (
	BoxSprite     Kind = iota // Rect, Colour, Radius; an outline if Stroke is set
	LineSprite                // from X, Y by W, H; Colour, Stroke
	PictureSprite             // Rect, Picture, Fade
	TextSprite                // baseline from X, Y for W; H is the size; Text, Colour, Bold, Align, Foreign
)

// Sprite is one thing to paint.
type Sprite struct {
	Kind Kind
	Rect
	Colour  color.NRGBA
	Radius  float32
	Stroke  float32
	Picture art.Picture
	Fade    float32 // 0 is solid and 1 is gone
	Text    string
	Bold    bool
	Align   Align
	Foreign bool // Andika lacks some of its letters, or it has marks of direction
}

// Box paints a rectangle with round corners.
func (s *Scene) Box(r Rect, radius float32, colour color.NRGBA) {
	s.Outline(r, radius, 0, colour)
}

// Outline paints the inner edge of a rectangle with round corners.
func (s *Scene) Outline(r Rect, radius, width float32, colour color.NRGBA) {
	radius = min(radius, r.W/2, r.H/2)
	s.Sprites = append(s.Sprites, Sprite{Kind: BoxSprite, Rect: r, Radius: radius, Stroke: width, Colour: colour})
}

// Disc paints the largest circle that fits r.
func (s *Scene) Disc(r Rect, colour color.NRGBA) { s.Box(r.Fit(1), Round, colour) }

// Line paints a straight line.
func (s *Scene) Line(from, to Point, width float32, colour color.NRGBA) {
	span := Rect{from.X, from.Y, to.X - from.X, to.Y - from.Y}
	s.Sprites = append(s.Sprites, Sprite{Kind: LineSprite, Rect: span, Stroke: width, Colour: colour})
}

// Picture paints a picture as large as fits r, in its own proportions.
func (s *Scene) Picture(p art.Picture, r Rect) { s.Faded(p, r, 0) }

// Faded is Picture, seen through: 0 is solid and 1 is gone.
func (s *Scene) Faded(p art.Picture, r Rect, fade float32) {
	s.Sprites = append(s.Sprites, Sprite{Kind: PictureSprite, Rect: r.Fit(art.Aspect(p)), Picture: s.numbered(p), Fade: fade})
}

// Stretch paints a picture over exactly r.
func (s *Scene) Stretch(p art.Picture, r Rect) {
	s.Sprites = append(s.Sprites, Sprite{Kind: PictureSprite, Rect: r, Picture: s.numbered(p)})
}

func (s *Scene) numbered(p art.Picture) art.Picture {
	if s.ArabicDigits {
		return p.InArabicDigits()
	}
	return p
}

// Pictures yields the pictures that are painted, from the back to the front.
func (s *Scene) Pictures(yield func(art.Picture) bool) {
	for i := range s.Sprites {
		if sprite := &s.Sprites[i]; sprite.Kind == PictureSprite && !yield(sprite.Picture) {
			return
		}
	}
}
