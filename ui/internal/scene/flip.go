package scene

import "beaver-gang/ui/internal/art"

// Flip swaps left and right, about the middle of r, in all that draw adds. So a page is laid out
// once, from the left, for both directions. Letters and pictures move but are not turned round,
// arrows point the other way, and draw sees drags and swipes in its own terms.
func (s *Scene) Flip(r Rect, draw func()) {
	axis := mirror(r.Centre().X)
	sprites, veils := len(s.Sprites), s.veils
	targets, descriptions, glows, swipes := len(s.Targets), len(s.Descriptions), len(s.glows), len(s.swipes)
	drag := s.Drag
	s.flipped, s.Drag.By.X, s.Drag.At.X = !s.flipped, -drag.By.X, axis.x(drag.At.X)
	draw()
	s.flipped, s.Drag = !s.flipped, drag
	if s.veils != veils {
		targets, descriptions, glows, swipes = 0, 0, 0, 0
	}
	from(s.Sprites, sprites, axis.sprite)
	from(s.Targets, targets, axis.target)
	from(s.Descriptions, descriptions, func(d *Description) { axis.rect(&d.Rect) })
	from(s.glows, glows, axis.rect)
	from(s.swipes, swipes, axis.swipe)
}

// flipIf is Flip if it is wanted, and otherwise just draws.
func (s *Scene) flipIf(wanted bool, r Rect, draw func()) {
	if wanted {
		s.Flip(r, draw)
	} else {
		draw()
	}
}

// FromTheLeft keeps what draw puts in r the right way round on a flipped page, as a keypad or a QR code must be.
func (s *Scene) FromTheLeft(r Rect, draw func()) { s.flipIf(s.flipped, r, draw) }

// AsRead has what draw puts in r run as the scene's language does, whether or not the page is flipped.
func (s *Scene) AsRead(r Rect, draw func()) { s.flipIf(s.flipped != s.Words.RightToLeft(), r, draw) }

// AsSums has what draw puts in r run as the scene's sums do.
func (s *Scene) AsSums(r Rect, draw func()) { s.flipIf(s.flipped != s.ArabicDigits, r, draw) }

func from[T any](all []T, first int, change func(*T)) {
	for i := first; i < len(all); i++ {
		change(&all[i])
	}
}

// mirror is an upright line, by its distance from the left.
type mirror float32

func (m mirror) x(x float32) float32 { return 2*float32(m) - x }

func (m mirror) rect(r *Rect) { r.X = m.x(r.Right()) }

var opposites = map[art.Picture]art.Picture{art.Back: art.Next, art.Next: art.Back, art.PawLeft: art.PawRight, art.PawRight: art.PawLeft}

func (m mirror) sprite(sprite *Sprite) {
	if sprite.Kind == LineSprite {
		sprite.X, sprite.W = m.x(sprite.X), -sprite.W
		return
	}
	m.rect(&sprite.Rect)
	if sprite.Align != Centred {
		sprite.Align = Left + Right - sprite.Align
	}
	if opposite, points := opposites[sprite.Picture]; points {
		sprite.Picture = opposite
	}
}

func (m mirror) target(target *Target) {
	m.rect(&target.Rect)
	if drop := target.Drop; drop != nil {
		target.Drop = func(l Landing) {
			l.By.X = -l.By.X
			drop(l)
		}
	}
}

func (m mirror) swipe(area *swipeArea) {
	m.rect(&area.Rect)
	swiped := area.swiped
	area.swiped = func(way Direction) {
		if way == Leftward || way == Rightward {
			way = Leftward + Rightward - way
		}
		swiped(way)
	}
}
