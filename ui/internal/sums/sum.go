package sums

import (
	"math"
	"slices"
	"strconv"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// sum draws a question: the equation, its help, and the keypad or the beaver who works it.
func (p page) sum() {
	q := p.f.Question
	p.Panel(p.panel, corner, scene.Paper)
	picture := pictures[q.Form()]
	slots, answer := picture.equation(p)
	p.company()
	if len(slots) > 0 {
		p.describeWaiting(p.cards(slots))
	}
	switch {
	case len(q.Steps) > 0:
		picture.worked(p, slots)
	case q.Help > 0:
		picture.help[q.Help-1](p, slots)
	case picture.unaided[q.Setting()] != nil:
		picture.unaided[q.Setting()](p)
	default:
		p.Picture(p.mood(), p.picture.Scale(0.92).Move(0, -24*scene.Hop(2*p.f.Cheer)))
	}
	if len(q.Choices()) > 0 {
		p.besidePanel(p.moreOrLessSign)
		return
	}
	p.answer(answer)
	if q.Praised && p.f.Cheer == 0 {
		for _, slot := range slots {
			p.Picture(art.Sparkle, scene.Around(slot.Right()-4, slot.Y+10, 56, 56).Scale(scene.Ease(p.f.Arrival)))
		}
	}
	if p.f.Stage == adding.Asking {
		p.besidePanel(p.keys)
		return
	}
	p.besidePanel(func() {
		button, beaver := p.keypad.CutBottom(150, 16)
		p.Picture(art.GuideHappy, beaver)
		p.onward(button.Fit(1).Inset(8))
	})
}

func (p page) keys() {
	q := p.f.Question
	unfinished := len(q.Steps) > 0 && q.Typed != strconv.Itoa(q.Solution()) // once worked, only the whole answer is taken
	p.Keypad(p.keypad, scene.Keypad{
		Digit: func(digit int) { p.tap(adding.Tap{Control: adding.Digit, N: digit}) },
		Erase: func() { p.tap(adding.Tap{Control: adding.Erase}) },
		Enter: func() { p.tap(adding.Tap{Control: adding.Enter}) },
		Due:   q.Typed == "" && q.Counted(),
		Ready: q.Typed != "" && !unfinished && p.f.Cheer == 0,
	})
}

func (p page) answer(r scene.Rect) {
	q := p.f.Question
	r = p.shaken(r).Scale(1 + 0.12*scene.Hop(p.f.Cheer*3))
	edge := p.Edge(scene.Sun)
	if p.f.Cheer > 0 {
		edge = scene.Leaf
	}
	p.Box(r, 22, edge)
	p.Box(r.Inset(8), 15, scene.White)
	inside, size := r.Inset(12), r.H*0.58
	switch {
	case q.Told() && p.f.Stage == adding.Asking:
		p.tracing(strconv.Itoa(q.Solution()), len(q.Typed), inside, size)
	case q.Typed != "":
		p.numeral(q.Typed, inside, size)
	case q.Setting() == tutor.InRound && slices.Contains(q.Numbers(), tutor.Gap):
		p.Picture(art.Card(rules.Unseen), inside)
		p.Disc(inside.Scale(0.6), scene.White)
		p.Picture(art.Question, inside.Scale(0.42))
	default:
		p.Faded(art.Question, r.Scale(0.5), 0.35)
	}
	if p.f.Cheer > 0 {
		p.Picture(art.TickGreen, scene.Around(r.Right()-8, r.Bottom()-14, 64, 64))
		p.sparkle(r, p.f.Cheer/0.7)
	}
}

// shaken is where something is as it shakes its head at a wrong answer.
func (p page) shaken(r scene.Rect) scene.Rect {
	shake := p.f.Question.Shake
	return r.Move(12*scene.Hop(shake)*float32(math.Sin(6*math.Pi*float64(shake))), 0)
}

// tracing shows the answer faintly, with the digits typed so far inked in.
func (p page) tracing(answer string, typed int, r scene.Rect, size float32) {
	width := min(r.W/float32(len(answer)), size*0.62)
	p.FromTheLeft(r, func() {
		for i, place := range r.Row(len(answer), width, r.H, 0) {
			opacity := float32(0.45)
			if i < typed {
				if opacity = 1; p.Aids.HighContrast { // where faint is nearly as dark
					p.Box(place.Sized(place.W*0.9, 7).Move(0, size*0.55), scene.Round, scene.Bark)
				}
			}
			p.faintly(opacity, func() { p.numeral(answer[i:i+1], place, size) })
		}
	})
}

// sparkle throws sparkles out from r as progress goes from 0 to 1.
func (p page) sparkle(r scene.Rect, progress float32) {
	const sparkles = 8
	for i := 0; i < sparkles && progress < 1; i++ {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / sparkles)
		reach, size := r.H*(0.45+0.4*progress), 56*scene.Hop(progress)
		p.Picture(art.Sparkle, scene.Around(r.Centre().X+reach*float32(cos), r.Centre().Y+reach*float32(sin), size, size))
	}
}

func (p page) mood() art.Picture {
	switch {
	case p.f.Cheer > 0:
		return art.GuideCheering
	case p.f.Stage == adding.Asking && len(p.f.Question.Steps) == 0:
		return art.GuideThinking
	}
	return art.GuideHappy
}

// company draws the footer: whose cards these are, the logs earned in practice, and the guide with its help.
func (p page) company() {
	face, _ := p.footer.CutLeft(p.footer.H, 0)
	p.Disc(face, scene.Sun)
	p.Portrait(p.player(p.f.Owner), face.Inset(6))
	p.Describe(face, p.Called(p.player(p.f.Owner)))
	p.till(p.footer.Pad(p.footer.H+24, 0))
	p.progress(p.footer.Pad(p.footer.H+24, 0).Move(-10, 0))

	q := p.f.Question
	guide, _ := p.footer.CutRight(p.footer.H, 0)
	switch {
	case p.f.Stage == adding.Showing:
	case p.f.MayPass:
		p.FromTheLeft(guide, func() { DrawPass(p.Scene, guide) })
		p.on(adding.Tap{Control: adding.Pass}, guide, scene.AsButton(p.Say("check.pass")))
		p.Shortcut('?')
	case p.f.Stage == adding.Asking && p.f.MayHelp:
		bulb := guide.Inset(8)
		if q.Help > 0 { // the guide has left the middle to the help, and holds up the bulb
			p.Picture(art.GuideHappy, guide.Scale(1.1).Move(8, 0))
			bulb = guide.Scale(0.56).Move(-44, -18)
			guide = guide.Pad(-14, 0).Move(-14, 0)
		}
		p.Disc(bulb, scene.Sand)
		p.Disc(bulb.Inset(3), scene.White)
		p.Picture(art.Bulb, bulb.Scale(0.74))
		p.on(adding.Tap{Control: adding.MoreHelp}, guide, scene.AsButton(p.Say("label.help")))
		p.Shortcut('?')
	case p.f.Stage == adding.Choosing || q.Help > 0:
		p.Picture(p.mood(), guide.Scale(1.15).Move(0, -6-16*scene.Hop(2*p.f.Cheer)))
	}
}

// DrawPass draws the check's button for "I don't know".
func DrawPass(s *scene.Scene, r scene.Rect) {
	s.Panel(r.Scale(0.94), scene.Round, scene.Sand)
	s.Disc(r.Scale(0.88), scene.White)
	s.Picture(art.Question, r.Scale(0.52).Move(-r.W*0.19, 0))
	s.Picture(art.GoOn, r.Scale(0.42).Move(r.W*0.18, 0))
}
