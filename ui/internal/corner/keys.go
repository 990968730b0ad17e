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

// keys is a page on which a number is typed.
type keys struct {
	prompt, hint locales.ID
	riddle       []int // digits to show in words
	least, most  int
	secret       bool
	enter        func(typed string)
	other        *action

	typed   string
	problem locales.ID
}

func (c *Corner) keysPage(k *keys) view {
	return func(s *scene.Scene) {
		words, pad := halves(s, c.frame(s, gateBanner).Inset(10), 0.54)
		k.drawWords(s, card(s, words).Inset(10), c.pause)
		s.Box(pad, 30, scene.Pond)
		ready := len(k.typed) >= k.least && c.pause == 0
		s.Keypad(pad.Inset(26), scene.Keypad{
			Ready: ready,
			Digit: func(digit int) {
				if c.pause == 0 && len(k.typed) < k.most {
					k.typed, k.problem = k.typed+strconv.Itoa(digit), ""
				}
			},
			Erase: func() { k.typed = k.typed[:max(0, len(k.typed)-1)] },
			Enter: func() {
				if typed := k.typed; ready {
					k.typed = ""
					k.enter(typed)
				}
			},
		})
	}
}

func (k *keys) drawWords(s *scene.Scene, r scene.Rect, pause time.Duration) {
	prompt, r := r.CutTop(90, 0)
	s.Prose(s.Say(k.prompt), prompt, scene.Strong(34, scene.DeepPond))
	hint, r := r.CutTop(100, 0)
	s.Prose(s.Say(k.hint), hint, scene.Style{Size: 25})
	if k.other != nil {
		var foot scene.Rect
		foot, r = r.CutBottom(touch, gap)
		k.other.draw(s, foot.Sized(420, touch))
	}
	problem, r := r.CutBottom(80, 0)
	if k.riddle != nil {
		var riddle scene.Rect
		riddle, r = r.CutTop(r.H-110, 0)
		s.Prose(inWords(s, k.riddle), riddle, scene.Strong(40, scene.Bark))
	}
	k.drawTyped(s, r.Sized(min(r.W, 520), 88))
	switch {
	case pause > 0:
		seconds := int((pause + time.Second - 1) / time.Second)
		s.Prose(s.Say("gate.wait", locales.Number("count", seconds)), problem, scene.Strong(26, scene.Berry))
	case k.problem != "":
		s.Prose(s.Say(k.problem), problem, scene.Strong(26, scene.Berry))
	}
}

func (k *keys) drawTyped(s *scene.Scene, r scene.Rect) {
	s.Box(r, radius, scene.Paper)
	s.Outline(r, radius, 4, scene.Sand)
	shown := k.typed
	if k.secret {
		shown = strings.Repeat("•", len(k.typed))
	}
	s.Describe(r, s.Pair(s.Say("label.typed"), shown))
	for i, place := range r.Row(max(k.least, len(k.typed)), 34, 60, 6) {
		switch {
		case i >= len(k.typed):
			s.Outline(place.Sized(22, 22), scene.Round, 3, scene.Timber)
		case k.secret:
			s.Disc(place.Sized(24, 24), scene.DeepPond)
		default:
			s.Text(k.typed[i:i+1], place, scene.Strong(46, scene.DeepPond))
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
