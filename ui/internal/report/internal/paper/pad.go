// Package paper draws on A4 pages in Andika, with text that keeps to its area.
package paper

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"

	"beaver-gang/ui/internal/art"
)

// Width is that of a page, in millimetres.
const Width = 210.0

const family = "Andika"

// Pad is a PDF. It keeps its first error for Finish.
type Pad struct {
	pdf  *fpdf.Fpdf
	font *sfnt.Font
}

// New returns a pad with no page yet.
func New(title, language string, now time.Time) *Pad {
	pdf := fpdf.New("P", "mm", "A4", "")
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(title, true)
	pdf.SetLang(language)
	pdf.SetCreationDate(now)
	pdf.SetModificationDate(now)
	pdf.SetCatalogSort(true)
	// fpdf writes into the font that it is given, and the screen uses the same bytes.
	pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(art.Andika))
	pdf.AddUTF8FontFromBytes(family, "B", bytes.Clone(art.AndikaBold))
	pdf.SetLineCapStyle("round")
	font, err := sfnt.Parse(art.Andika)
	pdf.SetError(err)
	return &Pad{pdf, font}
}

// NewPage turns to an empty page.
func (p *Pad) NewPage() { p.pdf.AddPage() }

// Bookmark lists the present page in a viewer's outline.
func (p *Pad) Bookmark(title string) { p.pdf.Bookmark(p.printable(title), 0, 0) }

// Finish writes the file.
func (p *Pad) Finish(w io.Writer) error { return p.pdf.Output(w) }

// Tint returns a colour thinned with white, from 0 (white) to 1 (itself).
func Tint(c color.NRGBA, strength float64) color.NRGBA {
	thin := func(part uint8) uint8 { return 255 - uint8(float64(255-part)*strength) }
	return color.NRGBA{R: thin(c.R), G: thin(c.G), B: thin(c.B), A: 255}
}

func rgb(c color.NRGBA) (r, g, b int) { return int(c.R), int(c.G), int(c.B) }

// Box fills an area with round corners.
func (p *Pad) Box(at Rect, radius float64, fill color.NRGBA) {
	if at.W > 0 && at.H > 0 {
		p.pdf.SetFillColor(rgb(fill))
		p.pdf.RoundedRect(at.X, at.Y, at.W, at.H, min(radius, at.W/2, at.H/2), "1234", "F")
	}
}

// Stroke draws a straight line.
func (p *Pad) Stroke(thickness float64, ink color.NRGBA, from, to Point) {
	p.pdf.SetDrawColor(rgb(ink))
	p.pdf.SetLineWidth(thickness)
	p.pdf.Line(from.X, from.Y, to.X, to.Y)
}

// Rule draws a line along the top of an area.
func (p *Pad) Rule(at Rect, thickness float64, ink color.NRGBA) {
	p.Stroke(thickness, ink, Point{at.X, at.Y}, Point{at.X + at.W, at.Y})
}

// Dot draws a disc, or a ring.
func (p *Pad) Dot(at Point, radius float64, ink color.NRGBA, hollow bool) {
	p.pdf.SetFillColor(rgb(ink))
	p.pdf.Circle(at.X, at.Y, radius, "F")
	if hollow {
		p.pdf.SetFillColor(255, 255, 255)
		p.pdf.Circle(at.X, at.Y, radius*0.55, "F")
	}
}

// Picture draws a picture as large as fits an area. The file holds each one once.
func (p *Pad) Picture(picture art.Picture, at Rect) {
	options := fpdf.ImageOptions{ImageType: "png"}
	if p.pdf.GetImageInfo(string(picture)) == nil {
		var file bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		p.pdf.SetError(encoder.Encode(&file, whiteWhereClear(art.Bitmap(picture, 256))))
		p.pdf.RegisterImageOptionsReader(string(picture), options, &file)
	}
	aspect := float64(art.Aspect(picture))
	w := min(at.W, at.H*aspect)
	p.pdf.ImageOptions(string(picture), at.X+(at.W-w)/2, at.Middle()-w/aspect/2, w, w/aspect, false, options, 0, "")
}

// whiteWhereClear keeps a dark fringe from a picture's edge, where a viewer blends clear pixels in.
func whiteWhereClear(picture image.Image) image.Image {
	plain := image.NewNRGBA(picture.Bounds())
	draw.Draw(plain, plain.Rect, picture, plain.Rect.Min, draw.Src)
	for i := 0; i < len(plain.Pix); i += 4 {
		if plain.Pix[i+3] == 0 {
			copy(plain.Pix[i:], "\xFF\xFF\xFF")
		}
	}
	return plain
}
