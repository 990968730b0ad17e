package screens

import (
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// grownUpName is where a grown-up who takes a seat may give their name.
type grownUpName struct {
	choice  *seatChoice
	player  flow.Player
	letters scene.Letters
}

func newGrownUpName(c *seatChoice, player flow.Player) *grownUpName {
	if seated := c.setup.players; c.seat < len(seated) {
		player.Name = seated[c.seat].Name
	}
	return &grownUpName{choice: c, player: c.setup.withOwnHat(c.seat, player)}
}

func (g *grownUpName) Draw(s *scene.Scene) {
	a := g.choice.setup.app
	s.Pond(s.H - 110)
	s.WayBack(art.Back, "label.back", func() { a.show(g.choice) })
	s.Bubble(s.TopBubble(), s.Say("setup.grown-up-name"))

	row, keys := scene.At(24, 120, s.W-48, s.H-136).CutTop(112, 22)
	face, row := row.Sized(min(row.W, 860), row.H).CutLeft(row.H, 20)
	done, name := row.CutRight(row.H, 28)
	s.Portrait(a.player(s, g.player), face)
	s.Field("name", name.Pad(0, 12), &g.player.Name, profiles.MaxName, s.Say("who.name"))
	if !a.host.Tablet { // which has a keyboard of its own
		g.letters.Draw(s, keys, &g.player.Name, profiles.MaxName)
	}
	s.Onward("done", done, art.TickGreen, "label.done", func() {
		g.player.Name = strings.TrimSpace(g.player.Name)
		g.choice.choose(g.player)
	})
}
