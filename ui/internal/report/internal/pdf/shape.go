package pdf

import (
	"image/color"
	"iter"
)

// Shape fills the polygon through some points, and strokes its edge.
func (p *Page) Shape(corners iter.Seq2[float64, float64], thickness float64, fill, ink color.NRGBA) {
	p.Edged(thickness, ink, func() {
		p.colour("rg", fill)
		operator := "m"
		for x, y := range corners {
			p.do(operator, x, y)
			operator = "l"
		}
		p.do("b")
	})
}

// Edged gives an outline to the text that draw writes.
func (p *Page) Edged(thickness float64, ink color.NRGBA, draw func()) {
	const roundCorners, fillAndStroke = 1, 2
	p.do("q")
	p.do("j", roundCorners)
	p.do("Tr", fillAndStroke)
	p.colour("RG", ink)
	p.do("w", thickness)
	draw()
	p.do("Q")
}

// Clipped cuts off what draw draws outside a rectangle.
func (p *Page) Clipped(x, y, w, h float64, draw func()) {
	p.do("q")
	p.do("re W n", x, y, w, h)
	draw()
	p.do("Q")
}
