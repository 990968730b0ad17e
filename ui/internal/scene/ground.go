package scene

import (
	"image/color"

	"beaver-gang/ui/internal/art"
)

// Pond paints the water and its far bank behind a child's screen. The deep water starts at shore.
func (s *Scene) Pond(shore float32) {
	if s.Aids.HighContrast {
		s.Box(s.Bounds(), 0, plainGround)
		return
	}
	const underGrass = 110 // where the bank hides it
	s.Box(Rect{0, underGrass, s.W, shore - underGrass}, 0, Pond)
	across := max(s.W, longSide)
	s.Stretch(art.Bank, Rect{(s.W - across) / 2, 0, across, 150})
	at := func(x, y, size float32) Rect { return Around(s.W*x, 150+(shore-190)*y, size, size) }
	s.Picture(art.LilyFlower, at(0.055, 0.62, 120))
	s.Picture(art.LilyPad, at(0.95, 0.5, 104))
	s.Faded(art.Fish, at(0.86, 0.84, 80), 0.45)
	for _, ripple := range []Rect{at(0.17, 0.86, 96), at(0.84, 0.3, 84), at(0.12, 0.22, 72)} {
		s.Picture(art.Ripple, ripple)
	}
	s.Stretch(art.Shore, Rect{(s.W - across) / 2, shore - 46, across, 48})
	s.Box(Rect{0, shore, s.W, s.H - shore}, 0, DeepPond)
}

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
