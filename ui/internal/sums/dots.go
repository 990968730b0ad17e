package sums

import (
	"image/color"
	"slices"
	"strconv"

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

// dot draws one unit of an addend.
func (p page) dot(addend int, r scene.Rect) { p.Box(r, roundness(addend, r), inks[addend]) }

// underline ties each card to the colour of its dots.
func (p page) underline(slots []scene.Rect) {
	for i, slot := range slots {
		bar := scene.Around(slot.Centre().X, slot.Bottom()+13, slot.W*0.7, 8)
		p.Box(bar, scene.Round, scene.Alpha(inks[i], 0.98*p.f.Arrival*(1-p.merged())))
	}
}

// counters draws the top rung: each addend's dots in rows of five, numbered as they are tapped.
func (p page) counters(slots []scene.Rect) {
	q := p.f.Question
	p.underline(slots)
	places := p.counterPlaces()
	latest := 0
	if next := nextToCount(q.Counters); next >= 0 && q.Drawn == 1 && p.f.Cheer == 0 {
		glow := places[next].Inset(5)
		p.Glow(glow, counterRadius(q.Counters[next], glow))
	}
	for i, counter := range q.Counters {
		latest = max(latest, counter.Count)
		grown := scene.Ease(q.Drawn*3 - 2*float32(i)/float32(len(q.Counters)))
		p.counter(counter, places[i].Inset(5).Scale(grown))
		p.on(adding.Tap{Control: adding.Counter, N: i}, places[i], scene.AsButton(p.counterLabel(counter)))
	}
	if latest > 0 && p.f.Cheer == 0 {
		p.Sentence = strconv.Itoa(latest) // count aloud
	}
}

// nextToCount suggests the tens before the ones, and is -1 when all are counted.
func nextToCount(counters []adding.Counting) int {
	if ten := slices.IndexFunc(counters, func(c adding.Counting) bool { return c.Count == 0 && c.Worth == 10 }); ten >= 0 {
		return ten
	}
	return slices.IndexFunc(counters, func(c adding.Counting) bool { return c.Count == 0 })
}

func counterRadius(c adding.Counting, r scene.Rect) float32 {
	if c.Worth == 10 {
		return r.W * 0.12
	}
	return roundness(c.Addend, r)
}

func (p page) counter(c adding.Counting, r scene.Rect) {
	switch {
	case r.W < 1:
	case c.Count > 0:
		p.Box(r.Inset(-3), counterRadius(c, r), inks[c.Addend])
		p.Box(r.Inset(1), counterRadius(c, r.Inset(4)), scene.Sun)
		p.numeral(strconv.Itoa(c.Count), r.Inset(3), r.W*0.6)
	case c.Worth == 10:
		// A bundle shows its ten, in the rows of a ten frame, under its numeral.
		p.Box(r.Inset(-2), 10, scene.White)
		p.Outline(r.Inset(-2), 10, 3, inks[c.Addend])
		label, ten := r.Inset(3).CutTop(r.H*0.52, 0)
		p.numeral("10", label.Inset(-3), r.W*0.5)
		for _, place := range ten.Grid(5, 2, 0) {
			p.dot(c.Addend, place.Fit(1).Scale(0.85))
		}
	default:
		p.dot(c.Addend, r.Scale(0.9))
	}
}

// counterPlaces gives each addend a tray, with its tens above its ones.
func (p page) counterPlaces() []scene.Rect {
	q := p.f.Question
	tens, ones := make([]int, len(q.Numbers())), make([]int, len(q.Numbers()))
	rowsOf := func(n int) int { return (n + 4) / 5 }
	rows := 2
	for _, counter := range q.Counters {
		if i := counter.Addend; counter.Worth == 10 {
			tens[i]++
		} else {
			ones[i]++
		}
		rows = max(rows, rowsOf(tens[counter.Addend])+rowsOf(ones[counter.Addend]))
	}
	across := len(q.Numbers()) / 2
	area := p.picture.Sized(min(p.picture.W, 10*cell+60), float32(across)*(float32(rows)*cell+12)+float32(across-1)*6)
	var places []scene.Rect
	for i, tray := range area.Grid(2, across, 6) {
		tray = tray.Sized(5*cell+12, tray.H)
		p.Box(tray, 26, scene.Alpha(inks[i], 0.1))
		cells := tray.Inset(6).Grid(5, rows, 0)
		places = append(append(places, cells[:tens[i]]...), cells[5*rowsOf(tens[i]):][:ones[i]]...)
	}
	return places
}
