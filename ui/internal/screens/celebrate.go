package screens

import (
	"image/color"
	"math"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var confettiColours = []color.NRGBA{scene.Sun, scene.Berry, scene.White, scene.Leaf, scene.Sky}

// drawConfetti throws it up from both lower corners. By the time that part is 1 it has all fallen out of sight.
func drawConfetti(s *scene.Scene, part float32) {
	const pieces, inTheAir = 90, 0.6
	for i := range pieces {
		// Multiples of irrational numbers spread evenly and never repeat.
		spread := func(by float32) float32 { return float32(i)*by - float32(int(float32(i)*by)) }
		start := (1 - inTheAir) * float32(i) / pieces
		way := during(part, start, start+inTheAir)
		if way == 0 || way == 1 {
			continue
		}
		up, down := during(way, 0, 0.2), during(way, 0.2, 1)
		up = 1 - (1-up)*(1-up)
		x := s.W*(0.05+0.75*spread(0.618))*(0.8*up+0.2*down) + 24*scene.Sway(down, 2)
		if i%2 == 1 {
			x = s.W - x
		}
		y := s.H + 30 - s.H*(0.55+0.5*spread(0.414))*up*(1-down)
		if i%9 == 0 {
			s.Picture(art.Sparkle, scene.Around(x, y, 52, 52))
		} else {
			s.Box(scene.Around(x, y, 22, 6+16*scene.Bounce(way, 5+4*spread(0.732))), 4, confettiColours[i%len(confettiColours)])
		}
	}
}

// drawCrown lowers a crown onto the top of a head.
func drawCrown(s *scene.Scene, head scene.Rect, part float32) {
	crown := scene.Around(head.Centre().X, head.Y-head.W*0.1, head.W*0.5, head.W*0.5)
	if !s.Calm {
		crown = crown.Move(0, -crown.Bottom()).Toward(crown, scene.Ease(part))
	}
	s.Picture(art.Crown, crown)
}

// drawBunting hangs flags along the bank.
func drawBunting(s *scene.Scene) {
	swags := int(s.W/400 + 0.5)
	for _, swag := range scene.At(0, 112, s.W, s.W/float32(swags)/art.Aspect(art.Bunting)).Grid(swags, 1, 0) {
		s.Stretch(art.Bunting, swag)
	}
}

// drawSparkles rings an area with sparkles that grow as part goes from 0 to 1.
func drawSparkles(s *scene.Scene, r scene.Rect, part float32) {
	const sparkles = 8
	for i := range sparkles {
		y, x := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / sparkles)
		reach, size := 0.55+0.12*part, float32(36+16*(i%2))
		s.Picture(art.Sparkle, scene.Around(r.Centre().X+float32(x)*r.W*reach, r.Centre().Y+float32(y)*r.H*reach, size, size))
	}
}
