package corner

import (
	"strconv"
	"strings"
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var gateBanner = banner{icon: art.Lock, title: "corner.title"}

// numberPage is a page on which a number is typed.
type numberPage struct {
	prompt, hint locales.ID
	riddle       []int // digits to show in words
	least, most  int
	secret       bool
	enter        func(typed string)
	other        *action

	typed   string
	problem locales.ID
}

// view shows a page whose keys rest while the gate counts down.
func (g *gate) view(page *numberPage) view {
	return func(s *scene.Scene) {
		words, pad := halves(s, g.nav.frame(s, gateBanner).Inset(10), 0.54)
		page.drawWords(s, card(s, words).Inset(10), g.pause)
		s.Box(pad, 30, scene.Pond)
		ready := len(page.typed) >= page.least && g.pause == 0
		s.Keypad(pad.Inset(26), scene.Keypad{
			Ready: ready,
			Digit: func(digit int) {
				if g.pause == 0 && len(page.typed) < page.most {
					page.typed, page.problem = page.typed+strconv.Itoa(digit), ""
				}
			},
			Erase: func() { page.typed = page.typed[:max(0, len(page.typed)-1)] },
			Enter: func() {
				if typed := page.typed; ready {
					page.typed = ""
					page.enter(typed)
				}
			},
		})
	}
}

func (page *numberPage) drawWords(s *scene.Scene, r scene.Rect, pause time.Duration) {
	prompt, r := r.CutTop(90, 0)
	s.Prose(s.Say(page.prompt), prompt, scene.Strong(34, scene.DeepPond))
	hint, r := r.CutTop(100, 0)
	s.Prose(s.Say(page.hint), hint, scene.Style{Size: 25})
	if page.other != nil {
		var foot scene.Rect
		foot, r = r.CutBottom(buttonHeight, gap)
		page.other.draw(s, foot.Sized(420, buttonHeight))
	}
	problem, r := r.CutBottom(80, 0)
	if page.riddle != nil {
		var riddle scene.Rect
		riddle, r = r.CutTop(r.H-110, 0)
		s.Prose(inWords(s, page.riddle), riddle, scene.Strong(40, scene.Bark))
	}
	typed := r.Sized(min(r.W, 520), 88)
	s.FromTheLeft(typed, func() { page.drawTyped(s, typed) }) // as a number is written in every language
	switch {
	case pause > 0:
		seconds := int((pause + time.Second - 1) / time.Second)
		s.Prose(s.Say("gate.wait", locales.Number("count", seconds)), problem, scene.Strong(26, scene.Berry))
	case page.problem != "":
		s.Prose(s.Say(page.problem), problem, scene.Strong(26, scene.Berry))
	}
}

func (page *numberPage) drawTyped(s *scene.Scene, r scene.Rect) {
	s.Box(r, radius, scene.Paper)
	s.Outline(r, radius, 4, scene.Sand)
	shown := page.typed
	if page.secret {
		shown = strings.Repeat("•", len(page.typed))
	}
	s.Describe(r, s.Pair(s.Say("label.typed"), shown))
	for i, place := range r.Row(max(page.least, len(page.typed)), 34, 60, 6) {
		switch {
		case i >= len(page.typed):
			s.Outline(place.Sized(22, 22), scene.Round, 3, scene.Timber)
		case page.secret:
			s.Disc(place.Sized(24, 24), scene.DeepPond)
		default:
			s.Text(page.typed[i:i+1], place, scene.Strong(46, scene.DeepPond))
		}
	}
}

var digitNames = [10]locales.ID{
	"gate.zero", "gate.one", "gate.two", "gate.three", "gate.four",
	"gate.five", "gate.six", "gate.seven", "gate.eight", "gate.nine",
}

func inWords(s *scene.Scene, digits []int) string {
	names := make([]string, len(digits))
	for i, digit := range digits {
		names[i] = s.Say(digitNames[digit])
	}
	half := len(names) / 2
	return unbroken(strings.Join(names[:half], ", ")) + ", " + unbroken(strings.Join(names[half:], ", "))
}
