package screens

import (
	"cmp"
	"slices"
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// drawGameEnd crowns the winners, and praises the adding whoever they are.
// A child's win is a party. A child who lost has a tip.
func (v scenery) drawGameEnd() {
	winners, part := v.Sheet.Winners, v.table.flourish()
	party := slices.ContainsFunc(winners, v.table.isChild)
	var others []rules.Seat
	for i := range v.players {
		if seat := rules.Seat(i + 1); !slices.Contains(winners, seat) {
			others = append(others, seat)
		}
	}
	v.Pond(v.H - 190)
	if party {
		drawBunting(v.Scene)
		drawConfetti(v.Scene, part) // behind all that is to be read
	} else {
		v.Scene.Sound.Effect = cue.Right
	}

	podium, rows := v.endLayout(others)
	for i, cell := range podium.Pack(len(winners), 0.6, 340, 24) {
		v.drawWinner(winners[i], cell, party, part)
	}
	v.Bubble(v.TopBubble(), cmp.Or(v.askedTip(), v.verdict(party)))
	for i, seat := range others {
		v.drawRunnerUp(seat, rows[i], party, part)
	}
	v.sayOnlyTip()
	again := func() { v.table.sitting.start(v.nextSetup(), v.table.Players()) }
	v.drawFarewell(again, v.table.showEarnings)
}

// endLayout has the winners in the middle, unless tips need room. A tip has a row, and those without one share the last.
func (v scenery) endLayout(others []rules.Seat) (podium scene.Rect, places []scene.Rect) {
	const pill, gap = 2.1, 10
	area, tips, tipped := scene.At(24, 104, v.W-48, v.H-292), v.table.Tips(), 0
	for _, seat := range others {
		if tips[seat-1] != (flow.Tip{}) {
			tipped++
		}
	}
	plain := len(others) - tipped
	switch {
	case len(others) == 0:
		return area, nil
	case tipped == 0 && v.Tall():
		below, podium := area.CutBottom(area.H*0.24, 20)
		return podium, below.Pack(plain, pill, 260, gap)
	case tipped == 0:
		left, rest := area.Pad(0, 20).Move(0, 50).CutLeft(300, 0)
		right, _ := rest.CutRight(300, 0)
		places = right.Pack((plain+1)/2, pill, 260, gap)
		if plain > 1 {
			places = append(left.Pack(plain/2, pill, 260, gap), places...)
		}
		return area.Pad(300, 0), places
	}
	podium, list := area.CutLeft(area.W*0.38, 20)
	if v.Tall() {
		podium, list = area.CutTop(area.H*0.44, 0)
	}
	_, list = list.Sized(min(list.W, 720), list.H).CutTop(20, 0)
	var pills []scene.Rect
	if plain > 0 {
		var last scene.Rect
		last, list = list.CutBottom(84, gap)
		pills = last.Row(plain, min(200, last.W/float32(plain)-gap), last.H, gap)
	}
	rows := list.Sized(list.W, min(list.H, float32(tipped)*320)).Grid(1, tipped, gap)
	for _, seat := range others {
		from := &rows
		if tips[seat-1] == (flow.Tip{}) {
			from = &pills
		}
		places, *from = append(places, (*from)[0]), (*from)[1:]
	}
	return podium, places
}

// verdict names the winners.
func (v scenery) verdict(party bool) string {
	var names []string
	for _, seat := range v.Sheet.Winners {
		names = append(names, callName(v.called(seat)))
	}
	const mostNamed = 2 // that the bubble has room for
	switch {
	case len(names) > mostNamed:
		return v.Say("end.shared")
	case len(names) > 1:
		return v.Say("end.both-won", locales.Text("name", names[0]), locales.Text("other", names[1]))
	case party:
		return v.Say("end.hooray", locales.Text("name", names[0]))
	}
	return v.Say("end.this-time", locales.Text("name", names[0]))
}

func (v scenery) nextSetup() rules.Setup {
	setup := v.Setup
	setup.Dealer = setup.Next(setup.Dealer)
	return setup
}

// drawWinner stands a winner on a stump, which bears the name and the total.
func (v scenery) drawWinner(seat rules.Seat, cell scene.Rect, party bool, part float32) {
	stump, face := cell.CutBottom(cell.W/art.Aspect(art.Stump), -cell.W*0.16)
	face, _ = face.CutBottom(cell.W*0.86, 0) // and the rest is for the crown
	face = face.Fit(1)
	if party {
		v.Picture(art.Rays, face.Scale(2.1*scene.Ease(during(part, 0, 0.15))+0.1))
		drawSparkles(v.Scene, face.Inset(-12), 1-scene.Bounce(part, 5))
		face = face.Move(0, -face.H/10*scene.Bounce(during(part, 0.2, 1), 6))
	}
	v.Stretch(art.Stump, stump)
	v.drawInMood(seat, flow.Pleased, face)
	drawCrown(v.Scene, face, during(part, 0, 0.2))

	total := strconv.Itoa(v.Sheet.Totals[seat-1])
	_, sign := stump.Pad(stump.W*0.2, stump.H*0.09).CutTop(stump.H*0.27, 0)
	name, score := sign.CutTop(sign.H*0.42, 0)
	style := scene.Strong(name.H*0.8, scene.Bark)
	v.Name(shorten(v.players[seat-1].Name, style, name.W), name, style)
	v.Name(total, score, scene.Strong(score.H*0.9, scene.Bark))
	v.Describe(cell, v.Crowned(v.Pair(v.called(seat), total)))
}

// drawRunnerUp shows a total, with a tip if there is one. The beavers cheer a child who has won.
func (v scenery) drawRunnerUp(seat rules.Seat, row scene.Rect, party bool, part float32) {
	tip, total := v.table.Tips()[seat-1], strconv.Itoa(v.Sheet.Totals[seat-1])
	v.Panel(row, min(row.H/2, 44), scene.Paper)
	inside := row.Pad(14, 6)
	if roomy := row.H > 200; roomy {
		var words scene.Rect
		words, inside = inside.Inset(8).CutBottom(88, 6)
		v.Text(v.Tell(tip.Sentence), words, scene.Strong(30, scene.Bark))
	}
	face, rest := inside.CutLeft(min(inside.H, 140), 4)
	score, rest := rest.CutLeft(min(rest.W, 110), 8)
	mood := flow.Calm
	if party {
		mood, face = flow.Cheering, face.Move(0, -10*scene.Bounce(part, float32(5+seat%3)))
	}
	v.drawInMood(seat, mood, face)
	v.Name(total, score, scene.Strong(min(52, score.H*0.7, score.W*0.55), scene.Bark))
	label := v.Pair(v.called(seat), total)
	if tip == (flow.Tip{}) {
		v.Describe(row, label)
		return
	}
	drawTip(v.Scene, tip, rest)
	v.OnTap(scene.Nth("tip", int(seat)), row, scene.AsButton(v.Pair(label, v.Tell(tip.Sentence))), func() { v.askTip(seat) })
}

// drawFarewell offers the same again, or the way on.
func (v scenery) drawFarewell(again, onward func()) {
	buttons := scene.Around(v.W/2, v.H-100, v.W, 0).Row(2, 150, 150, 260)
	v.Button("replay", buttons[0].Inset(14), art.Replay, "label.replay", again)
	v.Onward("next", buttons[1], art.GoOn, "label.onward", onward)
	if v.table.flourish() == 1 { // nobody is hurried out of their own party
		v.Scene.Paw("next")
	}
}
