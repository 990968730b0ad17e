package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// drawTip says it without words: the river takes the big card, and the small one has a tick.
func drawTip(s *scene.Scene, tip flow.Tip, r scene.Rect) {
	speaker, r := r.CutRight(56, 8)
	s.Picture(art.Speaker, speaker.Sized(48, 48))
	height := min(r.H, r.W/2.7)
	cells := r.Row(2, height*1.25, height, height*0.2)
	draw := func(card rules.Card, sign art.Picture) {
		if card != rules.Unseen {
			at, _ := cells[0].CutLeft(height*cardAspect, 0)
			drawCard(s, flow.Shown{There: true, Face: card}, at)
			s.Picture(sign, scene.Around(at.Right()+height*0.28, at.Centre().Y, height*0.56, height*0.56))
			cells = cells[1:]
		}
	}
	draw(tip.Big, art.LetGo)
	draw(tip.Small, art.TickGreen)
}

// sayOnlyTip goes on from the verdict to the tip. Where several children have one, each taps their own.
func (v scenery) sayOnlyTip() {
	all := v.table.Tips()
	isTip := func(tip flow.Tip) bool { return tip != flow.Tip{} }
	first := slices.IndexFunc(all[:], isTip)
	if v.askedTip() != "" || first < 0 || slices.ContainsFunc(all[first+1:], isTip) {
		return
	}
	tip := v.Tell(all[first].Sentence)
	if v.table.shared() { // or the winner, who has just been named, takes it for their own
		tip = v.Say("label.pair", locales.Text("what", callName(v.called(rules.Seat(first+1)))), locales.Text("value", tip))
	}
	v.Sentence += " " + tip
}

// askedTip is the tip that was last tapped, which takes the verdict's place.
func (v scenery) askedTip() string {
	if v.table.tipFor == rules.Onlooker {
		return ""
	}
	return v.Tell(v.table.Tips()[v.table.tipFor-1].Sentence)
}

func (v scenery) askTip(seat rules.Seat) {
	if v.table.tipFor == seat {
		v.Again()
	}
	v.table.tipFor = seat
}
