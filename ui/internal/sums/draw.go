// Package sums draws the adding, at scoring and in practice. The host draws the
// backdrop first, and keeps scene.Corner for its own button.
package sums

import (
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// DrawScoring draws a frame of scoring. Seats are the players, from seat 1.
// With paw, as in a lesson, a paw shows what to tap, but never the digits of a first try.
func DrawScoring(s *scene.Scene, f adding.Frame, seats []scene.Player, paw bool, tap func(adding.Tap)) {
	if f.Seat != 0 { // with no child at the table there is nothing to show
		newPage(s, f, seats, tap).draw(paw)
	}
}

// DrawPractice draws a frame of practice for one child.
func DrawPractice(s *scene.Scene, f adding.Frame, child scene.Player, tap func(adding.Tap)) {
	f.Seat, f.Owner = 1, 1
	newPage(s, f, []scene.Player{child}, tap).draw(false)
}

// TargetOf names the target that makes a tap.
func TargetOf(tap adding.Tap) scene.TargetID {
	switch tap.Control {
	case adding.Digit:
		return scene.Nth("key", tap.N)
	case adding.Erase:
		return "key/erase"
	case adding.Enter:
		return "key/enter"
	case adding.MoreHelp:
		return "help"
	case adding.Counter:
		return scene.Nth("dot", tap.N)
	case adding.Pick:
		return scene.Nth("addend", tap.N)
	case adding.PickAll:
		return "addend/all"
	case adding.Player:
		return scene.Nth("player", tap.N)
	case adding.Onward:
		return "onward"
	}
	return ""
}

// page is one frame being drawn.
type page struct {
	*scene.Scene
	layout
	f     adding.Frame
	seats []scene.Player
	tap   func(adding.Tap)
}

func newPage(s *scene.Scene, f adding.Frame, seats []scene.Player, tap func(adding.Tap)) page {
	return page{s, layOut(s), f, seats, tap}
}

func (p page) draw(paw bool) {
	p.Sound = scene.Sound{Effect: p.f.Effect, Serial: p.f.Serial}
	p.Bubble(p.bubble, p.Tell(p.f.Saying))
	switch p.f.Stage {
	case adding.Calling:
		p.call()
	case adding.Choosing:
		p.choice()
	case adding.Asking, adding.Showing:
		p.sum()
	case adding.Offering:
		p.extras()
	case adding.Comparing, adding.Over:
		p.totals()
	}
	if p.pawPoints(paw) {
		p.Paw(TargetOf(p.f.Pointer))
	}
}

// pawPoints leaves the child to think: the paw shows how to answer, and shows
// the answer itself only once the beaver has given it.
func (p page) pawPoints(lesson bool) bool {
	switch {
	case p.f.Stage == adding.Asking && p.f.Question.Told():
		return true
	case p.f.Stage == adding.Asking:
		return lesson && p.f.Pointer.Control == adding.Enter
	}
	return lesson
}

func (p page) on(tap adding.Tap, r scene.Rect) { p.OnTap(TargetOf(tap), r, func() { p.tap(tap) }) }

func (p page) onward(r scene.Rect) {
	tap := adding.Tap{Control: adding.Onward}
	p.Onward(TargetOf(tap), r, art.GoOn, func() { p.tap(tap) })
}

func (p page) player(seat rules.Seat) scene.Player {
	if seat < 1 || int(seat) > len(p.seats) {
		return scene.Player{Face: art.Guest}
	}
	return p.seats[seat-1]
}

// faintly draws something seen through, and out of reach.
func (p page) faintly(opacity float32, draw func()) {
	sprites, targets := len(p.Sprites), len(p.Targets)
	draw()
	p.Targets = p.Targets[:targets]
	for i := range p.Sprites[sprites:] {
		sprite := &p.Sprites[sprites+i]
		sprite.Fade = 1 - (1-sprite.Fade)*opacity
		sprite.Colour.A = uint8(float32(sprite.Colour.A) * opacity)
	}
}
