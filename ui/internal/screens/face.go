package screens

import (
	"slices"
	"time"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// character is what sets a beaver apart from the others of its age.
type character struct {
	pleased, poked art.Expression
	answer         locales.ID // words poked
	hops, shakes   float32    // how often, when poked
}

var (
	smiling = art.Expression{Eyes: art.EyesSmiling, Mouth: art.MouthSmile}
	beaming = art.Expression{Eyes: art.EyesSmiling, Mouth: art.MouthGrin}
	winking = art.Expression{Eyes: art.EyesWinking, Mouth: art.MouthSmile}
	blink   = art.Expression{Eyes: art.EyesShut, Mouth: art.MouthSmile}

	// characters are ticklish, cheeky, sleepy, shy and jumpy.
	characters = []character{
		{pleased: beaming, poked: beaming, answer: "poke.giggles", shakes: 4},
		{pleased: winking, poked: art.Expression{Eyes: art.EyesWinking, Mouth: art.MouthTongue}, answer: "poke.teases", shakes: 2},
		{pleased: smiling, poked: art.Expression{Eyes: art.EyesShut, Mouth: art.MouthRound}, answer: "poke.yawns", hops: 1},
		{pleased: smiling, poked: art.Expression{Eyes: art.EyesHidden, Mouth: art.MouthSmile}, answer: "poke.hides", shakes: 1},
		{pleased: beaming, poked: art.Expression{Eyes: art.EyesWide, Mouth: art.MouthRound, PawsUp: true}, answer: "poke.jumps", hops: 3},
	}
	expressions = map[flow.Mood]art.Expression{
		flow.Thinking: {Eyes: art.EyesUp, Mouth: art.MouthMusing},
		flow.Dismayed: {Eyes: art.EyesWorried, Mouth: art.MouthGroan},
		flow.Startled: {Eyes: art.EyesWide, Mouth: art.MouthRound},
		flow.Cheering: {Eyes: art.EyesSmiling, Mouth: art.MouthGrin, PawsUp: true},
		flow.Sly:      winking,
	}
)

// characterOf starts each age at another character, so that the first beaver of each differs.
func characterOf(p flow.Player) character {
	return characters[(p.Nth+2*ageOf(p))%len(characters)]
}

func ageOf(p flow.Player) int {
	if p.Beaver.IsRival() {
		return p.Age % len(levels)
	}
	return max(slices.Index(levels, p.Beaver), 0)
}

// drawFace draws whoever sits at a seat. A beaver shows its mood, and answers a poke.
func (v scenery) drawFace(seat rules.Seat, r scene.Rect) {
	v.drawInMood(seat, v.Moods[seat-1], r)
	hand := flow.Tap{On: flow.WholeHand, Place: rules.Place{Seat: seat}}
	if v.table.Players()[seat-1].Beaver != "" && !v.answers(hand) {
		v.OnTap(scene.Nth("poke", int(seat)), r, scene.AsButton(v.called(seat)), func() { v.table.poke(seat) })
	}
}

func (t *table) poke(seat rules.Seat) {
	t.life.poked, t.life.pokeLeft = seat, pokeLasts
	t.app.voice.play(cue.Squeak)
}

// pokeNews words a beaver's answer for a screen reader.
func (v scenery) pokeNews() string {
	seat := v.table.life.poked
	if seat == 0 {
		return ""
	}
	return v.Say(characterOf(v.table.Players()[seat-1]).answer, locales.Text("name", v.called(seat)))
}

func (v scenery) drawInMood(seat rules.Seat, mood flow.Mood, r scene.Rect) {
	player := v.table.Players()[seat-1]
	if r = r.Fit(1); player.Beaver == "" {
		v.Portrait(v.players[seat-1], r)
		return
	}
	nature, look := characterOf(player), expressions[mood]
	switch {
	case seat == v.table.life.poked:
		look, r = nature.poked, v.wriggle(nature, r)
	case mood == flow.Pleased:
		look = nature.pleased
	case mood == flow.Calm && v.blinks(seat):
		look = blink
	case mood == flow.Cheering && !v.Calm:
		r = r.Move(0, -r.H/8*scene.Bounce(v.Part, 2))
	case mood == flow.Dismayed && !v.Calm && len(v.Flights) > 0:
		r = r.Move(r.W/16*scene.Sway(v.Part, 2), 0)
	}
	v.Stretch(v.players[seat-1].Face, r)
	v.Express(look.Layers(ageOf(player), player.Nth), r)
}

func (v scenery) wriggle(nature character, r scene.Rect) scene.Rect {
	if v.Calm {
		return r
	}
	part := 1 - float32(v.table.life.pokeLeft)/float32(pokeLasts)
	growth := 0.3 * min(1, 3*scene.Hop(part)) // to the left, since its cards lie on the right
	return r.Scale(1+growth).Move(r.W*(scene.Sway(part, nature.shakes)/12-growth/3), -r.H/6*scene.Bounce(part, nature.hops))
}

// blinks is true now and then, but only in frames that are drawn anyway, so that a blink keeps no tablet awake.
func (v scenery) blinks(seat rules.Seat) bool {
	const every, lasts, apart = 2900 * time.Millisecond, 140 * time.Millisecond, 1100 * time.Millisecond
	if v.Calm || v.Part == 0 && v.Pulse == 0 {
		return false
	}
	now := time.Duration(v.table.app.host.Now().UnixNano())
	return (now+time.Duration(seat)*apart)%every < lasts
}

// beaverLayers are the pictures of the beavers' moods.
func (t *table) beaverLayers() (pictures []art.Picture) {
	for _, player := range t.Players() {
		if player.Beaver != "" {
			pictures = append(pictures, art.BeaverLayers(ageOf(player), player.Nth)...)
		}
	}
	return pictures
}
