package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// scenery is one frame of the table being drawn.
type scenery struct {
	*scene.Scene
	flow.Frame
	table   *table
	players []scene.Player
}

func (t *table) scenery(s *scene.Scene) scenery {
	v := scenery{Scene: s, Frame: t.Frame(), table: t, players: t.app.players(s, t.Players())}
	s.Sound = scene.Sound{Effect: v.Frame.Sound, Serial: v.Serial}
	return v
}

// targetOf names the target that makes a tap.
func targetOf(tap flow.Tap) scene.TargetID {
	switch tap.On {
	case flow.HandCard:
		return scene.Nth("card", int(tap.Place.Seat), int(tap.Place.Slot))
	case flow.WholeHand:
		return scene.Nth("hand", int(tap.Place.Seat))
	case flow.Reply:
		return "reply/" + scene.TargetID(tap.Card.String())
	default:
		return plainTargets[tap.On]
	}
}

var plainTargets = map[flow.Thing]scene.TargetID{
	flow.DrawPile: "pile", flow.DiscardPile: "discard", flow.HeldCard: "held", flow.AwayPlace: "away",
	flow.KnockButton: "knock", flow.Onward: "onward", flow.CoachButton: "coach", flow.HintButton: "hint",
}

func (v scenery) glows(tap flow.Tap) bool { return slices.Contains(v.Choices, tap) }

func (v scenery) answers(tap flow.Tap) bool { return v.glows(tap) || slices.Contains(v.Offers, tap) }

func (v scenery) onTap(tap flow.Tap, r scene.Rect, meaning scene.Meaning) {
	v.OnTap(targetOf(tap), r, meaning, func() { v.table.tap(tap) })
}

// button is a round button, if the game offers it.
func (v scenery) button(thing flow.Thing, r scene.Rect, icon art.Picture) {
	tap := flow.Tap{On: thing}
	if v.glows(tap) {
		v.Glow(r, scene.Round)
	}
	if v.answers(tap) {
		v.Button(targetOf(tap), r, icon, buttonNames[thing], func() { v.table.tap(tap) })
		if thing == flow.Onward && len(v.Choices) == 1 {
			v.Shortcut(scene.KeyEnter)
		}
	}
}

// sentence words the frame's line.
func (v scenery) sentence() string {
	if v.Speech.Seat == rules.Onlooker {
		return v.Tell(v.Speech.Sentence)
	}
	name := callName(v.players[v.Speech.Seat-1].Name)
	if name == "" {
		return v.Say("table.curtain-nameless")
	}
	return v.Tell(v.Speech.Sentence, locales.Text("name", name))
}

func (v scenery) speak(r scene.Rect) {
	switch sentence := v.sentence(); {
	case v.Private && sentence != "" && !v.Speech.Harmless:
		if v.Whisper(r, sentence); v.Aloud.Phrase != "" {
			v.Sentence = v.Tell(v.Aloud.Sentence)
		}
	case v.Calls:
		v.Bubble(r, v.Say("table.your-turn", locales.Text("name", callName(v.called(v.Front))))+" "+sentence)
	default:
		v.Bubble(r, sentence)
	}
}

// eased is how far things have moved.
func (v scenery) eased() float32 { return scene.Ease(still(v.Scene, v.Part)) }
