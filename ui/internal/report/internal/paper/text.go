package paper

import (
	"image/color"
	"strings"
	"unicode"
)

const (
	millimetresAPoint = 25.4 / 72
	leading           = 1.3 * millimetresAPoint
	paragraphGap      = 0.35 // of a line
	// smallest is how far a line shrinks before it is cut short.
	smallest = 0.55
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

func (p *Pad) use(style Style) {
	weight := ""
	if style.Bold {
		weight = "B"
	}
	p.pdf.SetFont(family, weight, style.Size)
	p.pdf.SetTextColor(rgb(style.Ink))
}

// printable puts a question mark for each letter that Andika, or fpdf, lacks.
func (p *Pad) printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= ' ' && r <= '~' {
			return r
		}
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		if glyph, err := p.font.GlyphIndex(nil, r); err != nil || glyph == 0 || r >= 0xFFFF {
			return '?'
		}
		return r
	}, text)
}

// Line writes one line along the middle of an area. A long one shrinks, and then is cut.
func (p *Pad) Line(at Rect, text string, style Style) {
	if text = p.printable(text); text == "" {
		return
	}
	p.use(style)
	if wide := p.pdf.GetStringWidth(text); wide > at.W {
		style.Size *= max(smallest, 0.999*at.W/wide)
		p.use(style)
	}
	for letters := []rune(text); len(letters) > 1 && p.pdf.GetStringWidth(text) > at.W; {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	p.pdf.Text(at.X+style.align*(at.W-p.pdf.GetStringWidth(text)), at.Middle()+0.35*style.Size*millimetresAPoint, text)
}

// Name is Line for a text that should take a second line rather than be cut.
func (p *Pad) Name(at Rect, text string, style Style) {
	p.use(style)
	if p.pdf.GetStringWidth(p.printable(text))*0.7 <= at.W {
		p.Line(at, text, style)
		return
	}
	style = p.Fitted(at, []string{text}, style)
	p.Paragraphs(at.Thinned(0.01+float64(len(p.Wrap(text, at.W, style)))*style.Size*leading), []string{text}, style)
}

// Chip writes a short text on a coloured ground.
func (p *Pad) Chip(at Rect, text string, size float64, look Look) {
	p.Box(at, 1.2, look.Fill)
	p.Line(Rect{at.X + 0.4, at.Y, at.W - 0.8, at.H}, text, Style{Size: size, Ink: look.Ink}.Centred())
}

// Wrap breaks text between words into lines of a width. A sum stays on one line.
func (p *Pad) Wrap(text string, width float64, style Style) []string {
	p.use(style)
	var lines []string
	for word := range strings.SplitSeq(strings.ReplaceAll(p.printable(text), " + ", "\u00A0+\u00A0"), " ") {
		if last := len(lines) - 1; last >= 0 && p.pdf.GetStringWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else if word != "" {
			lines = append(lines, word)
		}
	}
	return lines
}

// Fitted returns the style, made as small as it takes for Paragraphs to fit an area.
func (p *Pad) Fitted(at Rect, texts []string, style Style) Style {
	for ; ; style.Size *= 0.96 {
		lines := -paragraphGap
		for _, text := range texts {
			lines += float64(len(p.Wrap(text, at.W, style))) + paragraphGap
		}
		if lines*style.Size*leading <= at.H {
			return style
		}
	}
}

// Paragraphs writes texts from the top of an area, and fits them all in.
func (p *Pad) Paragraphs(at Rect, texts []string, style Style) {
	style = p.Fitted(at, texts, style)
	at.H = style.Size * leading
	for _, text := range texts {
		for _, line := range p.Wrap(text, at.W, style) {
			p.Line(at, line, style)
			at.Y += at.H
		}
		at.Y += paragraphGap * at.H
	}
}

// Upright writes text that reads upwards from the foot of an area, on as many lines as fit across it.
func (p *Pad) Upright(at Rect, text string, style Style) {
	lines := p.Wrap(text, at.H, style)
	for float64(len(lines))*style.Size*leading > max(at.W, 3) {
		style.Size *= 0.96
		lines = p.Wrap(text, at.H, style)
	}
	step := style.Size * leading * 0.9
	for i, line := range lines {
		foot := Point{at.X + at.W/2 + step*(float64(i)-float64(len(lines)-1)/2), at.Y + at.H}
		p.pdf.TransformBegin()
		p.pdf.TransformRotate(90, foot.X, foot.Y)
		p.Line(Rect{foot.X, foot.Y, at.H, 0}, line, style)
		p.pdf.TransformEnd()
	}
}
