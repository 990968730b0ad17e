package paper

import "image/color"

// Shape draws a polygon, with its edge in the look's ink.
func (p *Pad) Shape(thickness float64, look Look, corners ...Point) {
	p.page.Shape(func(yield func(x, y float64) bool) {
		for _, corner := range corners {
			if !yield(points(corner.X), p.up(corner.Y)) {
				return
			}
		}
	}, points(thickness), look.Fill, look.Ink)
}

// Hollow is Line in outline: the style's ink fills the letters, inside an edge.
func (p *Pad) Hollow(at Rect, line string, style Style, thickness float64, edge color.NRGBA) {
	if style.weight().Measure(p.writing.Paragraph(line).Text).Foreign { // a picture has no outline to follow
		p.Line(at, line, style.In(edge))
		return
	}
	p.page.Edged(points(2*thickness), edge, func() { p.Line(at, line, style) })
	p.Line(at, line, style) // over the edge's inner half, and over its loops where the strokes of a 6 or 9 overlap
}

// Within cuts off what draw draws outside an area.
func (p *Pad) Within(at Rect, draw func()) {
	p.page.Clipped(points(at.X), p.up(at.Y+at.H), points(at.W), points(at.H), draw)
}
