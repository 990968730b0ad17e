package screens

import (
	"slices"
	"strconv"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

const haulTime = 2600 * time.Millisecond

// earned shows one child the logs that they have just earned going into their purse, and any new star.
type earned struct {
	app   *App
	child profiles.Child
	river *world.River
	logs  int
	stars int
	shown time.Duration // of haulTime
	then  func()
}

// showEarned is for logs that are committed already. The child's past must have been loaded.
func (a *App) showEarned(child profiles.Child, logs int, then func()) {
	e := &earned{app: a, child: child, river: a.sitting.river(child.ID), logs: logs, stars: a.sitting.newStars(child.ID), then: then}
	if a.access().calm {
		e.shown = haulTime
	}
	a.show(e)
}

// newStars counts the skills that have become secure since the child was last told. A lesson's star is shown as it ends.
func (s *sitting) newStars(child profiles.ChildID) int {
	before := s.starsShown[child]
	s.starsShown[child] = s.river(child).SkillStars()
	return max(s.starsShown[child]-before, 0)
}

// showEarnings gives each child at the table a turn. Guests share a purse, and so a turn.
// The pupil is last, so that going to their river keeps nobody waiting.
func (t *table) showEarnings() {
	a, logs := t.app, map[profiles.ChildID]int{}
	var turns []profiles.ChildID
	for i, player := range t.Players() {
		if seat, id := rules.Seat(i+1), childOf(player); t.isChild(seat) {
			if logs[id] += t.Earned(seat).Logs; !slices.Contains(turns, id) {
				turns = append(turns, id)
			}
		}
	}
	if i := slices.Index(turns, t.sitting.pupil.ID); i >= 0 {
		turns = append(slices.Delete(turns, i, i+1), t.sitting.pupil.ID)
	}
	next := t.sitting.goHome
	for _, id := range slices.Backward(turns) {
		then := next
		next = func() { a.showEarned(a.child(id), logs[id], then) }
	}
	next()
}

func (e *earned) language() profiles.Language { return e.child.Language }

func (e *earned) Moving() bool { return e.shown < haulTime }

func (e *earned) Tick(elapsed time.Duration) { e.shown = min(e.shown+elapsed, haulTime) }

func (e *earned) Draw(s *scene.Scene) {
	a, part := e.app, float32(e.shown)/float32(haulTime)
	owner := a.dressed(s, e.child)
	s.Pond(s.H - 190)

	area := scene.At(40, 160, s.W-80, s.H-390)
	area = area.Sized(min(area.W, 1100), min(area.H, 900))
	face, rest := area.CutLeft(340, 50)
	if s.Tall() {
		face, rest = area.CutTop(area.H*0.42, 30)
	}
	face = face.Fit(1).Scale(0.9)
	s.Picture(art.Rays, face.Scale(1.7))
	s.Bubble(s.TopBubble(), e.sentence(s, callName(s.Called(owner))))
	face = face.Move(0, -20*scene.Bounce(part, 4))
	s.Panel(face, scene.Round, scene.Sun)
	s.Portrait(owner, face.Inset(16))
	s.Describe(face, s.Called(owner))
	e.drawStars(s, face, during(part, 0.55, 0.85))

	savings, pile := rest.CutBottom(176, 20)
	purse, saving := savings.CutLeft(savings.W*0.38, 20)
	prize, saves := e.river.NextPrize()
	if !saves {
		purse = savings
	}
	h := haul{logs: e.logs, purse: e.river.Logs(), part: part}
	if saves && e.Moving() {
		river.DrawSaving(s, saving, prize, h.inPurse())
	} else {
		river.DrawNextPrize(s, saving, e.river)
	}
	if e.logs > 0 {
		s.Panel(pile.Sized(min(pile.W, 120+130*float32(e.logs)), min(pile.H, 190)), 48, scene.Paper)
	}
	h.draw(s, pile.Sized(pile.W-60, min(pile.H, 190)-24), purse.Sized(min(purse.W, 260), 128))
	if s.Sound.Effect = cue.Right; h.landed() > 0 {
		s.Sound = scene.Sound{Effect: cue.Knock, Serial: h.landed()}
	}
	e.drawWaysOn(s)
}

func (e *earned) sentence(s *scene.Scene, name string) string {
	switch {
	case e.stars > 0:
		return s.Say("earned.star", locales.Text("name", name))
	case e.logs == 0:
		return s.Say("earned.none")
	}
	return s.Say("earned.for", locales.Text("name", name), locales.Number("count", e.logs))
}

func (e *earned) drawStars(s *scene.Scene, face scene.Rect, part float32) {
	if e.stars == 0 || part == 0 {
		return
	}
	row := scene.Around(face.Centre().X, face.Bottom(), 380, 130)
	for _, star := range row.Pack(e.stars, 1, 130, 0) {
		s.Picture(art.Star, star.Scale(scene.Ease(part)+0.5*scene.Hop(part)))
	}
	s.Describe(row, s.Pair(s.Say("earned.stars"), strconv.Itoa(e.stars)))
}

// drawWaysOn lets the river glow when it has something for the child. Neither button waits for the logs to land.
func (e *earned) drawWaysOn(s *scene.Scene) {
	a, bar := e.app, scene.Around(s.W/2, s.H-100, s.W, 0)
	s.WayBack(art.Home, "label.home", a.sitting.goHome)
	if e.child.ID != a.sitting.pupil.ID || !beckons(e.river) {
		s.Onward("next", bar.Sized(150, 150), art.GoOn, "label.onward", e.then)
		return
	}
	buttons := bar.Row(2, 150, 150, 120)
	s.Glow(buttons[0], scene.Round)
	s.Button("dam", buttons[0], e.river.Furthest().Emblem, "day.river", a.openRiver)
	s.Button("next", buttons[1].Inset(14), art.GoOn, "label.onward", e.then)
	s.Shortcut(scene.KeyEnter)
}

// beckons reports whether the next prize can be bought, or a new site has opened.
func beckons(r *world.River) bool {
	prize, saves := r.NextPrize()
	return saves && r.CanBuy(prize) || r.IsNew(r.Furthest())
}
