package river

import "beaver-gang/ui/internal/scene"

// route is the river of the map's picture, stretched over a scene. It winds from side to side, with a
// site at each bend. A place on it counts reaches from the dam: 1.5 is half way from the second site to the third.
type route struct {
	tall         bool
	across, down float32
}

// bends lie a step apart along the picture's long side, and by turns near and far across it.
type bends struct{ first, step, near, far float32 }

// These are the curves in map-wide.svg and map-tall.svg.
var (
	wideBends = bends{first: 120, step: 170, near: 230, far: 660}
	tallBends = bends{first: 220, step: 155, near: 140, far: 660}
)

const bendHandle = 0.7 // of a step

func routeOver(s *scene.Scene) route {
	if s.Tall() {
		return route{tall: true, across: s.W / shortSide, down: s.H / longSide}
	}
	return route{across: s.W / longSide, down: s.H / shortSide}
}

// around is a square on the river.
func (r route) around(place, side float32) scene.Rect {
	b := wideBends
	if r.tall {
		b = tallBends
	}
	reach := int(place)
	part, from, to := place-float32(reach), b.near, b.far
	if reach%2 == 1 {
		from, to = to, from
	}
	x := b.first + b.step*(float32(reach)+bezier(bendHandle, 1-bendHandle, part))
	y := from + (to-from)*bezier(0, 1, part)
	if r.tall {
		x, y = y, x
	}
	return scene.Around(x*r.across, y*r.down, side, side)
}

// ashore moves a box from a site to the outside of its bend, where the raft never comes.
func (r route) ashore(box scene.Rect, site int, by float32) scene.Rect {
	outward := by
	if site%2 == 0 {
		outward = -by
	}
	if r.tall {
		return box.Move(outward, by)
	}
	return box.Move(by, outward)
}

// bezier is a cubic curve from 0 to 1, with two handles.
func bezier(first, second, part float32) float32 {
	rest := 1 - part
	return 3*rest*rest*part*first + 3*rest*part*part*second + part*part*part
}
