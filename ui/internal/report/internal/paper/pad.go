// Package paper draws on pages, with text that keeps to its area.
package paper

import (
	"image/color"
	"io"
	"time"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/pdf"
	"beaver-gang/ui/internal/text"
)

// Size is a sheet's, in millimetres.
type Size struct{ W, H float64 }

// The sizes of paper.
var (
	A4     = Size{210, 297}
	Letter = Size{215.9, 279.4}
)

const (
	millimetresAPoint = 25.4 / 72
	pictureHeight     = 256  // pixels at least, which is 280 to the inch for the largest
	ringHole          = 0.55 // of its radius
)

func points(millimetres float64) float64 { return millimetres / millimetresAPoint }

// up turns a distance from the top of the page into points from its foot.
func (p *Pad) up(y float64) float64 { return points(p.layout.H - y) }

// Pad is a PDF, of which each page is written when the next begins.
type Pad struct {
	file     *pdf.File
	page     *pdf.Page
	pictures map[art.Picture]pdf.Picture

	sheet, layout Size

	writing text.Writing
	flipped bool // what is being drawn is mirrored
	painted map[paintedLine]bitmap
}

// New returns a pad with no page yet.
func New(w io.Writer, size Size, title, language string, now time.Time) *Pad {
	file := pdf.New(w, pdf.Properties{Title: title, Language: language, Created: now, Width: points(size.W), Height: points(size.H)})
	return &Pad{file: file, pictures: map[art.Picture]pdf.Picture{}, painted: map[paintedLine]bitmap{}, sheet: size, layout: size}
}

// LayOutAs lets the next pages be drawn for another size of paper. They are scaled to fit the real one.
func (p *Pad) LayOutAs(size Size) { p.layout = size }

// Page is the whole of a page, margins included.
func (p *Pad) Page() Rect { return Rect{W: p.layout.W, H: p.layout.H} }

func (p *Pad) newPage() {
	p.endPage()
	p.page = p.file.NewPage()
	if p.layout != p.sheet {
		scale := min(p.sheet.W/p.layout.W, p.sheet.H/p.layout.H)
		p.page.Scale(scale, points(p.sheet.W-scale*p.layout.W)/2, points(p.sheet.H-scale*p.layout.H)/2)
	}
}

func (p *Pad) endPage() {
	if p.page != nil {
		p.page.End()
	}
}

// Bookmark lists the present page in a viewer's outline.
func (p *Pad) Bookmark(title string) { p.page.Bookmark(title) }

// OneSided asks the print dialog for a sheet to each page.
func (p *Pad) OneSided() { p.file.OneSided = true }

// Err is the first error in writing, after which drawing is in vain.
func (p *Pad) Err() error { return p.file.Err() }

// Finish ends the file.
func (p *Pad) Finish() error {
	p.endPage()
	return p.file.Close()
}

// Tint returns a colour thinned with white, from 0 (white) to 1 (itself).
func Tint(c color.NRGBA, strength float64) color.NRGBA {
	thin := func(part uint8) uint8 { return 255 - uint8(float64(255-part)*strength) }
	return color.NRGBA{R: thin(c.R), G: thin(c.G), B: thin(c.B), A: 255}
}

// Box fills an area with round corners.
func (p *Pad) Box(at Rect, radius float64, fill color.NRGBA) {
	if at.W > 0 && at.H > 0 {
		p.page.Box(points(at.X), p.up(at.Y+at.H), points(at.W), points(at.H), points(min(radius, at.W/2, at.H/2)), fill)
	}
}

// Outline draws the edge of an area with round corners.
func (p *Pad) Outline(at Rect, radius, thickness float64, ink color.NRGBA) {
	p.page.Outline(points(at.X), p.up(at.Y+at.H), points(at.W), points(at.H), points(min(radius, at.W/2, at.H/2)), points(thickness), ink)
}

// Dashes draws a line to cut along.
func (p *Pad) Dashes(thickness float64, ink color.NRGBA, from, to Point) {
	const dash = 2
	p.page.Dashed(points(dash), func() { p.Stroke(thickness, ink, from, to) })
}

// Stroke draws a straight line.
func (p *Pad) Stroke(thickness float64, ink color.NRGBA, from, to Point) {
	p.page.Line(points(from.X), p.up(from.Y), points(to.X), p.up(to.Y), points(thickness), ink)
}

// Rule draws a line along the top of an area.
func (p *Pad) Rule(at Rect, thickness float64, ink color.NRGBA) {
	p.Stroke(thickness, ink, Point{at.X, at.Y}, Point{at.X + at.W, at.Y})
}

// Dot draws a disc, or a ring.
func (p *Pad) Dot(at Point, radius float64, ink color.NRGBA, hollow bool) {
	p.Box(Rect{at.X - radius, at.Y - radius, 2 * radius, 2 * radius}, radius, ink)
	if hollow {
		p.Dot(at, radius*ringHole, palette.White, false)
	}
}

// Picture draws a picture as large as fits an area. The file holds each one once.
func (p *Pad) Picture(picture art.Picture, at Rect) {
	if _, added := p.pictures[picture]; !added && p.Err() == nil {
		p.pictures[picture] = p.file.AddPicture(art.Bitmap(picture, pictureHeight))
	}
	aspect := float64(art.Aspect(picture))
	w := min(at.W, at.H*aspect)
	p.FromTheLeft(at, func() {
		p.page.Picture(p.pictures[picture], points(at.X+(at.W-w)/2), p.up(at.Middle()+w/aspect/2), points(w), points(w/aspect))
	})
}

// UpsideDown turns whatever draw draws by a half, about a point.
func (p *Pad) UpsideDown(about Point, draw func()) {
	x, y := points(about.X), p.up(about.Y)
	p.page.Turned(x, y, func() { p.page.Turned(x, y, draw) })
}
