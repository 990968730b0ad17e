package scene

import (
	"image/color"
	"strings"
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
}

const (
	leading  = 1.25
	smallest = 18 // about 11 pixels at 800 x 480
)

// Strong is bold, centred text.
func Strong(size float32, colour color.NRGBA) Style {
	return Style{Size: size, Colour: colour, Bold: true}
}

// Text writes a message in r. It wraps, and shrinks by up to a third; what still
// does not fit is cut and listed in Clipped, where the tests find it.
func (s *Scene) Text(text string, r Rect, style Style) {
	if !s.write(text, r, style) {
		s.Clipped = append(s.Clipped, text)
	}
}

// Name is Text for what a user typed, which may be cut short without blame.
func (s *Scene) Name(text string, r Rect, style Style) { s.write(text, r, style) }

// Height is the room that text takes when wrapped to a width.
func (st Style) Height(text string, width float32) float32 {
	lines, _ := st.wrap(text, width)
	return float32(len(lines)) * st.Size * leading
}

func (s *Scene) write(text string, r Rect, style Style) bool {
	least := min(style.Size, max(style.Size*2/3, smallest))
	for {
		lines, narrow := style.wrap(text, r.W)
		room := max(1, int(r.H/(style.Size*leading)+0.01))
		fits := narrow && len(lines) <= room && style.Size <= r.H
		if fits || style.Size <= least {
			s.setLines(style.cut(lines, room, r.W), r, style)
			return fits
		}
		style.Size = max(least, style.Size-2)
	}
}

// wrap breaks at spaces, and reports whether every line is narrow enough.
func (st Style) wrap(text string, width float32) (lines []string, narrow bool) {
	narrow = true
	for rest := strings.TrimSpace(text); rest != ""; {
		line := rest
		for st.Width(line) > width {
			space := strings.LastIndexByte(line, ' ')
			if space < 0 {
				narrow = false
				break
			}
			line = line[:space]
		}
		lines, rest = append(lines, line), strings.TrimLeft(rest[len(line):], " ")
	}
	return lines, narrow
}

// cut ends with an ellipsis whatever is too long or too wide.
func (st Style) cut(lines []string, room int, width float32) []string {
	if len(lines) > room {
		lines = append(lines[:room-1], strings.Join(lines[room-1:], " "))
	}
	for i, line := range lines {
		for letters := []rune(line); len(letters) > 0 && st.Width(lines[i]) > width; {
			letters = letters[:len(letters)-1]
			lines[i] = strings.TrimRight(string(letters), " ") + "…"
		}
	}
	return lines
}

func (s *Scene) setLines(lines []string, r Rect, style Style) {
	if style.Colour.A == 0 {
		style.Colour = Bark
	}
	step := style.Size * leading
	middle := r.Y + step/2
	if !style.Top {
		middle += (r.H - step*float32(len(lines))) / 2
	}
	for _, line := range lines {
		ems, foreign := measure(line, style.Bold)
		x, w := r.X, ems*style.Size
		switch style.Align {
		case Centred:
			x += (r.W - w) / 2
		case Right:
			x += r.W - w
		case Left:
		}
		const halfCapital = 0.35
		s.Sprites = append(s.Sprites, Sprite{
			Kind: TextSprite, Rect: Rect{x, middle + halfCapital*style.Size, w, style.Size},
			Text: line, Colour: style.Colour, Bold: style.Bold, Align: style.Align, Foreign: foreign,
		})
		middle += step
	}
}
