package paper

import (
	"image"
	"image/color"
	"strings"

	"beaver-gang/ui/internal/report/internal/pdf"
	"beaver-gang/ui/internal/text"
)

const (
	leading      = 1.3 * millimetresAPoint
	paragraphGap = 0.35 // of a line

	leastShare     = 0.55 // of its size, that a line shrinks to before it is cut short
	leastNameShare = 0.7  // and a name, before it takes a second line
	shrinkStep     = 0.96
	slack          = 0.999 // so that rounding never cuts a line that was shrunk to fit

	chipRadius, chipMargin = 1.2, 0.4
	foreignPixelsAPoint    = 6 // 432 to the inch
)

// Style is how text looks. Its Size is in points.
type Style struct {
	Size  float64
	Ink   color.NRGBA
	Bold  bool
	align float64 // from 0 (left) to 1 (right)
}

// Look is the colours of a chip.
type Look struct{ Fill, Ink color.NRGBA }

// In returns the style in another ink.
func (s Style) In(ink color.NRGBA) Style { s.Ink = ink; return s }

// Sized returns the style in another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Heavy returns the style in bold.
func (s Style) Heavy() Style { s.Bold = true; return s }

// Centred returns the style, centred.
func (s Style) Centred() Style { s.align = 0.5; return s }

// Right returns the style, set to the right.
func (s Style) Right() Style { s.align = 1; return s }

func (s Style) weight() text.Weight { return text.WeightOf(s.Bold) }

// Width is that of a line, in millimetres.
func (s Style) Width(line string) float64 {
	return float64(s.weight().Ems(line)) * s.Size * millimetresAPoint
}

func (s Style) column(width float64) text.Column {
	return text.Column{Width: float32(points(width)), Size: float32(s.Size), Weight: s.weight()}
}

// Wrap breaks a paragraph into lines of a width. A sum stays on one line.
func (s Style) Wrap(paragraph string, width float64) []string {
	return s.column(width).Wrap(strings.ReplaceAll(text.Printable(paragraph), " + ", "\u00A0+\u00A0"))
}

// Fitted returns the style, made as small as it takes for Paragraphs to fit an area.
func (s Style) Fitted(at Rect, paragraphs []string) Style {
	for ; ; s.Size *= shrinkStep {
		lines := -paragraphGap
		for _, paragraph := range paragraphs {
			lines += float64(len(s.Wrap(paragraph, at.W))) + paragraphGap
		}
		if lines*s.Size*leading <= at.H {
			return s
		}
	}
}

// Line writes one line along the middle of an area. A long one shrinks, and then is cut.
func (p *Pad) Line(at Rect, line string, style Style) {
	paragraph := p.writing.Paragraph(line)
	p.lineOf(paragraph, at, paragraph.Text, style)
}

func (p *Pad) lineOf(paragraph text.Paragraph, at Rect, line string, style Style) {
	if line = text.Printable(line); line == "" {
		return
	}
	if wide := style.Width(line); wide > at.W {
		style.Size *= max(leastShare, slack*at.W/wide)
		line = style.column(at.W).Cut(line)
	}
	line, marked := paragraph.Line(line)
	width := style.Width(line)
	x, y := points(at.X+style.align*(at.W-width)), p.up(at.Middle())-text.HalfCapital*style.Size
	p.unflipped(x+points(width)/2, func() {
		if !marked && !style.weight().Measure(line).Foreign {
			p.page.Text(line, x, y, style.weight(), style.Size, style.Ink)
			return
		}
		painted := p.paint(paintedLine{line, style})
		size := func(pixels int) float64 { return float64(pixels) / foreignPixelsAPoint }
		p.page.Picture(painted.Picture, x+size(painted.Min.X), y-size(painted.Max.Y), size(painted.Dx()), size(painted.Dy()))
	})
}

type paintedLine struct {
	line  string
	style Style
}

// bitmap is a picture in the file, and its pixels' place from the start of the baseline.
type bitmap struct {
	pdf.Picture
	image.Rectangle
}

// paint makes a picture of a line, since the system's fonts may not be ours to embed, and a browser's cannot be read.
// The file holds a line once, however many pages repeat it.
func (p *Pad) paint(l paintedLine) bitmap {
	painted, known := p.painted[l]
	if !known {
		pixels := l.style.weight().Paint(l.line, float32(l.style.Size*foreignPixelsAPoint), l.style.Ink)
		painted = bitmap{p.file.AddPicture(pixels), pixels.Rect}
		p.painted[l] = painted
	}
	return painted
}

// Name is Line for a text that should take a second line rather than be cut.
func (p *Pad) Name(at Rect, name string, style Style) {
	if style.Width(text.Printable(name))*leastNameShare <= at.W {
		p.Line(at, name, style)
		return
	}
	style = style.Fitted(at, []string{name})
	p.Paragraphs(at.Thinned(float64(len(style.Wrap(name, at.W)))*style.Size*leading/slack), []string{name}, style)
}

// Chip writes a short text on a coloured ground.
func (p *Pad) Chip(at Rect, label string, size float64, look Look) {
	p.Box(at, chipRadius, look.Fill)
	p.Line(Rect{at.X + chipMargin, at.Y, at.W - 2*chipMargin, at.H}, label, Style{Size: size, Ink: look.Ink}.Centred())
}

// Paragraphs writes from the top of an area, and fits them all in.
func (p *Pad) Paragraphs(at Rect, paragraphs []string, style Style) {
	written, texts := make([]text.Paragraph, len(paragraphs)), make([]string, len(paragraphs))
	for i, paragraph := range paragraphs {
		written[i] = p.writing.Paragraph(paragraph)
		texts[i] = written[i].Text
	}
	style = style.Fitted(at, texts)
	at.H = style.Size * leading
	for _, paragraph := range written {
		for _, line := range style.Wrap(paragraph.Text, at.W) {
			p.lineOf(paragraph, at, line, style)
			at.Y += at.H
		}
		at.Y += paragraphGap * at.H
	}
}

// Upright writes a label that reads upwards from the foot of an area, on as many lines as fit across it.
func (p *Pad) Upright(at Rect, label string, style Style) {
	const narrowest, closer = 3, 0.9 // millimetres that a line may always take; headings are set close
	lines := style.Wrap(label, at.H)
	for float64(len(lines))*style.Size*leading > max(at.W, narrowest) {
		style.Size *= shrinkStep
		lines = style.Wrap(label, at.H)
	}
	step := style.Size * leading * closer
	for i, line := range lines {
		foot := Point{at.X + at.W/2 + step*(float64(i)-float64(len(lines)-1)/2), at.Y + at.H}
		p.page.Turned(points(foot.X), p.up(foot.Y), func() { p.Line(Rect{foot.X, foot.Y, at.H, 0}, line, style) })
	}
}
