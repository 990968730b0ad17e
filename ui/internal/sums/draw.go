// Package sums draws the questions, at scoring, in practice and in the check. The host
// draws the backdrop first, and keeps scene.Corner for its own button.
package sums

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// DrawScoring draws a frame of scoring. Seats are the players, from seat 1.
// In a lesson a paw shows what to tap, but never the digits of a first try.
func DrawScoring(s *scene.Scene, f adding.Frame, seats []scene.Player, lesson bool, tap func(adding.Tap)) {
	if f.Seat != 0 { // with no child at the table there is nothing to show
		newPage(s, f, seats, tap).draw(lesson)
	}
}

// DrawPractice draws a frame of practice or of the check, for one child.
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
	case adding.Fill:
		return scene.Nth("frame", tap.N)
	case adding.Pick, adding.Push, adding.Place:
		return scene.Nth("addend", tap.N)
	case adding.PickAll:
		return "addend/all"
	case adding.Player:
		return scene.Nth("player", tap.N)
	case adding.Onward:
		return "onward"
	case adding.Choice:
		return scene.Nth("choice", tap.N)
	case adding.Pass:
		return "pass"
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

	bought Purchase // when paying
}

func newPage(s *scene.Scene, f adding.Frame, seats []scene.Player, tap func(adding.Tap)) page {
	if s.Calm {
		f = f.Still()
	}
	q := f.Question
	taller := pictures[q.Form()].taller
	if q.Help == 0 && q.Setting() == tutor.Bare {
		taller = min(taller, 0) // there is no picture to make room for
	}
	return page{Scene: s, layout: layOut(s).taller(taller), f: f, seats: seats, tap: tap}
}

func (p page) draw(lesson bool) {
	p.Sound = scene.Sound{Effect: p.f.Effect, Serial: p.f.Serial}
	p.Bubble(p.bubble, p.sentence())
	switch p.f.Stage {
	case adding.Calling:
		p.call()
	case adding.Choosing:
		p.AsSums(p.panel, p.choice)
	case adding.Asking, adding.Showing:
		p.AsSums(p.panel, p.sum)
	case adding.Offering:
		p.extras()
	case adding.Comparing, adding.Over:
		p.totals()
	}
	switch {
	case p.f.Stage != adding.Asking && lesson, p.f.Stage == adding.Asking && p.f.Question.Told():
		p.Paw(TargetOf(p.f.Pointer))
	case lesson && p.f.Cheer == 0 && len(p.f.Question.Steps) == 0:
		p.Calling = true
		p.Paw(TargetOf(p.withoutAnswering()))
	}
}

// besidePanel is for what keeps its place when sums run from right to left, and turn the panel round.
func (p page) besidePanel(draw func()) { p.FromTheLeft(p.panel, draw) }

// withoutAnswering is a helpful tap that gives no answer away: counting, and
// for a child who then waits, entering what is typed or asking for more help.
func (p page) withoutAnswering() adding.Tap {
	q := p.f.Question
	uncounted := nextToCount(q.Counters)
	switch {
	case q.Typed == "" && uncounted >= 0:
		return adding.Tap{Control: adding.Counter, N: uncounted}
	case !p.Waited:
		return adding.Tap{}
	case q.Typed != "":
		return adding.Tap{Control: adding.Enter}
	}
	return adding.Tap{Control: adding.MoreHelp}
}

func (p page) on(tap adding.Tap, r scene.Rect, meaning scene.Meaning) {
	p.OnTap(TargetOf(tap), r, meaning, func() { p.tap(tap) })
}

func (p page) onward(r scene.Rect) {
	tap := adding.Tap{Control: adding.Onward}
	p.Onward(TargetOf(tap), r, art.GoOn, "label.onward", func() { p.tap(tap) })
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
