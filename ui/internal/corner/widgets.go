package corner

import (
	"image/color"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

const (
	gap          = 14
	margin       = 20
	radius       = 22
	buttonHeight = 68 // a little over the least that a finger needs
)

var (
	body    = scene.Style{Size: 26, Align: scene.Left}
	detail  = scene.Style{Size: 22, Align: scene.Left, Colour: scene.Muted}
	label   = scene.Style{Size: 26, Align: scene.Left, Bold: true}
	heading = scene.Style{Size: 26, Align: scene.Left, Bold: true, Colour: scene.DeepPond}
	small   = scene.Style{Size: 19, Colour: scene.Muted}

	// narrowLabel is for a list in which most names would otherwise shrink, each to a size of its own.
	narrowLabel = scene.Style{Size: 22, Align: scene.Left, Bold: true}

	mist = color.NRGBA{R: 0xF1, G: 0xEA, B: 0xDA, A: 0xFF}
)

// card paints a white sheet, and returns the room on it.
func card(s *scene.Scene, r scene.Rect) scene.Rect {
	s.Box(r.Move(0, 3), radius, scene.Sand)
	s.Box(r, radius, scene.White)
	return r.Pad(22, 12)
}

// weight is how much a button stands out.
type weight uint8

const (
	plain weight = iota
	primary
	danger
	chosen
	onBar
)

var buttonColours = map[weight]struct{ fill, ink color.NRGBA }{
	plain:   {scene.Sand, scene.Bark},
	primary: {scene.DeepLeaf, scene.White},
	danger:  {scene.Berry, scene.White},
	chosen:  {scene.Sun, scene.Bark},
	onBar:   {scene.Alpha(scene.Pond, 0.5), scene.Paper},
}

// action is a button with words on it.
type action struct {
	id     scene.TargetID
	text   locales.ID
	weight weight
	tap    func()
}

func (a action) draw(s *scene.Scene, r scene.Rect) {
	pill(s, a.id, r, s.Say(a.text), a.weight, scene.AsButton(s.Say(a.text)), a.tap)
}

func pill(s *scene.Scene, id scene.TargetID, r scene.Rect, text string, w weight, meaning scene.Meaning, tap func()) {
	s.Box(r, scene.Round, buttonColours[w].fill)
	s.Text(text, r.Pad(16, 3), scene.Strong(25, buttonColours[w].ink))
	s.OnTap(id, r, meaning, tap)
}

// actions sets buttons side by side at the right of r.
func actions(s *scene.Scene, r scene.Rect, all ...action) {
	const widest = 290
	r, _ = r.CutRight(min(r.W, widest*float32(len(all))), 0)
	for i, cell := range r.Grid(len(all), 1, gap) {
		all[i].draw(s, cell)
	}
}

// classButton is a button that shows a choice of class.
func classButton(s *scene.Scene, id scene.TargetID, r scene.Rect, text string, tap func()) {
	s.Box(r, scene.Round, scene.White)
	s.Outline(r, scene.Round, 3, scene.Sand)
	end, words := r.Pad(24, 4).CutRight(22, 8)
	s.Name(text, words, label)
	tip := end.Move(0, 6).Centre()
	s.Line(scene.Point{X: tip.X - 10, Y: tip.Y - 11}, tip, 4, scene.DeepPond)
	s.Line(scene.Point{X: tip.X + 10, Y: tip.Y - 11}, tip, 4, scene.DeepPond)
	s.OnTap(id, r, scene.AsButton(s.Pair(s.Say("corner.class"), text)), tap)
}

func toggle(s *scene.Scene, r scene.Rect, on bool) {
	track := r.Sized(76, 44)
	knob, _ := track.CutLeft(44, 0)
	colour := scene.Sand
	if on {
		colour, knob = scene.DeepLeaf, knob.Move(32, 0)
	}
	s.Box(track, scene.Round, colour)
	s.Disc(knob.Inset(4), scene.White)
	if on {
		s.Picture(art.TickGreen, knob.Inset(10))
	}
}

var stateColours = [...]color.NRGBA{tutor.NotMet: mist, tutor.Learning: scene.Sun, tutor.Secure: scene.Leaf}

// mark shows a state by shape as well as by colour.
func mark(s *scene.Scene, r scene.Rect, state tutor.State) {
	s.Box(r, min(r.W, r.H)/5, stateColours[state])
	switch state {
	case tutor.Secure:
		s.Picture(art.Tick, r.Scale(0.62))
	case tutor.Learning:
		s.Disc(r.Scale(0.24), scene.Bark)
	case tutor.NotMet:
	}
}

// legend gives each state the room that its name needs. blank is what an empty mark means here.
func legend(s *scene.Scene, r scene.Rect, blank locales.ID) {
	const markWidth = 28
	states, style := []tutor.State{tutor.Secure, tutor.Learning, tutor.NotMet}, scene.Style{Size: 18, Align: scene.Left}
	for _, state := range states {
		var cell scene.Rect
		name := tell(s, state.Name())
		if state == tutor.NotMet {
			name = s.Say(blank)
		}
		cell, r = r.CutLeft(markWidth+style.Width(name)+2, 18)
		key, words := cell.CutLeft(markWidth-6, 6)
		mark(s, key.Fit(1), state)
		s.Text(name, words, style)
	}
}

func bar(s *scene.Scene, r scene.Rect, done, of int, colour color.NRGBA) {
	s.Box(r, scene.Round, mist)
	if done > 0 && of > 0 {
		r.W = max(r.H, r.W*float32(min(done, of))/float32(of))
		s.Box(r, scene.Round, colour)
	}
}

// drawEmpty fills the place of an empty list, and returns the room under its words.
func drawEmpty(s *scene.Scene, r scene.Rect, text locales.ID) scene.Rect {
	picture, rest := r.Sized(min(r.W, 680), min(r.H, 400)).CutTop(min(190, r.H*0.45), gap)
	words, rest := rest.CutTop(100, gap)
	s.Picture(art.GuideThinking, picture)
	s.Prose(s.Say(text), words, scene.Style{Size: 28})
	return rest
}

// halves splits r in two: side by side, or one over the other in portrait.
func halves(s *scene.Scene, r scene.Rect, share float32) (first, second scene.Rect) {
	if s.Tall() {
		return r.CutTop(r.H*share, gap)
	}
	return r.CutLeft(r.W*share, gap)
}

// wideOrTall picks a count or a length for the way that the screen is held.
func wideOrTall[T int | float32](s *scene.Scene, wide, tall T) T {
	if s.Tall() {
		return tall
	}
	return wide
}
