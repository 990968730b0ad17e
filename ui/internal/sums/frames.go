package sums

import (
	"slices"

	"beaver-gang/ui/internal/scene"
)

// heap is some of one addend, on its way from its card into the frames.
type heap struct {
	addend, amount int
	arrived        float32 // from 0 to 1
}

// frames draws the second rung: the larger number goes in first, and the other fills its ten.
func (p page) frames(slots []scene.Rect) {
	q := p.f.Question
	amounts := []int{slices.Max(q.Numbers()), slices.Min(q.Numbers())}
	if len(q.Numbers()) > 2 {
		cue := q.Strategy()
		amounts = append([]int{cue.Start}, cue.Hops...)
	}
	p.pile(p.picture, slots, heapsOf(q.Numbers(), amounts, q.Drawn*float32(len(amounts))))
}

// heapsOf finds the card that each amount comes from. The first is a whole
// addend; the rest are the other cards of a hand, or parts of the other addend.
func heapsOf(addends, amounts []int, arrived float32) []heap {
	heaps, left := make([]heap, len(amounts)), slices.Clone(addends)
	for i, amount := range amounts {
		addend := 1 - heaps[0].addend
		if i == 0 || len(addends) > 2 {
			addend = slices.Index(left, amount)
			left[addend] = -1
		}
		heaps[i] = heap{addend, amount, min(max(arrived-float32(i), 0), 1)}
	}
	return heaps
}

// pile draws heaps in ten frames; two numbers that pass 20 keep their tens in rods.
func (p page) pile(r scene.Rect, slots []scene.Rect, heaps []heap) {
	q := p.f.Question
	p.underline(slots)
	p.describeHeaps(r, heaps)
	rodsOf := func(heap) int { return 0 }
	if len(q.Numbers()) == 2 && q.Solution() > countable {
		rodsOf = func(h heap) int { return h.amount / 10 }
	}
	tens := 0
	for _, h := range heaps {
		tens += rodsOf(h)
	}
	rods, r := rodPlaces(r, tens)
	ones := q.Solution() - 10*tens
	widest := float32(340)
	if tens > 0 {
		widest = 1.2 * rods[0].H // so that the ones do not dwarf the tens
	}
	frames := r.Inset(5).Pack(max(1, (ones+9)/10), 2.5, widest, 28)
	var cells []scene.Rect
	landed := 0
	for _, h := range heaps {
		if h.arrived == 1 {
			landed += h.amount - 10*rodsOf(h)
		}
	}
	for i, frame := range frames {
		cells = append(cells, p.tenFrame(frame, landed >= 10*(i+1))...)
	}
	for _, h := range heaps {
		pieces := h.amount - 9*rodsOf(h)
		for i := range pieces {
			// They leave one after another, and the last lands as the heap arrives.
			flown := scene.Ease(2*h.arrived - float32(i)/float32(pieces))
			from := slots[h.addend].Sized(8, 8)
			switch isRod := i < rodsOf(h); {
			case flown == 0:
			case isRod:
				p.rod(h.addend, from.Toward(rods[i], flown))
			default:
				p.dot(h.addend, from.Toward(cells[i-rodsOf(h)].Scale(0.74), flown))
			}
		}
		rods, cells = rods[rodsOf(h):], cells[pieces-rodsOf(h):]
	}
}

// holders draws room for exactly n units and returns their cells: ten frames, and rods for the tens of a large number.
func (p page) holders(r scene.Rect, n int, inRods bool) (cells []scene.Rect) {
	widest := float32(480)
	if inRods && n >= 10 {
		var rods []scene.Rect
		rods, r = rodPlaces(r, n/10)
		for _, rod := range rods {
			p.Box(rod, rod.W*0.4, scene.Sand)
			for _, place := range rod.Inset(rod.W*0.115).Grid(1, 10, 0) {
				cells = append(cells, place.Scale(1.15))
			}
		}
		if widest = 1.1 * rods[0].H; n%10 == 0 {
			return cells
		}
	}
	for _, frame := range r.Inset(5).Pack(max(1, (n-len(cells)+9)/10), 2.5, widest, 24) {
		p.Box(frame.Inset(-5), 14, scene.Timber)
		p.Box(frame, 10, p.Edge(scene.Sand))
		for _, place := range frame.Grid(5, 2, 0)[:min(10, n-len(cells))] {
			p.Box(place.Inset(1.5), 8, scene.White)
			cells = append(cells, place)
		}
	}
	return cells
}

// framed draws units in their holders.
func (p page) framed(r scene.Rect, units []unit, lit int) {
	const mostInFrames = 40 // after which rods are the clearer
	p.units(p.holders(r, len(units), len(units) > mostInFrames), units, lit)
}

// rodPlaces stands the rods in fives on the left, and returns the room beside them.
func rodPlaces(r scene.Rect, n int) (rods []scene.Rect, rest scene.Rect) {
	if n == 0 {
		return nil, r
	}
	const gap = 36
	unit := min(r.H/10.6, 24)
	step := unit * 1.55
	width := step*float32(n) + unit*0.6*float32((n-1)/5)
	r = r.Sized(min(r.W, width+gap+380), r.H)
	for i := range n {
		x := r.X + step*(float32(i)+0.5) + unit*0.6*float32(i/5)
		rods = append(rods, scene.Around(x, r.Centre().Y, unit*1.3, unit*10.3))
	}
	_, rest = r.CutLeft(width, gap)
	return rods, rest
}

// tenFrame draws an empty frame, golden if it has been filled, and returns its cells.
func (p page) tenFrame(r scene.Rect, full bool) []scene.Rect {
	edge := scene.Timber
	if full {
		edge = scene.Sun
	}
	p.Box(r.Inset(-5), 14, edge)
	p.Box(r, 10, p.Edge(scene.Sand))
	cells := r.Grid(5, 2, 0)
	for _, place := range cells {
		p.Box(place.Inset(1.5), 8, scene.White)
	}
	return cells
}

// rod draws a ten as ten dots in a column.
func (p page) rod(addend int, r scene.Rect) {
	p.Box(r, r.W*0.4, scene.Alpha(inks[addend], 0.25))
	for _, place := range r.Inset(r.W*0.115).Grid(1, 10, 0) {
		p.dot(addend, place.Fit(1).Scale(0.92))
	}
}
