package screens

import (
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// The size that art.LeakyDam is drawn in, and the leaks that flood it: as many as the biggest card has drops.
const (
	leakyW, leakyH = 540, 360
	mostLeaks      = 9
	mostSmallLeaks = 40 // more than a round can cost
)

// leakyDam is the picture of why small wins: points are leaks, and the water rises round whoever has them.
type leakyDam struct {
	scene.Rect
	leaks float32 // a fraction is one that is opening
	full  int     // the leaks that flood it; past mostLeaks they are drawn small
}

func (d leakyDam) at(x, y, w, h float32) scene.Rect {
	k := d.W / leakyW
	return scene.At(d.X+x*k, d.Y+y*k, w*k, h*k)
}

// leak is where the nth is. They lie in two rows of five, as a card's drops do, or if small in rows of ten.
func (d leakyDam) leak(nth int) scene.Rect {
	if d.full > mostLeaks {
		const betweenFives = 10
		return d.at(float32(6+nth%10*28+nth%10/5*betweenFives), float32(62+nth/10*38), 30, 40)
	}
	return d.at(float32(6+nth%5*59), float32(66+nth/5*78), 60, 80)
}

// depth is how high the water stands, in the picture's own units. It never reaches a leak.
func (d leakyDam) depth() float32 {
	share := d.leaks / float32(d.full)
	return 150 * share * share // squared, so that a lead is easy to see
}

// draw calls dweller with the place of whoever lives under the dam, who floats when it is deep.
func (d leakyDam) draw(s *scene.Scene, dweller func(scene.Rect)) {
	s.Stretch(art.LeakyDam, d.Rect)
	for i := 0; float32(i) < d.leaks; i++ {
		s.Picture(art.Leak, d.leak(i).Scale(min(d.leaks-float32(i), 1)))
	}
	const size, draught = 216, 44
	dweller(d.at(leakyW-size-4, min(leakyH-size-16, leakyH-d.depth()-size+draught), size, size))
	if d.leaks > 0 {
		s.Stretch(art.Flood, d.at(0, leakyH-d.depth(), leakyW, d.depth()))
	}
	edge := max(d.W/60, 4) // wide enough to round the picture's corners
	s.Outline(d.Inset(-edge), 3*edge, 1.6*edge, scene.White)
}
