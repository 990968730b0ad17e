package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// doublesPage says what is about to come in, and asks which pairs of profiles are one child.
// The likely ones start ticked.
type doublesPage struct {
	nav       *navigator
	banner    banner
	doubles   []profiles.Double
	words     func(*scene.Scene) []string             // over the pairs
	confirm   func(s *scene.Scene, ticked int) string // on the button
	confirmed func(ticked []profiles.Double)
	question  locales.ID // in place of the usual one

	ticks []bool
	pages pager
}

func (p *doublesPage) ticked() (chosen []profiles.Double) {
	for i, d := range p.doubles {
		if p.ticks[i] {
			chosen = append(chosen, d)
		}
	}
	return chosen
}

func (p *doublesPage) draw(s *scene.Scene) {
	for _, d := range p.doubles[len(p.ticks):] {
		p.ticks = append(p.ticks, d.Likely)
	}
	foot, r := p.nav.frame(s, p.banner).CutBottom(buttonHeight, gap)
	arrows, foot := foot.CutLeft(pagerWidth, gap)
	foot, _ = foot.CutRight(min(foot.W, 480), 0)
	text := p.confirm(s, len(p.ticked()))
	pill(s, "confirm", foot, text, primary, scene.AsButton(text), func() { p.confirmed(p.ticked()) })

	paragraphs := p.words(s)
	if len(p.doubles) == 0 {
		drawSummary(s, r, paragraphs)
		return
	}
	words, r := r.CutTop(min(paragraphsHeight(paragraphs, r.W-16), r.H/3), 0)
	drawParagraphs(s, words.Pad(8, 0), paragraphs)
	top, r := r.CutTop(wideOrTall[float32](s, buttonHeight, 100), gap)
	p.drawQuestion(s, top)
	p.pages.draw(s, r, arrows, list{len(p.doubles), wideOrTall(s, 2, 1), 68, 8}, func(i int, r scene.Rect) { p.drawPair(s, r, i) })
}

func (p *doublesPage) drawQuestion(s *scene.Scene, r scene.Rect) {
	button, words := r.CutRight(260, gap)
	question := p.question
	if question == "" {
		question = "doubles.ask"
	}
	s.Prose(s.Say(question), words.Pad(8, 0), heading)
	tick := slices.Contains(p.ticks, false)
	all := action{"all", "doubles.none", plain, func() { p.ticks = slices.Repeat([]bool{tick}, len(p.doubles)) }}
	if tick {
		all.text = "doubles.all"
	}
	all.draw(s, button.Sized(button.W, buttonHeight))
}

func (p *doublesPage) drawPair(s *scene.Scene, r scene.Rect, i int) {
	d, one := p.doubles[i], p.ticks[i]
	card(s, r)
	box, pair := r.Pad(14, 4).CutLeft(40, 12)
	box = box.Sized(40, 40)
	sign, verdict := "", s.Say("doubles.two")
	if one {
		sign, verdict = "=", s.Say("doubles.one")
		s.Box(box, 10, scene.DeepLeaf)
		s.Picture(art.Tick, box.Scale(0.7))
	} else {
		s.Outline(box, 10, 3, scene.Muted)
	}
	const signWidth = 28
	keep, rest := pair.CutLeft((pair.W-signWidth)/2, 0)
	between, other := rest.CutLeft(signWidth, 0)
	s.Text(sign, between, scene.Strong(28, scene.DeepLeaf))
	both := joined(drawDouble(s, keep, d.Keep), drawDouble(s, other, d.Other))
	s.OnTap(scene.Nth("double", i), r, scene.AsSwitch(s.Pair(verdict, both), one), func() { p.ticks[i] = !one })
}

// drawDouble draws one of a pair, and returns its words. A row of a class list has no face yet.
func drawDouble(s *scene.Scene, r scene.Rect, child profiles.Child) string {
	picture, words := r.CutLeft(48, 8)
	if child.ID == "" {
		s.Picture(art.File, picture.Scale(0.8))
	} else {
		s.Picture(face(child), picture)
	}
	child.Class = className(s, child.Class)
	drawNamed(s, words, child.Name, narrowLabel, aboutChild(s, child))
	return joined(child.Name, aboutChild(s, child))
}
