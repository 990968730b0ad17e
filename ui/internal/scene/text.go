package scene

import (
	"cmp"
	"image/color"
	"slices"

	"beaver-gang/ui/internal/text"
)

// Align is where text stands in its box, from side to side.
type Align uint8

// The alignments.
const (
	Centred Align = iota
	Left
	Right
)

// Style is how text looks. The zero Colour is Bark.
type Style struct {
	Size   float32
	Colour color.NRGBA
	Bold   bool
	Align  Align
	Top    bool // at the top of its box, not in the middle
	// Anywhere lets a word that is too wide, such as a path, go on in the next line.
	Anywhere bool
	// asTyped keeps the digits as they are, whichever the scene is written in.
	asTyped bool

	usual float32 // the size before it was enlarged, if it was
}

const (
	leading    = 1.25    // from one line to the next, in ems
	smallest   = 18      // about 11 pixels at 800 x 480
	leastShare = 2.0 / 3 // of its size, that text shrinks to: less would look like another style
	shrinkStep = 2
	lineSlack  = 0.01 // of a line, so that rounding never costs a box its last one
)

// Strong is bold, centred text.
func Strong(size float32, colour color.NRGBA) Style {
	return Style{Size: size, Colour: colour, Bold: true}
}

// Text writes a message in r. It wraps, and shrinks by up to a third; what still
// does not fit is cut and listed in Clipped, where the tests find it.
func (s *Scene) Text(message string, r Rect, style Style) {
	if !s.write(message, r, style) {
		s.Clipped = append(s.Clipped, message)
	}
}

// Name is Text for what a user typed, which may be cut short without blame.
// A Vietnamese name loses its start, since the end tells the children apart.
func (s *Scene) Name(name string, r Rect, style Style) {
	least := style
	least.Size = style.LeastSize()
	if least.Width(name) > r.W && r.H/(least.Size*leading)+lineSlack < 2 {
		if calls := text.VietnameseCalls(name); calls != nil && calls[0] != name {
			name = text.Ellipsis + calls[0]
		}
	}
	s.write(name, r, style)
}

// LeastSize is as far as a text shrinks before it is cut.
func (st Style) LeastSize() float32 {
	usual := cmp.Or(st.usual, st.Size)
	return min(usual, max(usual*leastShare, smallest))
}

// Width is how much room a line takes.
func (st Style) Width(line string) float32 { return text.WeightOf(st.Bold).Ems(line) * st.Size }

// Height is the room that a message takes when wrapped to a width.
func (st Style) Height(message string, width float32) float32 {
	return float32(len(st.column(width).Wrap(message))) * st.Size * leading
}

func (st Style) column(width float32) text.Column {
	return text.Column{Width: width, Size: st.Size, Weight: text.WeightOf(st.Bold), Anywhere: st.Anywhere}
}

// write reports whether the message fitted.
func (s *Scene) write(message string, r Rect, style Style) bool {
	paragraph := s.paragraph(message, style)
	least := style.LeastSize()
	for style = s.Enlarged(style); ; style.Size = max(least, style.Size-shrinkStep) {
		column := style.column(r.W)
		lines := column.WrapTo(max(1, int(r.H/(style.Size*leading)+lineSlack)), paragraph.Text)
		fits := style.Size <= r.H && !slices.ContainsFunc(lines, func(line string) bool { return !column.Fits(line) })
		if fits {
			s.setLines(paragraph, lines, r, style)
			return true
		}
		if style.Size <= least {
			for i := range lines {
				lines[i] = column.Cut(lines[i])
			}
			s.setLines(paragraph, lines, r, style)
			return false
		}
	}
}

func (s *Scene) paragraph(message string, style Style) text.Paragraph {
	return text.Writing{Words: s.Words, ArabicDigits: s.ArabicDigits && !style.asTyped}.Paragraph(message)
}

func (s *Scene) setLines(paragraph text.Paragraph, lines []string, r Rect, style Style) {
	if style.Colour.A == 0 {
		style.Colour = Bark
	}
	step := style.Size * leading
	middle := r.Y + step/2
	if !style.Top {
		middle += (r.H - step*float32(len(lines))) / 2
	}
	for _, line := range lines {
		line, marked := paragraph.Line(line)
		extent := text.WeightOf(style.Bold).Measure(line)
		x, w := r.X, extent.Ems*style.Size
		switch style.Align {
		case Centred:
			x += (r.W - w) / 2
		case Right:
			x += r.W - w
		case Left:
		}
		s.Sprites = append(s.Sprites, Sprite{
			Kind: TextSprite, Rect: Rect{x, middle + text.HalfCapital*style.Size, w, style.Size},
			Text: line, Colour: style.Colour, Bold: style.Bold, Align: style.Align, Foreign: extent.Foreign || marked,
		})
		middle += step
	}
}
