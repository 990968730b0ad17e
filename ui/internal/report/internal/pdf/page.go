package pdf

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"beaver-gang/ui/internal/text"
)

// Page is a page in the making. Lengths are in points, from its bottom left corner.
type Page struct {
	file    *File
	object  object
	content []byte
}

// NewPage begins the next page. End it before the one after.
func (f *File) NewPage() *Page {
	p := &Page{file: f, object: f.reserve()}
	f.pages = append(f.pages, p.object)
	const roundEnds = 1
	p.content = fmt.Appendf(nil, "%d J\n", roundEnds)
	return p
}

// End writes the page.
func (p *Page) End() {
	f, content := p.file, p.file.reserve()
	f.put(p.object, "<</Type /Page\n/Parent %v /Resources %v /Contents %v>>", f.pageTree, f.resources, content)
	f.putStream(content, "", p.content)
}

// Bookmark lists the page in a viewer's outline.
func (p *Page) Bookmark(title string) {
	p.file.bookmarks = append(p.file.bookmarks, bookmark{title, p.object})
}

// do writes an operator after its numbers, each to a thousandth.
func (p *Page) do(operator string, numbers ...float64) {
	for _, number := range numbers {
		p.content = append(strconv.AppendFloat(p.content, math.Round(number*1000)/1000, 'f', -1, 64), ' ')
	}
	p.content = append(append(p.content, operator...), '\n')
}

func (p *Page) colour(operator string, c color.NRGBA) {
	p.do(operator, float64(c.R)/0xFF, float64(c.G)/0xFF, float64(c.B)/0xFF)
}

// Box fills a rectangle with round corners.
func (p *Page) Box(x, y, w, h, radius float64, fill color.NRGBA) {
	p.colour("rg", fill)
	p.trace(x, y, w, h, radius)
	p.do("f")
}

// Outline strokes the edge of such a rectangle.
func (p *Page) Outline(x, y, w, h, radius, thickness float64, ink color.NRGBA) {
	p.colour("RG", ink)
	p.do("w", thickness)
	p.trace(x, y, w, h, radius)
	p.do("s")
}

func (p *Page) trace(x, y, w, h, radius float64) {
	const bulge = 4 * (math.Sqrt2 - 1) / 3 // with which a cubic curve is nearest to a quarter circle
	right, top, r, handle := x+w, y+h, radius, radius*(1-bulge)
	p.do("m", x+r, y)
	p.do("l", right-r, y)
	p.do("c", right-handle, y, right, y+handle, right, y+r)
	p.do("l", right, top-r)
	p.do("c", right, top-handle, right-handle, top, right-r, top)
	p.do("l", x+r, top)
	p.do("c", x+handle, top, x, top-handle, x, top-r)
	p.do("l", x, y+r)
	p.do("c", x, y+handle, x+handle, y, x+r, y)
}

// Line draws a straight line with round ends.
func (p *Page) Line(fromX, fromY, toX, toY, thickness float64, ink color.NRGBA) {
	p.colour("RG", ink)
	p.do("w", thickness)
	p.do("m", fromX, fromY)
	p.do("l S", toX, toY)
}

// Picture stretches a picture over a rectangle.
func (p *Page) Picture(picture Picture, x, y, w, h float64) {
	p.do("q")
	p.do(fmt.Sprintf("cm /P%d Do Q", int(picture.object)), w, 0, 0, h, x, y)
}

// Text writes a line from the start of its baseline. Andika must have all its letters.
func (p *Page) Text(line string, x, y float64, weight text.Weight, size float64, ink color.NRGBA) {
	for _, letter := range line {
		p.file.letters[weight][letter] = true
	}
	p.colour("rg", ink)
	p.content = fmt.Appendf(p.content, "BT /F%d %.2f Tf %.2f %.2f Td ", weight, size, x, y)
	p.content = append(appendString(p.content, line), " Tj ET\n"...)
}

// Scale shrinks and moves all that is drawn from here on.
func (p *Page) Scale(by, x, y float64) { p.do("cm", by, 0, 0, by, x, y) }

// Dashed breaks the lines that draw draws into dashes of a length.
func (p *Page) Dashed(length float64, draw func()) {
	p.content = fmt.Appendf(p.content, "q [%.2f] 0 d\n", length)
	draw()
	p.do("Q")
}

// Turned turns whatever draw draws by a quarter, anticlockwise about a point.
func (p *Page) Turned(x, y float64, draw func()) {
	p.do("q")
	p.do("cm", 0, 1, -1, 0, x+y, y-x)
	draw()
	p.do("Q")
}

// Mirror swaps left and right, about an upright line, in all that is drawn from here on.
func (p *Page) Mirror(x float64) { p.do("cm", -1, 0, 0, 1, 2*x, 0) }

// Mirrored does so in whatever draw draws.
func (p *Page) Mirrored(x float64, draw func()) {
	p.do("q")
	p.Mirror(x)
	draw()
	p.do("Q")
}
