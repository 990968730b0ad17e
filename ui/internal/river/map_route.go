package river

import "beaver-gang/ui/internal/scene"

// route is the river of the map's picture, stretched over a scene. A place on it counts reaches from
// the dam: 1.5 is half way from the second site to the third.
type route struct {
	course
	across, down float32
}

// course is the river in the units of its picture.
type course struct {
	water  []scene.Point // evenly spaced along each reach, which starts at its site
	rivals []scene.Point // from each site to where its rival waits, out of the raft's way
}

const pointsToAReach = 6

// These lie on the reaches in map-wide.svg and map-tall.svg.
var (
	wideCourse = course{
		water: []scene.Point{
			{X: 130, Y: 280}, {X: 179, Y: 371}, {X: 261, Y: 426}, {X: 258, Y: 512}, {X: 160, Y: 530}, {X: 95, Y: 594},
			{X: 150, Y: 678}, {X: 241, Y: 700}, {X: 328, Y: 683}, {X: 400, Y: 735}, {X: 496, Y: 736}, {X: 565, Y: 680},
			{X: 565, Y: 590}, {X: 521, Y: 506}, {X: 431, Y: 476}, {X: 385, Y: 397}, {X: 443, Y: 323}, {X: 481, Y: 237},
			{X: 570, Y: 210}, {X: 651, Y: 256}, {X: 729, Y: 305}, {X: 815, Y: 280}, {X: 883, Y: 219}, {X: 974, Y: 206},
			{X: 1060, Y: 235}, {X: 1086, Y: 335}, {X: 1015, Y: 413}, {X: 905, Y: 414}, {X: 804, Y: 447}, {X: 760, Y: 545},
			{X: 790, Y: 645}, {X: 853, Y: 666}, {X: 920, Y: 641}, {X: 986, Y: 620}, {X: 1051, Y: 635}, {X: 1112, Y: 670},
			{X: 1180, Y: 690},
		},
		rivals: []scene.Point{
			{X: -76, Y: 96}, {X: -100, Y: 72}, {X: -118, Y: 30}, {X: 0, Y: 122},
			{X: 118, Y: 32}, {X: -68, Y: 102}, {X: 36, Y: -116},
		},
	}
	tallCourse = course{
		water: []scene.Point{
			{X: 140, Y: 270}, {X: 197, Y: 350}, {X: 289, Y: 379}, {X: 380, Y: 334}, {X: 468, Y: 289}, {X: 566, Y: 309},
			{X: 660, Y: 335}, {X: 705, Y: 430}, {X: 658, Y: 525}, {X: 555, Y: 537}, {X: 455, Y: 496}, {X: 350, Y: 510},
			{X: 250, Y: 555}, {X: 149, Y: 566}, {X: 79, Y: 637}, {X: 92, Y: 733}, {X: 176, Y: 787}, {X: 275, Y: 776},
			{X: 375, Y: 765}, {X: 470, Y: 745}, {X: 550, Y: 700}, {X: 646, Y: 689}, {X: 718, Y: 746}, {X: 720, Y: 840},
			{X: 665, Y: 915}, {X: 585, Y: 969}, {X: 489, Y: 986}, {X: 397, Y: 969}, {X: 304, Y: 945}, {X: 210, Y: 956},
			{X: 125, Y: 1000}, {X: 138, Y: 1101}, {X: 215, Y: 1162}, {X: 314, Y: 1161}, {X: 420, Y: 1164}, {X: 520, Y: 1190},
			{X: 620, Y: 1185},
		},
		rivals: []scene.Point{
			{X: -84, Y: 88}, {X: 78, Y: -94}, {X: -50, Y: -112}, {X: 50, Y: -112},
			{X: 84, Y: 88}, {X: -70, Y: -100}, {X: 122, Y: 10},
		},
	}
)

func routeOver(s *scene.Scene) route {
	if s.Tall() {
		return route{course: tallCourse, across: s.W / shortSide, down: s.H / longSide}
	}
	return route{course: wideCourse, across: s.W / longSide, down: s.H / shortSide}
}

// around is a square on the river.
func (r route) around(place, side float32) scene.Rect {
	passed := int(place * pointsToAReach)
	part := place*pointsToAReach - float32(passed)
	point := func(ahead int) scene.Point { return r.water[min(max(passed+ahead, 0), len(r.water)-1)] }
	before, from, to, after := point(-1), point(0), point(1), point(2)
	x, y := spline(before.X, from.X, to.X, after.X, part), spline(before.Y, from.Y, to.Y, after.Y, part)
	return scene.Around(x*r.across, y*r.down, side, side)
}

// rival is where a site's rival waits.
func (r route) rival(site int) scene.Rect {
	return r.around(float32(site), headSide).Move(r.rivals[site].X, r.rivals[site].Y)
}

// raft has its deck on the river.
func (r route) raft(place float32) scene.Rect { return r.around(place, raftSide).Move(0, -raftSide/5) }

// spline is a Catmull-Rom curve, which passes through its points without a corner.
func spline(before, from, to, after, part float32) float32 {
	return from + part*(to-before+part*(2*before-5*from+4*to-after+part*(3*(from-to)+after-before)))/2
}
