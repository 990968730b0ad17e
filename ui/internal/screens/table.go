package screens

import (
	"time"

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

func (t *table) isChild(seat rules.Seat) bool {
	player := t.Players()[seat-1]
	return player.Beaver == "" && !player.GrownUp
}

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

func (t *table) Draw(s *scene.Scene) {
	v := t.scenery(s)
	if s.Waited {
		v.Hesitate()
	}
	if t.app.access().switches != profiles.NoSwitches {
		v.WithoutHolding()
	}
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
