package river

import (
	"math"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// moved is where something that stands at r is, part of the way through a motion. Each ends where it began.
func moved(motion world.Motion, r scene.Rect, part float32) scene.Rect {
	dying := 1 - part
	switch motion {
	case world.Hop:
		return r.Move(0, -min(r.H, 120)*0.5*dying*scene.Bounce(part, 3))
	case world.Bob:
		return r.Move(0, min(r.H, 120)*0.14*dying*scene.Sway(part, 3))
	case world.Sway:
		return r.Move(min(r.W, 140)*0.14*dying*scene.Sway(part, 3), 0)
	case world.Glide:
		return r.Move(r.W*0.45*scene.Sway(scene.Ease(part), 1), -r.H*0.08*scene.Hop(part))
	case world.Twinkle:
		return r.Scale(1 + 0.16*dying*scene.Bounce(part, 3))
	default:
		return squashed(r, 0.2*dying*scene.Sway(part, 3))
	}
}

// squashed is r pressed down onto its foot by a share of its height, or stretched if that is negative.
func squashed(r scene.Rect, by float32) scene.Rect {
	return r.Sized(r.W*(1+by/2), r.H*(1-by)).Move(0, r.H*by/2)
}

// burst throws small pictures out from r.
func burst(s *scene.Scene, p art.Picture, r scene.Rect, part float32) {
	const pieces = 8
	size := 46 * scene.Hop(part)
	if s.Calm {
		size, part = 36, 0.5
	}
	for i := 0; i < pieces && size >= 1; i++ {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / pieces)
		reach, small := 0.45+0.35*part, size*(1-0.3*float32(i%2))
		s.Picture(p, scene.Around(r.Centre().X+float32(cos)*r.W*reach, r.Centre().Y+float32(sin)*r.H*reach, small, small))
	}
}

func soundOf(home world.Home) cue.Effect {
	switch home {
	case world.Sky:
		return cue.Tinkle
	case world.Water:
		return cue.Plop
	default:
		return cue.Boing
	}
}
