package screens

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// seatChoice is the beavers, friends and grown-up who could take one seat.
type seatChoice struct {
	setup *setup
	seat  int
	pages []rollPage
	page  int
}

func newSeatChoice(u *setup, seat int) *seatChoice {
	c := &seatChoice{setup: u, seat: seat}
	c.pages = u.app.roll(func(child profiles.Child) bool { return slices.Contains(u.players, playerOf(child.ID)) })
	c.page = max(0, slices.IndexFunc(c.pages, func(p rollPage) bool { return p.class == u.app.sitting.pupil.Class }))
	return c
}

func (c *seatChoice) choose(player flow.Player) {
	c.setup.seat(c.seat, player)
	c.setup.app.show(c.setup)
}

func (c *seatChoice) Draw(s *scene.Scene) {
	a, page := c.setup.app, c.pages[c.page]
	s.Pond(s.H - 96)
	s.WayBack(art.Back, "label.back", func() { a.show(c.setup) })
	s.Bubble(s.TopBubble(), s.Say("setup.who-sits"))

	bar, area := scene.At(20, 116, s.W-40, s.H-124).CutBottom(76, 16)
	beavers, friends := area.CutTop(180, 18)
	if s.Tall() {
		beavers, friends = area.CutTop(330, 18)
	}
	if len(page.children) == 0 {
		beavers = area
	}
	onOffer := []flow.Player{a.sitting.rival()}
	for _, level := range levels {
		onOffer = append(onOffer, flow.Player{Beaver: level})
	}
	for i, cell := range beavers.Pack(len(onOffer)+2, 0.88, 240, 20) {
		id, player := scene.TargetID("guest"), playerOf(profiles.Guest)
		choose := func() { c.choose(player) }
		if i > len(onOffer) {
			id, player.GrownUp = "grown-up", true
			choose = func() { a.show(newGrownUpName(c, player)) }
		} else if i < len(onOffer) {
			id, player = "beaver/"+scene.TargetID(onOffer[i].Beaver), onOffer[i]
		}
		shown := a.player(s, c.setup.withOwnHat(c.seat, player))
		drawTile(s, id, cell, shown, playerLabel(s, shown, player.Beaver), choose)
		drawLevel(s, cell, player.Beaver)
	}
	a.drawRoll(s, friends, page, func(child profiles.Child) {
		if a.rests(child.ID) {
			a.show(&goodNight{app: a, child: child, pupil: a.sitting.pupil, onward: func() { a.show(c) }})
			return
		}
		c.choose(playerOf(child.ID))
	})
	drawPager(s, bar.Sized(560, bar.H), page.class, &c.page, len(c.pages))
}
