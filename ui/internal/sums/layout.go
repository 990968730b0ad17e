package sums

import "beaver-gang/ui/internal/scene"

const (
	cardAspect = 5.0 / 7
	cell       = 66 // of a dot to count: the least that a finger needs
	corner     = 36
	countable  = 20 // above it, tens are shown whole
)

// layout is where things go. The panel holds the equation, the picture and the footer, in that order.
type layout struct {
	bubble, body              scene.Rect
	panel, keypad             scene.Rect
	equation, picture, footer scene.Rect
}

func layOut(s *scene.Scene) layout {
	var l layout
	side := scene.Corner.Right() + 16
	l.bubble = scene.At(side, scene.Corner.Y, s.W-2*side, scene.Corner.H)
	l.body = scene.At(16, scene.Corner.Bottom()+12, s.W-32, s.H-scene.Corner.Bottom()-32)
	if s.Tall() {
		l.body = l.body.Sized(min(l.body.W, 860), min(l.body.H, 1320))
		lines := s.ForText(0, 76) // the bubble is narrow here, so large text takes more lines, from the keypad's height
		keys := l.body.H*0.405 - lines
		l.bubble.H += max(lines-8, 0)
		_, l.body = l.body.CutTop(lines, 0)
		l.keypad, l.panel = l.body.CutBottom(keys, 26)
		if l.keypad = l.keypad.Sized(560, l.keypad.H); s.Aids.KeypadLeft {
			l.keypad.X = l.body.X + 8
		}
	} else {
		l.body = l.body.Sized(min(l.body.W-16, 1300), min(l.body.H, 740))
		if l.keypad, l.panel = l.body.CutRight(410, 32); s.Aids.KeypadLeft {
			l.keypad, l.panel = l.body.CutLeft(410, 32)
		}
		l.keypad = l.keypad.Sized(l.keypad.W, 570)
	}
	inner := l.panel.Inset(18)
	l.equation, inner = inner.CutTop(inner.H*0.32, 16)
	l.footer, l.picture = inner.CutBottom(104, 10)
	return l
}

// taller gives the picture some of the equation's height.
func (l layout) taller(by float32) layout {
	l.equation.H -= by
	l.picture.Y, l.picture.H = l.picture.Y-by, l.picture.H+by
	return l
}

// slots returns the places of n addends, then the answer's.
func (l layout) slots(n int) (addends []scene.Rect, answer scene.Rect) {
	places := l.terms(n+1, n)
	return places[:n], places[n]
}

// terms returns the places of an equation's terms, of which one is the answer.
func (l layout) terms(n, answer int) []scene.Rect {
	const answerWidth = 1.3 // of a card's
	gap := float32(84)
	if n > 3 {
		gap = 44
	}
	cards := float32(n - 1)
	w := min((l.equation.H-14)*cardAspect, (l.equation.W-gap*cards-16)/(cards+answerWidth))
	row := l.equation.Sized((w+gap)*cards+w*answerWidth, w/cardAspect)
	places := make([]scene.Rect, n)
	for i := range places {
		width := w
		if i == answer {
			width *= answerWidth
		}
		places[i], row = row.CutLeft(width, gap)
	}
	return places
}

// hand returns where n cards lie to be chosen.
func (l layout) hand(n int) []scene.Rect { return l.picture.Row(n, 144, 144/cardAspect, 30) }

// tray returns where n cards wait during a sum.
func (l layout) tray(n int) []scene.Rect {
	return l.footer.Row(max(n, 1), l.footer.H*0.9*cardAspect, l.footer.H*0.9, 14)
}
