package sums

import (
	"slices"
	"strconv"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// card draws a number as a card. Those above 9 are made of timber.
func (p page) card(value int, r scene.Rect, bare bool) {
	radius := r.W * 0.12
	p.Box(r.Move(0, r.H*0.025), radius, scene.Alpha(scene.Bark, 0.22))
	switch {
	case value > 9:
		p.Box(r, radius, scene.Timber)
		p.Box(r.Inset(r.W*0.05), radius*0.7, scene.White)
		top, foot := r.Inset(r.W*0.07).CutTop(r.H*0.62, 0)
		p.numeral(strconv.Itoa(value), top.Move(0, r.H*0.04), r.W*0.68)
		for _, plank := range foot.Scale(0.7).Grid(1, 2, foot.H*0.1) {
			p.Box(plank, scene.Round, scene.Sand)
		}
	case bare:
		p.Picture(art.BareCard(value), r)
	default:
		p.Picture(art.Card(rules.Number(value)), r)
	}
}

// numeral writes a number as large as fits, up to a size.
func (p page) numeral(text string, r scene.Rect, size float32) {
	style := scene.Strong(min(size, r.H/1.25), scene.Bark)
	style.Size *= min(1, 0.96*r.W/max(1, style.Width(text)))
	p.Text(text, r, style)
}

// cards draws the cards on their way to their places, and returns those.
func (p page) cards(slots []scene.Rect) []scene.Rect {
	waiting := 0
	for _, card := range p.f.Cards {
		if card.Slot == 0 {
			waiting++
		}
	}
	hand, tray := p.hand(len(p.f.Cards)), p.tray(waiting)
	_, answer := p.slots(2)
	places := make([]scene.Rect, len(p.f.Cards))
	first := max(0, slices.IndexFunc(p.f.Cards, func(c adding.Card) bool { return c.Slot == 1 }))
	onTop := func() {}
	for i, card := range p.f.Cards {
		switch {
		case card.Slot > 0:
			places[i] = slots[card.Slot-1]
		case p.f.Stage == adding.Choosing:
			places[i] = hand[i]
		default:
			places[i], tray = tray[0], tray[1:]
		}
		from := [...]scene.Rect{
			adding.Still: places[i], adding.FromHand: hand[i],
			adding.FromTray: p.tray(len(p.f.Cards))[i], adding.FromAnswer: answer.Fit(cardAspect),
			adding.FromPair: hand[first],
		}[card.From]
		at := from.Toward(places[i], scene.Ease(p.f.Arrival))
		if carried, ok := p.carried(adding.Tap{Control: adding.Pick, N: i}, at); ok {
			onTop = func() { p.card(card.Value, carried, p.f.Bare) }
			continue
		}
		if p.f.Stage == adding.Choosing && card.Slot == 0 {
			p.Glow(at, at.W*0.12)
		}
		if merged := p.merged(); card.Slot > 0 && merged > 0 {
			_, sum := p.slots(len(slots))
			at = at.Toward(sum.Fit(cardAspect).Scale(0.8), merged)
		}
		if pictures[p.f.Question.Form()].plain {
			p.Box(at, at.W*0.16, scene.White)
			p.numeral(strconv.Itoa(card.Value), at.Inset(4), at.H*0.75)
		} else {
			p.card(card.Value, at, p.f.Bare)
		}
	}
	onTop()
	return places
}

// merged is how far the addends have slid into the new card, which only happens at scoring.
func (p page) merged() float32 {
	if p.f.Sums > 0 || p.f.Question.Setting() == tutor.InRound {
		return 0
	}
	return scene.Ease((p.f.Cheer - 0.65) / 0.3)
}

// choice draws the hand below an empty sum.
func (p page) choice() {
	p.Panel(p.panel, corner, scene.Paper)
	p.faintly(0.3, func() { p.besidePanel(p.keys) })
	slots, answer := p.slots(2)
	if picked := slices.ContainsFunc(p.f.Cards, func(c adding.Card) bool { return c.Slot > 0 }); p.Drag.Target != "" && picked {
		p.Glow(slots[1], 18)
	} else if p.Drag.Target != "" {
		p.Glow(slots[0], 18)
	}
	for _, slot := range append(slots, answer) {
		p.Box(slot, 18, scene.Paper)
		p.Box(slot, 18, scene.Alpha(scene.Sand, 0.55))
		p.Outline(slot, 18, 4, p.Edge(scene.Sand))
	}
	p.signs(append(slots, answer), "+=")
	p.company()
	places := p.cards(slots)
	for i, place := range places {
		p.on(adding.Tap{Control: adding.Pick, N: i}, place, scene.AsCard(p.addendLabel(p.f.Cards[i])))
		p.onDrop(func(at scene.Point) { p.dropCard(i, at, places) })
	}
	if !p.f.MayAll {
		return
	}
	button := p.footer.Sized(300, 84)
	p.Glow(button, 24)
	p.Box(button, 24, scene.White)
	small := button.Row(len(p.f.Cards), 46, 46/cardAspect, 26)
	for i, card := range p.f.Cards {
		p.card(card.Value, small[i], true)
		if i > 0 {
			p.Picture(art.Plus, scene.Around(small[i].X-13, small[i].Centre().Y, 24, 24))
		}
	}
	p.on(adding.Tap{Control: adding.PickAll}, button, scene.AsButton(p.Say("label.add-all")))
}
