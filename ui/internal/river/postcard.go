package river

import (
	"slices"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// postcardSpots suit every site's postcard. They are in shares of it, from far to near.
var postcardSpots = []struct {
	home world.Home
	world.Box
}{
	{world.Sky, world.Box{X: 0.64, Y: 0.05, W: 0.3, H: 0.28}},
	{world.Plot, world.Box{X: 0.64, Y: 0.36, W: 0.35, H: 0.46}},
	{world.Water, world.Box{X: 0.34, Y: 0.54, W: 0.32, H: 0.33}},
	{world.Lawn, world.Box{X: 0.03, Y: 0.57, W: 0.28, H: 0.36}},
}

// DrawPostcard is a glimpse of the furthest site. It needs no backdrop, which is slow to decode.
func DrawPostcard(s *scene.Scene, r scene.Rect, own *world.River) {
	site := own.Furthest()
	s.Stretch(site.Postcard, r)
	built := own.Built(site)
	for _, spot := range postcardSpots {
		if picture := newestAt(spot.home, site, built); picture != "" {
			s.Stretch(picture, stand(picture, scene.At(r.X+spot.X*r.W, r.Y+spot.Y*r.H, spot.W*r.W, spot.H*r.H)))
		}
	}
}

// newestAt is the last thing built at a home, or else the site's first resident if it lives there.
func newestAt(home world.Home, site *world.Site, built []world.Placed) art.Picture {
	for _, thing := range slices.Backward(built) {
		if thing.Home == home {
			return thing.Picture()
		}
	}
	for _, resident := range site.Residents {
		if resident.Home == home && resident.After == 0 {
			return resident.Right
		}
	}
	return ""
}
