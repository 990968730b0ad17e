package corner

import (
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// aids are those that all the children have.
func (p *accessPage) aids() scene.Aids {
	return scene.Aids{
		LargeText:     p.forAll(func(a *profiles.Access) *bool { return &a.LargeText }),
		HighContrast:  p.forAll(func(a *profiles.Access) *bool { return &a.HighContrast }),
		KeypadLeft:    p.forAll(func(a *profiles.Access) *bool { return &a.KeypadLeft }),
		IgnoreRepeats: p.forAll(func(a *profiles.Access) *bool { return &a.IgnoreRepeats }),
		Switches:      p.switches() != profiles.NoSwitches,
	}
}

// drawPreview paints a piece of pond with a sentence, and returns the room under that.
func drawPreview(s *scene.Scene, r scene.Rect, sentence string) scene.Rect {
	s.Ground(r, radius, scene.Pond)
	bubble, rest := r.Inset(18).CutTop(112, 20)
	s.Panel(bubble, 40, scene.Paper)
	s.Prose(sentence, bubble.Pad(24, 0), scene.Strong(32, scene.Bark))
	return rest
}

// showLook is a corner of the table, with one card that can be taken.
func (p *accessPage) showLook(s *scene.Scene, r scene.Rect) {
	const width, height = 128, 179
	cards := drawPreview(s, r, s.Say("access.sample")).Row(3, width, height, 36)
	s.Glow(cards[1], width/9)
	for i, card := range []rules.Card{rules.Unseen, rules.Number(2), rules.Number(7)} {
		s.Stretch(art.Card(card), cards[i])
	}
}

// offerTrial has the keypad answer the children's switches, if they all have as many, and returns the words that invite a try.
func (p *accessPage) offerTrial(s *scene.Scene) locales.ID {
	switches := p.switches()
	if switches == profiles.NoSwitches {
		return "access.try"
	}
	s.Trial = &scene.Scanning{IgnoreRepeats: s.Aids.IgnoreRepeats}
	if switches == profiles.TwoSwitches {
		return "access.try-two"
	}
	s.Trial.Dwell = p.sel.children[0].Access.ScanSpeed.Dwell()
	return "access.try-one"
}

// switches is none unless all the children have as many.
func (p *accessPage) switches() profiles.Switches {
	if shared := sharedValue(p.sel.children, func(c *profiles.Child) *profiles.Switches { return &c.Access.Switches }); shared != nil {
		return *shared
	}
	return profiles.NoSwitches
}

// showKeypad is a keypad to try, with the child if need be.
func (p *accessPage) showKeypad(s *scene.Scene, r scene.Rect) {
	const longest = 3
	r = drawPreview(s, r, s.Say(p.offerTrial(s)))
	keys, answer := r.CutRight(280, 20)
	if s.Aids.KeypadLeft {
		keys, answer = r.CutLeft(280, 20)
	}
	answer = answer.Sized(min(answer.W, 220), 120)
	s.Box(answer, radius, scene.White)
	s.Prose(p.typed, answer.Inset(8), scene.Strong(60, scene.Bark))
	s.Keypad(keys, scene.Keypad{
		Digit: func(digit int) {
			if len(p.typed) == longest {
				p.typed = ""
			}
			p.typed += strconv.Itoa(digit)
		},
		Erase: func() { p.typed = p.typed[:max(len(p.typed)-1, 0)] },
		Enter: func() { p.typed = "" },
	})
}
