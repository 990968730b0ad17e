package sums

import (
	"strconv"
	"strings"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

// difference lines two rows up, so that the extra ones stand out.
var difference = picture{
	equation: func(p page) ([]scene.Rect, scene.Rect) { return p.write("=+") },
	unaided:  scenes{tutor.Story: page.storyOfTwo, tutor.InRound: page.twoHands},
	help:     rungs{page.cue, page.extraOnes, page.extraOnesToCount},
	worked:   page.workedDifference,
	taller:   36, // two pairs of rows to tap
}

func (p page) compared() (longer, shorter []unit) {
	big, small := p.f.Question.Numbers()[0], p.f.Question.Numbers()[1]
	return append(some(small, unit{}), some(big-small, unit{asked: true})...), some(small, unit{ink: 1})
}

func (p page) extraOnes(slots []scene.Rect) {
	longer, shorter := p.compared()
	p.underline(slots)
	p.linedUp(p.picture, longer, shorter, p.litByCheer())
}

func (p page) workedDifference(slots []scene.Rect) {
	longer, shorter := p.compared()
	p.underline(slots)
	below, hopped := p.hopsAbove()
	p.linedUp(below, longer, shorter, hopped)
}

// extraOnesToCount folds the rows at ten, so that each dot is large enough for a finger.
func (p page) extraOnesToCount(slots []scene.Rect) {
	longer, shorter := p.compared()
	p.underline(slots)
	p.describeRows(p.picture)
	folds, columns := (len(longer)+9)/10, min(len(longer), 10)
	var above, below []scene.Rect
	for _, band := range p.picture.Sized(float32(columns)*cell, float32(folds)*(2*cell+28)-28).Grid(1, folds, 28) {
		p.Box(band.Inset(-9), 26, scene.Timber)
		p.Box(band.Inset(-6), 23, scene.White)
		cells := band.Grid(columns, 2, 0)
		above, below = append(above, cells[:columns]...), append(below, cells[columns:]...)
	}
	p.pairs(above, below, longer, shorter, 0)
}

// linedUp draws two rows from one starting line, each after whose it is, with a gap after every ten.
func (p page) linedUp(r scene.Rect, first, second []unit, lit int) {
	const tenGap, head = 0.4, 72
	p.describeRows(r)
	longest := max(len(first), len(second), 1)
	across := float32(longest) + tenGap*float32((longest-1)/10)
	size := min(cell, (r.W-head-8)/across, r.H/2.2)
	high := min(r.H/2, max(size*1.2, 52))
	heads, rows := r.Sized(head+8+size*across, 2*high).CutLeft(head, 8)
	var cells [2][]scene.Rect
	for i, place := range heads.Grid(1, 2, 0) {
		if owner, owned := p.owner(i); owned {
			p.Portrait(owner, place.Inset(2))
		} else {
			p.numeral(strings.ReplaceAll(p.rowName(i), " ", ""), place, 48)
		}
		for n := range longest {
			cells[i] = append(cells[i], scene.At(rows.X+size*(float32(n)+tenGap*float32(n/10)), place.Y, size, high))
		}
	}
	p.pairs(cells[0], cells[1], first, second, lit)
}

// pairs ties each unit to its partner in the other row, and gilds those that are asked for.
func (p page) pairs(above, below []scene.Rect, first, second []unit, lit int) {
	for i := range min(len(first), len(second)) {
		tie := above[i].Toward(below[i], 0.5)
		p.Box(tie.Sized(tie.W*0.92, tie.H+min(tie.W, tie.H)*0.92), scene.Round, scene.Sand)
	}
	for i, u := range first {
		if u.asked {
			p.Box(above[i].Fit(1), above[i].W*0.2, scene.Alpha(scene.Sun, 0.4))
		}
	}
	p.units(above, first, lit)
	p.units(below, second, 0)
}

// rowName is a row's numbers, which only a worked example adds up.
func (p page) rowName(i int) string {
	if len(p.f.Question.Steps) > 0 {
		return strconv.Itoa(total(p.sides()[i]))
	}
	return plus(p.sides()[i])
}

func (p page) describeRows(r scene.Rect) {
	p.Describe(r, p.Pair(p.Say("label.rows"), p.rowName(0)+", "+p.rowName(1)))
}
