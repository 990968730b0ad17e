package sums

import (
	"strconv"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

// balance is a see-saw, which comes level as its lighter side is filled.
var balance = picture{
	equation: func(p page) ([]scene.Rect, scene.Rect) { return p.write("+=+") },
	unaided:  scenes{tutor.Story: page.storyOfSharing},
	help:     rungs{page.numbersOnSeeSaw, page.dotsOnSeeSaw, page.dotsOnSeeSaw},
	worked:   page.workedBalance,
	taller:   72, // four rows of dots to tap, above the plank
}

// seeSaw draws a plank on its pivot, with the left end down by a lean from 0 to 1.
// It returns the room for what stands on each end, which is at most so high.
func (p page) seeSaw(r scene.Rect, high, lean float32) (left, right scene.Rect) {
	const pivot, dip, plank = 56, 16, 12
	const post = 18
	high = min(high, r.H-pivot-dip-plank)
	r = r.Sized(min(r.W, 10*cell+40), high+pivot+dip+plank)
	numbers := p.f.Question.Numbers()
	p.Describe(r, p.Pair(p.Say("label.see-saw"), plus(numbers[:2])+", "+strconv.Itoa(numbers[2])+" + ?"))
	middle, drop := scene.Point{X: r.Centre().X, Y: r.Bottom() - pivot + post}, dip*lean
	for _, foot := range []float32{-24, -16, -8, 0, 8, 16, 24} {
		p.Line(middle, scene.Point{X: middle.X + foot, Y: r.Bottom() - 7}, 14, scene.DeepPond)
	}
	p.Box(scene.Around(middle.X, r.Bottom()-6, 76, 16), scene.Round, scene.DeepPond)
	ends := scene.At(r.X, middle.Y-post-plank-high, r.W, high).Grid(2, 1, 36)
	left, right = ends[0].Move(0, drop), ends[1].Move(0, -drop)
	p.Line(scene.Point{X: left.Centre().X, Y: middle.Y + drop}, scene.Point{X: right.Centre().X, Y: middle.Y - drop}, plank+2, scene.Bark)
	for _, end := range []scene.Rect{left, right} {
		p.Box(scene.At(end.Centre().X-6, end.Bottom(), 12, plank+post), 0, scene.Bark)
		p.Box(scene.At(end.X, end.Bottom(), end.W, plank), scene.Round, scene.Timber)
	}
	return left, right
}

// lean is how far from level the see-saw is, with so many of its empty places filled.
func (p page) lean(filled int) float32 {
	missing := p.f.Question.Solution()
	if filled >= missing {
		return 0
	}
	return (1 - 0.6*float32(filled)/float32(missing)) * (1 - scene.Ease(3*p.f.Cheer))
}

func (p page) numbersOnSeeSaw([]scene.Rect) {
	numbers := p.f.Question.Numbers()
	above, below := p.picture.CutTop(p.picture.H*0.48, 4)
	left, right := p.seeSaw(above, 80, p.lean(0))
	p.numeral(plus(numbers[:2]), left, 60)
	p.numeral(strconv.Itoa(numbers[2])+" + ?", right, 60)
	p.trail(below, p.cueTrail())
}

func (p page) dotsOnSeeSaw(slots []scene.Rect) { p.weigh(p.picture, slots, 5, p.litByCheer()) }

func (p page) workedBalance(slots []scene.Rect) {
	below, hopped := p.hopsAbove()
	columns := 5
	if p.f.Question.Largest() > 10 {
		columns = 10
	}
	p.weigh(below, slots, columns, hopped)
}

// weigh stacks each side's dots in the same shape, from the plank up.
func (p page) weigh(r scene.Rect, slots []scene.Rect, columns, lit int) {
	q := p.f.Question
	a, b, known := q.Numbers()[0], q.Numbers()[1], q.Numbers()[2]
	p.underline(slots)
	filled, rows := lit, (a+b+columns-1)/columns
	for _, counter := range q.Counters {
		filled = max(filled, counter.Count)
	}
	left, right := p.seeSaw(r, float32(rows)*5*cell/float32(columns), p.lean(filled))
	stack := func(end scene.Rect) (cells []scene.Rect) {
		size := min(end.H/float32(rows), cell)
		x := end.Centre().X - size*float32(min(columns, a+b))/2
		for i := range a + b {
			cells = append(cells, scene.At(x+size*float32(i%columns), end.Bottom()-size*float32(i/columns+1), size, size))
		}
		return cells
	}
	p.units(stack(left), append(some(a, unit{}), some(b, unit{ink: 1})...), 0)
	p.units(stack(right), append(some(known, unit{ink: 2}), some(q.Solution(), unit{ink: 3, state: empty, asked: true})...), lit)
}
