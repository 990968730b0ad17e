package screens

import (
	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// reward is one child's dam growing after a game. Each child at the table has a turn.
type reward struct {
	*dam
	children []flow.Player // whose it is, and then those who wait
}

func (t *table) isChild(seat rules.Seat) bool {
	player := t.Players()[seat-1]
	return player.Beaver == "" && !player.GrownUp
}

func (t *table) showRewards() {
	var children []flow.Player
	for i, player := range t.Players() {
		if t.isChild(rules.Seat(i + 1)) {
			children = append(children, player)
		}
	}
	t.app.showReward(children)
}

func (a *App) showReward(children []flow.Player) {
	if len(children) == 0 {
		a.sitting.goHome()
		return
	}
	r := &reward{dam: damOf(a, a.child(childOf(children[0])), true), children: children}
	r.onward = func() { a.showReward(children[1:]) }
	a.show(r)
}

func (r *reward) language() profiles.Language { return r.app.child(childOf(r.children[0])).Language }

func (r *reward) Draw(s *scene.Scene) {
	owner := r.app.player(s, r.children[0])
	r.draw(s, s.Say("dam.grew-for", locales.Text("name", callName(s.Called(owner)))))
	face := scene.At(28, 116, 150, 150)
	s.Panel(face.Inset(-8), scene.Round, scene.Sun)
	s.Portrait(owner, face)
	s.Picture(art.Star, scene.Around(face.Right()-12, face.Bottom()-16, 60, 60))
	if next, ok := s.Find("next"); ok && len(r.children) > 1 {
		s.Portrait(r.app.player(s, r.children[1]), scene.Around(next.X+4, next.Y+4, 76, 76))
	}
}
