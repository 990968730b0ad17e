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

// Centre is the point in the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Middle()} }

// Inset takes a margin off the left and right, and another off the top and foot.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Sized returns an area of another size about the same centre.
func (r Rect) Sized(w, h float64) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// CutTop cuts a height off the top, and leaves a gap under it.
func (r Rect) CutTop(height, gap float64) (top, rest Rect) {
	return Rect{r.X, r.Y, r.W, height}, Rect{r.X, r.Y + height + gap, r.W, r.H - height - gap}
}

// CutFoot cuts a height off the foot, and leaves a gap over it.
func (r Rect) CutFoot(height, gap float64) (foot, rest Rect) {
	rest, foot = r.CutTop(r.H-height-gap, gap)
	return foot, rest
}

// Grid shares the area out into equal cells, row by row.
func (r Rect) Grid(columns, rows int, gap float64) (cells []Rect) {
	height := (r.H - gap*float64(rows-1)) / float64(rows)
	for row := range rows {
		cells = append(cells, Rect{r.X, r.Y + float64(row)*(height+gap), r.W, height}.EqualColumns(gap, columns)...)
	}
	return cells
}
