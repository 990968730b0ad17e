package sums

import (
	"image/color"
	"slices"
	"strconv"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// inks tell the addends' dots apart, and so do their shapes: every other one is square.
var inks = [...]color.NRGBA{
	{R: 0x1F, G: 0x6F, B: 0xC2, A: 0xFF}, {R: 0xC8, G: 0x45, B: 0x2F, A: 0xFF},
	{R: 0x2F, G: 0x7A, B: 0x24, A: 0xFF}, {R: 0x7A, G: 0x45, B: 0xB0, A: 0xFF},
}

func roundness(addend int, r scene.Rect) float32 {
	if addend%2 == 0 {
		return scene.Round
	}
	return r.W * 0.32
}

// dot draws one unit of an addend. In a story it is a thing, on a patch of the addend's colour.
func (p page) dot(addend int, r scene.Rect) {
	if !p.countsThings() {
		p.Box(r, roundness(addend, r), inks[addend])
		return
	}
	p.Box(r.Scale(1.1), roundness(addend, r), scene.White)
	p.Box(r.Scale(1.1), roundness(addend, r), scene.Alpha(inks[addend], 0.3))
	p.Picture(p.thing(), r.Scale(1.12))
}

// underline ties each card to the colour of its dots.
func (p page) underline(slots []scene.Rect) {
	for i, slot := range slots {
		bar := scene.Around(slot.Centre().X, slot.Bottom()+13, slot.W*0.7, 8)
		p.Box(bar, scene.Round, scene.Alpha(inks[i], 0.98*p.f.Arrival*(1-p.merged())))
	}
}

// state is how a unit is drawn.
type state uint8

const (
	solid   state = iota
	crossed       // taken away
	empty         // a place to fill
)

// unit is one dot, or one place for a dot.
type unit struct {
	ink   int
	state state
	asked bool // it is one of those that the answer counts
}

func some(n int, u unit) []unit { return slices.Repeat([]unit{u}, n) }

// units draws each unit in its cell. At the top rung those that are asked for are numbered
// as they are tapped; otherwise the first few of them, so many as are lit.
func (p page) units(cells []scene.Rect, units []unit, lit int) {
	counters := p.f.Question.Counters
	next, asked, latest := nextToCount(counters), 0, 0
	onTop := func() {}
	for i, u := range units {
		r, count := cells[i].Fit(1).Scale(0.78), 0
		switch {
		case u.asked && len(counters) > 0:
			if asked == next && p.f.Question.Drawn == 1 && p.f.Cheer == 0 {
				p.Glow(r.Scale(1.08), roundness(u.ink, r))
			}
			count = counters[asked].Count
			latest = max(latest, count)
			p.on(adding.Tap{Control: adding.Counter, N: asked}, cells[i], scene.AsButton(p.counterLabel(counters[asked], u)))
			if asked == next && latest > 0 && p.f.Question.Typed == "" { // a child who is counting goes on at one press a dot
				p.Ranked(scene.ScannedFirst)
			}
		case u.asked && asked < lit:
			count = asked + 1
		}
		if carried, ok := p.carried(adding.Tap{Control: adding.Counter, N: asked}, r); ok && u.asked {
			onTop = func() { p.unit(u, carried, count) }
		} else {
			p.unit(u, r.Scale(p.grown(i, len(units))), count)
		}
		if u.asked {
			asked++
		}
	}
	onTop()
	if latest > 0 && p.f.Cheer == 0 {
		p.Sentence = strconv.Itoa(latest) // count aloud
	}
}

// grown lets the units of a rung of help appear one after another.
func (p page) grown(i, of int) float32 {
	if q := p.f.Question; q.Help > 0 && len(q.Steps) == 0 {
		return scene.Ease(q.Drawn*6 - 2*float32(i)/float32(of))
	}
	return 1
}

// smallestNumbered is the width of the smallest dot in which a numeral can be read.
const smallestNumbered = 20

func (p page) unit(u unit, r scene.Rect, count int) {
	switch {
	case r.W < 1:
	case count > 0:
		r = r.Scale(1.15)
		p.Box(r, roundness(u.ink, r), inks[u.ink])
		p.Box(r.Scale(0.86), roundness(u.ink, r.Scale(0.86)), scene.Sun)
		if r.W >= smallestNumbered && p.f.Question.TopRung() == tutor.TopRung {
			p.numeral(strconv.Itoa(count), r.Scale(0.9), r.W*0.6)
		}
	case u.state == empty:
		p.Box(r, roundness(u.ink, r), scene.White)
		p.Outline(r, roundness(u.ink, r), max(1.5, r.W*0.07), inks[u.ink])
	case u.state == crossed:
		p.faintly(0.3, func() { p.dot(u.ink, r) })
		x, stroke := r.Scale(0.8), max(2, r.W*0.11)
		p.Line(scene.Point{X: x.X, Y: x.Y}, scene.Point{X: x.Right(), Y: x.Bottom()}, stroke, inks[1])
		p.Line(scene.Point{X: x.Right(), Y: x.Y}, scene.Point{X: x.X, Y: x.Bottom()}, stroke, inks[1])
	default:
		p.dot(u.ink, r)
	}
}

// nextToCount is -1 when all are counted.
func nextToCount(counters []adding.Counting) int {
	return slices.IndexFunc(counters, func(c adding.Counting) bool { return c.Count == 0 })
}

// trays draws the top rung of an addition: a tray for each addend, with its dots in rows of five.
func (p page) trays(slots []scene.Rect) {
	addends := p.f.Question.Numbers()
	p.underline(slots)
	rows, across := max(2, (slices.Max(addends)+4)/5), len(addends)/2
	area := p.picture.Sized(min(p.picture.W, 10*cell+60), float32(across)*(float32(rows)*cell+12)+float32(across-1)*6)
	if trays := area.Grid(2, across, 6); len(addends) == 2 && rows == 2 {
		p.tenFrames([]scene.Rect{trays[0].Sized(5*cell+12, trays[0].H), trays[1].Sized(5*cell+12, trays[1].H)})
		return
	}
	var cells []scene.Rect
	var units []unit
	for i, tray := range area.Grid(2, across, 6) {
		tray = tray.Sized(5*cell+12, tray.H)
		p.Box(tray, 26, scene.Alpha(inks[i], 0.1))
		cells = append(cells, tray.Inset(6).Grid(5, rows, 0)[:addends[i]]...)
		units = append(units, some(addends[i], unit{ink: i, asked: true})...)
	}
	p.units(cells, units, 0)
}
