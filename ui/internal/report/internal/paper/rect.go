package paper

import "slices"

// Point is a place on the page, in millimetres from its top left corner.
type Point struct{ X, Y float64 }

// Rect is an area of the page.
type Rect struct{ X, Y, W, H float64 }

// Middle is the height half way down.
func (r Rect) Middle() float64 { return r.Y + r.H/2 }

// Below returns an area of the same width under this one.
func (r Rect) Below(gap, height float64) Rect { return Rect{r.X, r.Y + r.H + gap, r.W, height} }

// Thinned returns a strip along the middle.
func (r Rect) Thinned(height float64) Rect { return Rect{r.X, r.Middle() - height/2, r.W, height} }

// Split cuts a width off the left.
func (r Rect) Split(width float64) (left, rest Rect) {
	return Rect{r.X, r.Y, width, r.H}, Rect{r.X + width, r.Y, r.W - width, r.H}
}

// EqualColumns shares the width out evenly.
func (r Rect) EqualColumns(gap float64, count int) []Rect {
	return r.Columns(gap, slices.Repeat([]float64{1}, count)...)
}

// Columns shares the width out by weight.
func (r Rect) Columns(gap float64, weights ...float64) []Rect {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	unit := (r.W - gap*float64(len(weights)-1)) / total
	columns := make([]Rect, len(weights))
	x := r.X
	for i, weight := range weights {
		columns[i] = Rect{x, r.Y, weight * unit, r.H}
		x += weight*unit + gap
	}
	return columns
}
