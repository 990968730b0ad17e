package scene

import "math"

// Round is a radius that makes a disc or a pill of any box.
const Round = 10000

// Point is a place in a scene.
type Point struct{ X, Y float32 }

// Rect is an area of a scene.
type Rect struct{ X, Y, W, H float32 }

// At returns the rectangle with that corner and size.
func At(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle with that centre and size.
func Around(x, y, w, h float32) Rect { return Rect{x - w/2, y - h/2, w, h} }

// Right is the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Holds reports whether p is inside.
func (r Rect) Holds(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset shrinks every side, or grows it if by is negative.
func (r Rect) Inset(by float32) Rect { return r.Pad(by, by) }

// Pad shrinks the sides by x, and the top and bottom by y.
func (r Rect) Pad(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Move shifts the rectangle.
func (r Rect) Move(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Sized keeps the centre and changes the size.
func (r Rect) Sized(w, h float32) Rect { return r.Pad((r.W-w)/2, (r.H-h)/2) }

// Scale grows the rectangle about its centre.
func (r Rect) Scale(by float32) Rect { return r.Sized(r.W*by, r.H*by) }

// Fit is the largest centred rectangle whose width over height is aspect.
func (r Rect) Fit(aspect float32) Rect {
	h := min(r.H, r.W/aspect)
	return r.Sized(h*aspect, h)
}

// Toward is the rectangle part of the way, from 0 to 1, to another.
func (r Rect) Toward(to Rect, part float32) Rect {
	mix := func(a, b float32) float32 { return a + (b-a)*part }
	return Rect{mix(r.X, to.X), mix(r.Y, to.Y), mix(r.W, to.W), mix(r.H, to.H)}
}

// CutTop splits off a strip and returns it with the rest, a gap apart.
func (r Rect) CutTop(h, gap float32) (strip, rest Rect) {
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h + gap, r.W, r.H - h - gap}
}

// CutBottom is CutTop from below.
func (r Rect) CutBottom(h, gap float32) (strip, rest Rect) {
	rest, strip = r.CutTop(r.H-h-gap, gap)
	return strip, rest
}

// CutLeft is CutTop from the left.
func (r Rect) CutLeft(w, gap float32) (strip, rest Rect) {
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w + gap, r.Y, r.W - w - gap, r.H}
}

// CutRight is CutTop from the right.
func (r Rect) CutRight(w, gap float32) (strip, rest Rect) {
	rest, strip = r.CutLeft(r.W-w-gap, gap)
	return strip, rest
}

// Grid divides the rectangle into equal cells, row by row.
func (r Rect) Grid(columns, rows int, gap float32) []Rect {
	w := (r.W - gap*float32(columns-1)) / float32(columns)
	h := (r.H - gap*float32(rows-1)) / float32(rows)
	cells := make([]Rect, columns*rows)
	for i := range cells {
		cells[i] = Rect{r.X + float32(i%columns)*(w+gap), r.Y + float32(i/columns)*(h+gap), w, h}
	}
	return cells
}

// Row centres n cells of one size side by side.
func (r Rect) Row(n int, w, h, gap float32) []Rect {
	return r.Sized(float32(n)*(w+gap)-gap, h).Grid(n, 1, gap)
}

// Pack centres n cells of one aspect, as large as fit up to a width, in even rows.
func (r Rect) Pack(n int, aspect, widest, gap float32) []Rect {
	var w float32
	rows := 1
	for try := 1; try <= n; try++ {
		cell := r.Grid((n+try-1)/try, try, gap)[0]
		if fits := min(cell.Fit(aspect).W, widest); fits > w {
			w, rows = fits, try
		}
	}
	columns, h := (n+rows-1)/rows, w/aspect
	var cells []Rect
	for _, row := range r.Sized(r.W, float32(rows)*(h+gap)-gap).Grid(1, rows, gap) {
		cells = append(cells, row.Row(min(columns, n-len(cells)), w, h, gap)...)
	}
	return cells
}

// with is the least rectangle that holds both.
func (r Rect) with(other Rect) Rect {
	left, top := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{left, top, max(r.Right(), other.Right()) - left, max(r.Bottom(), other.Bottom()) - top}
}

// overlap is the area that two rectangles have in common.
func overlap(a, b Rect) float32 {
	return max(min(a.Right(), b.Right())-max(a.X, b.X), 0) * max(min(a.Bottom(), b.Bottom())-max(a.Y, b.Y), 0)
}

func distance(a, b Point) float32 { return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))) }
