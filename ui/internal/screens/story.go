package screens

import (
	"time"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// The story's scenes, in order.
const (
	dryDam = iota
	smallCard
	bigCard
	crowning
)

// storyScenes need no words. Each has a sentence all the same, which is said and shown.
var storyScenes = [...]struct {
	lasts    time.Duration
	sentence locales.ID
	sound    cue.Effect
}{
	dryDam:    {2000 * time.Millisecond, "why.dam", cue.None},
	smallCard: {4000 * time.Millisecond, "why.small", cue.Flip},
	bigCard:   {5500 * time.Millisecond, "why.big", cue.Flip},
	crowning:  {3500 * time.Millisecond, "why.wins", cue.Win},
}

// story shows why small wins: a card's drops become leaks, and the beaver who stays dry gets the crown.
type story struct {
	scene  int
	spent  time.Duration // in the scene
	back   func()
	onward func()
	opens  bool // a lesson, into which it runs on by itself
	over   bool
}

// drawStoryButton offers the story again.
func (s *sitting) drawStoryButton(on *scene.Scene, r scene.Rect) {
	on.Button("story", r, art.Story, "why.title", func() { s.app.show(&story{back: s.openPath, onward: s.openPath}) })
}

func (y *story) Moving() bool { return !y.over }

func (y *story) UntilNextLine() time.Duration { return storyScenes[y.scene].lasts - y.spent }

func (y *story) Tick(elapsed time.Duration) {
	switch y.spent += elapsed; {
	case y.UntilNextLine() > 0:
	case y.scene < crowning:
		y.scene, y.spent = y.scene+1, 0
	case y.opens:
		y.leave(y.onward)
	default:
		y.over = true
	}
}

// leave stops the story, so that its end cannot overtake a tap whose screen is still being read from the store.
func (y *story) leave(to func()) {
	y.over = true
	to()
}

// part is how far a scene has come: 0 before it and 1 after.
func (y *story) part(of int) float32 {
	return during(float32(y.scene-of)+float32(y.spent)/float32(storyScenes[y.scene].lasts), 0, 1)
}

func (y *story) Draw(s *scene.Scene) {
	now := storyScenes[y.scene]
	s.Pond(s.H - 130)
	s.Sound = scene.Sound{Effect: now.sound, Serial: y.scene}

	stage := scene.At(30, 120, s.W-60, s.H-250)
	halves := stage.Grid(2, 1, 50)
	if s.Tall() {
		halves = stage.Grid(1, 2, 36)
	}
	first := halves[0]
	if y.scene < bigCard || y.scene == bigCard && !s.Calm { // alone in the middle, until it makes room
		first = stage.Sized(first.W, first.H).Toward(first, scene.Ease(during(y.part(bigCard), 0, 0.1)))
	}
	crown := y.part(crowning)
	if y.scene >= bigCard && (s.Calm || y.part(bigCard) > 0.1) {
		drawTale(s, halves[1], rules.Number(mostLeaks), during(y.part(bigCard), 0.1, 1), 0)
	}
	drawTale(s, first, rules.Number(1), y.part(smallCard), crown)
	s.Bubble(s.TopBubble(), s.Say(now.sentence))

	s.WayBack(art.Back, "label.back", func() { y.leave(y.back) })
	onward := scene.At(s.W-128, s.H-120, 108, 108)
	if !y.over || y.opens {
		s.Button("next", onward, art.Skip, "label.onward", func() { y.leave(y.onward) })
		return
	}
	s.Button("replay", scene.At(20, s.H-120, 108, 108), art.Replay, "label.replay", func() { y.scene, y.spent, y.over = dryDam, 0, false })
	s.Onward("next", onward, art.GoOn, "label.onward", y.onward)
}

// drawTale is one beaver's half: its card turns up, the drops fly to its dam, and it may be crowned.
func drawTale(s *scene.Scene, r scene.Rect, face rules.Card, part, crowned float32) {
	const turned, landed, flight = 0.14, 0.8, 0.2 // shares of the scene
	card, picture := r.CutTop(r.H*0.37, 26)
	card, picture = card.Fit(cardAspect), picture.Fit(float32(leakyW)/leakyH)
	drops := face.Value()
	flown := func(nth int) float32 {
		start := turned + (landed-turned-flight)*(float32(nth)+0.5)/float32(drops)
		return (part - start) / flight
	}
	dam := leakyDam{Rect: picture, full: mostLeaks}
	for i := range drops {
		dam.leaks += still(s, during(flown(i), 1, 1.25))
	}
	var home scene.Rect
	dam.draw(s, func(at scene.Rect) {
		if home = at; !s.Calm {
			home = at.Move(0, -30*scene.Bounce(during(crowned, 0.3, 1), 3))
		}
		s.Picture(taleBeaver(dam.leaks, part, crowned), home)
	})

	turn, shown := still(s, during(part, 0, turned)), flow.Shown{There: true}
	if turn >= 0.5 {
		shown.Face = face
	}
	drawCard(s, shown, card.Sized(max(2, card.W*(1-scene.Hop(turn))), card.H))
	for i := range drops {
		if way := flown(i); way > 0 && way < 1 && !s.Calm {
			from := scene.Around(card.X+card.W*(0.173+0.163*float32(i%5)), card.Y+card.H*(0.75+0.119*float32(i/5)), card.W/6, card.W/6)
			s.Picture(art.Drop, from.Toward(dam.leak(i).Fit(1), scene.Ease(way)))
		}
	}
	if crowned > 0 {
		s.Outline(card.Inset(-10), 26, 8, scene.Sun)
		drawSparkles(s, card.Inset(-20), 1)
		drawCrown(s, home.Sized(home.W*0.85, home.H), during(crowned, 0, 0.3))
	}
}

func taleBeaver(leaks, part, crowned float32) art.Picture {
	switch {
	case crowned > 0:
		return art.GuideCheering
	case leaks > mostLeaks/2:
		return art.GuideSoaked
	case part > 0 && part < 0.8:
		return art.GuideThinking
	}
	return art.GuideHappy
}
