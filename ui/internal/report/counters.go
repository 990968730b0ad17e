package report

import (
	"slices"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// counter is a dot. The kinds differ in shape, for a printer with one colour.
type counter uint8

const (
	solid counter = iota
	ring
	crossedOut
)

// heap is counters that are seen as one number.
type heap []counter

func counters(kind counter, count int) heap { return slices.Repeat(heap{kind}, count) }

// parts is a heap of some numbers, each of which looks unlike the one before.
func parts(numbers ...int) (h heap) {
	for _, number := range numbers {
		kind := solid
		if len(h) > 0 && h[len(h)-1] == solid {
			kind = ring
		}
		h = append(h, counters(kind, number)...)
	}
	return h
}

const (
	frameColumns, frameRows = 5, 2
	ten                     = frameColumns * frameRows
	mostInFrames            = 2 * ten // above it, a number is shown as tens and ones
)

// heapsOf pictures a question. Counting has its dots in the question itself.
func heapsOf(q tutor.Question) []heap {
	n, answer := q.Numbers(), q.Solution()
	switch form := q.Form(); {
	case form == tutor.HowMany:
		return nil
	case form == tutor.TakeAway && q.Largest() > mostInFrames:
		return []heap{parts(n[0])} // to cross out with the pencil
	case form == tutor.MoreOrLess:
		half := (len(n) + 1) / 2
		return []heap{parts(n[:half]...), parts(n[half:]...)}
	case q.Largest() > mostInFrames:
		var heaps []heap
		for _, number := range n {
			if number > 0 {
				heaps = append(heaps, parts(number))
			}
		}
		return heaps
	case form == tutor.TakeAway:
		return []heap{append(counters(solid, answer), counters(crossedOut, n[1])...)}
	case form == tutor.Difference:
		return []heap{parts(n[1], answer)}
	case form == tutor.MissingPart && n[0] == tutor.Gap:
		return []heap{append(counters(ring, answer), counters(solid, n[1])...)}
	case form == tutor.MissingPart:
		return []heap{parts(n[0], answer)}
	case form == tutor.Balance:
		return []heap{parts(n[0], n[1]), parts(n[2])} // the child draws the rest of the second side
	default:
		return []heap{parts(n...)}
	}
}

// stacked reports whether each heap has one frame above the other: four in a row would be too small to count in.
func (e exercise) stacked() bool {
	return len(e.heaps) > 1 && e.Largest() > ten && e.Largest() <= mostInFrames
}

// heaps draws them side by side in the middle of an area, as large as they fit.
func (b booklet) heaps(at paper.Rect, e exercise) { b.AsSums(at, func() { b.layHeaps(at, e) }) }

func (b booklet) layHeaps(at paper.Rect, e exercise) {
	// Lengths are in cells of a ten frame.
	const betweenHeaps, betweenFrames = 1.2, 0.35
	inFrames, across, down := e.Largest() <= mostInFrames, (max(e.Largest(), 1)+ten-1)/ten, 1
	if e.stacked() {
		across, down = down, across
	}
	height := float64(down)*(frameRows+betweenFrames) - betweenFrames
	widthOf := func(h heap) float64 {
		if inFrames {
			return float64(across)*(frameColumns+betweenFrames) - betweenFrames
		}
		return rodPitch * float64(len(h)/ten+(len(h)%ten+onesInAColumn-1)/onesInAColumn)
	}
	cells := -betweenHeaps
	for _, h := range e.heaps {
		cells += widthOf(h) + betweenHeaps
	}
	cell := min(at.H/height, at.W/cells)
	at = at.Sized(cells*cell, height*cell)
	for _, h := range e.heaps {
		if inFrames {
			for i := range across * down {
				frame := paper.Rect{X: at.X, Y: at.Y, W: frameColumns * cell, H: frameRows * cell}
				frame.X += float64(i%across) * (frameColumns + betweenFrames) * cell
				frame.Y += float64(i/across) * (frameRows + betweenFrames) * cell
				b.tenFrame(frame, h[min(i*ten, len(h)):min((i+1)*ten, len(h))])
			}
		} else {
			b.tensAndOnes(at, len(h))
		}
		at.X += (widthOf(h) + betweenHeaps) * cell
	}
}

func (b booklet) tenFrame(at paper.Rect, h heap) {
	const thin = 0.2
	cells := at.Grid(frameColumns, frameRows, 0)
	for _, cell := range cells[1:frameColumns] {
		b.Stroke(thin, palette.Muted, paper.Point{X: cell.X, Y: at.Y}, paper.Point{X: cell.X, Y: at.Y + at.H})
	}
	b.Rule(at.Thinned(0), thin, palette.Muted)
	b.Outline(at, 0.8, 1.5*thin, palette.Bark)
	for i, kind := range h {
		b.counter(cells[i].Sized(0.68*cells[i].W, 0.68*cells[i].W), kind)
	}
}

func (b booklet) counter(at paper.Rect, kind counter) {
	switch kind {
	case solid:
		b.Box(at, at.W, palette.DeepPond)
	case ring:
		b.Outline(at.Inset(at.W/16, at.W/16), at.W, at.W/8, palette.Berry)
	case crossedOut:
		b.Box(at, at.W, paper.Tint(palette.DeepPond, 0.3))
		b.Stroke(at.W/9, palette.Bark, paper.Point{X: at.X, Y: at.Y}, paper.Point{X: at.X + at.W, Y: at.Y + at.H})
		b.Stroke(at.W/9, palette.Bark, paper.Point{X: at.X, Y: at.Y + at.H}, paper.Point{X: at.X + at.W, Y: at.Y})
	}
}

const (
	rodPitch      = 0.55 // of a ten frame's cell
	onesInAColumn = 5
)

// tensAndOnes draws a rod of ten squares for each ten, and then a dot for each one, from the left of an area.
func (b booklet) tensAndOnes(at paper.Rect, number int) {
	pitch := rodPitch * at.H / frameRows
	column := func(nth int) paper.Rect { return paper.Rect{X: at.X + float64(nth)*pitch, Y: at.Y, W: pitch, H: at.H} }
	for i := range number / ten {
		rod := column(i).Sized(0.6*pitch, at.H)
		b.Box(rod, 0, paper.Tint(palette.Timber, 0.35))
		for _, square := range rod.Grid(1, ten, 0)[1:] {
			b.Rule(square, 0.12, palette.Bark)
		}
		b.Outline(rod, 0, 0.25, palette.Bark)
	}
	for i := range number % ten {
		cell := column(number/ten+i/onesInAColumn).Grid(1, onesInAColumn, 0)[onesInAColumn-1-i%onesInAColumn]
		b.counter(cell.Sized(0.8*cell.H, 0.8*cell.H), solid)
	}
}
