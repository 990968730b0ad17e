package screens

import (
	"slices"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sums"
)

// table hosts a game or a lesson: it draws the frames, and stores what the game asks it to.
type table struct {
	*flow.Game
	app     *App
	sitting *sitting
	life    life
	left    bool       // the way out was tapped, so the game stays as it is saved
	tipFor  rules.Seat // whose tip was tapped at the end

	carriedFrom, dropped scene.Rect // where a finger last picked a card up, and where it let go
}

// shared reports whether several people play.
func (t *table) shared() bool { return people(t.Players()) > 1 }

func (t *table) playing() bool { return !t.left && t.app.sitting == t.sitting }

func (t *table) save() { t.sitting.save(t.Game, t.playing) }

func (t *table) Moving() bool { return t.playing() && (t.Game.Moving() || t.lively()) }

func (t *table) leave() {
	t.left = true
	if _, inLesson := t.Lesson(); inLesson {
		t.sitting.leaveLesson()
	} else {
		t.sitting.goHome()
	}
}

func (t *table) Tick(elapsed time.Duration) {
	t.life.tick(t.Stage(), elapsed)
	t.Game.Tick(elapsed)
	t.save()
}

func (t *table) tap(tap flow.Tap) {
	if t.pausesBefore(tap) {
		return
	}
	t.Tap(tap)
	t.save()
}

func (t *table) tapSum(tap adding.Tap) {
	t.TapSum(tap)
	t.save()
}

// language is that of the child whose turn it is.
func (t *table) language() profiles.Language {
	return t.app.child(childOf(t.Players()[t.Listener()-1])).Language
}

func (t *table) faces() []art.Picture {
	var faces []art.Picture
	for _, player := range t.app.players(t.app.shown, t.Players()) {
		faces = append(faces, player.Face)
		for _, worn := range player.Outfit.On(player.Face) {
			faces = append(faces, worn.Picture)
		}
	}
	return append(faces, t.beaverLayers()...)
}

// scenery is one frame of the table being drawn.
type scenery struct {
	*scene.Scene
	flow.Frame
	table   *table
	players []scene.Player
}

func (t *table) Draw(s *scene.Scene) {
	v := scenery{Scene: s, Frame: t.Frame(), table: t, players: t.app.players(s, t.Players())}
	if s.Waited {
		v.Hesitate()
	}
	if s.Aids.Switches {
		v.WithoutHolding()
	}
	s.Sound = scene.Sound{Effect: v.Frame.Sound, Serial: v.Serial}
	s.Secret = v.Private || len(v.Glanced) > 0
	lesson, inLesson := t.Lesson()
	switch v.Stage {
	case flow.Adding:
		s.Pond(s.H - 150)
		sums.DrawScoring(s, t.Sums(), v.players, inLesson, t.tapSum)
	case flow.AtSheet:
		v.drawSheet()
	case flow.Finished:
		s.Sound.Effect = cue.Win
		if inLesson {
			v.drawLessonEnd(lesson)
		} else {
			v.drawGameEnd()
		}
	default:
		v.drawTable()
		t.drawBookButton(s)
		if inLesson {
			s.Button("skip", scene.Corner.Move(100, 0).Inset(8), art.Skip, "label.skip", func() {
				t.left = true
				t.sitting.skip(lesson, profiles.GameID(t.ID()))
			})
		}
		v.drawOverlay()
	}
	if v.Stage == flow.Adding || v.Stage == flow.AtSheet {
		t.drawBookButton(s)
	}
	if t.left {
		s.Targets = nil
	}
	s.WayBack(art.Home, "label.home", t.leave)
	s.Paw(targetOf(v.Frame.Paw))
}

func (t *table) drawBookButton(s *scene.Scene) {
	s.Button("book", s.FarCorner(), art.Book, "label.book", func() { t.app.openBook(0) })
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
