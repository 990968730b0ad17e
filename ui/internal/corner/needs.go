package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// need is children who would gain from the same thing.
type need struct {
	icon        art.Picture
	title, what string
	children    []int
}

func (h *home) drawNeeds(s *scene.Scene, r scene.Rect) {
	room, review := h.drawGroupChoice(s, r), &h.review
	children := h.reviewedChildren(s, room.list)
	if len(children) == 0 {
		return
	}
	var needs []need
	for _, n := range review.Progress.Needs {
		needs = append(needs, need{art.Bulb, dotted(tell(s, n.Name), example(n.Skill)), tell(s, n.Try.Phrase), n.Children})
	}
	if idle := review.Progress.Idle; len(idle) > 0 {
		needs = append(needs, need{art.GuideSleeping, s.Say("export.idle"), "", idle})
	}
	if len(needs) == 0 {
		drawEmpty(s, room.list, "hard.nothing")
	}
	h.pages.draw(s, room.list, room.arrows, list{len(needs), wideOrTall(s, 2, 1), 200, gap}, func(i int, r scene.Rect) {
		who := slices.DeleteFunc(slices.Clone(children), func(child profiles.Child) bool {
			return !slices.Contains(needs[i].children, review.place[child.ID])
		})
		needs[i].draw(s, card(s, r), who)
		label := dotted(needs[i].title, counted(s, "export.children", len(who)), needs[i].what)
		s.OnTap(scene.Nth("need", i), r, scene.AsButton(label), func() { h.chooseChild("corner.needs", who) })
	})
}

func (n need) draw(s *scene.Scene, r scene.Rect, who []profiles.Child) {
	top, r := r.CutTop(44, 0)
	icon, title := top.CutLeft(40, 10)
	count, title := title.CutRight(150, 8)
	s.Picture(n.icon, icon)
	s.Text(n.title, title, heading)
	s.Text(counted(s, "export.children", len(who)), count, scene.Style{Size: 22, Align: scene.Right, Colour: scene.Muted})
	faces, r := r.CutTop(46, 2)
	drawFaces(s, faces, who)
	if n.what != "" {
		var what scene.Rect
		what, r = r.CutBottom(58, 0)
		s.Text(n.what, what, detail)
	}
	const mostNamed = 8 // two lines of them
	s.Name(someNames(s, who, mostNamed), r, scene.Style{Size: 21, Bold: true, Align: scene.Left, Top: true})
}

func (h *home) chooseChild(title locales.ID, children []profiles.Child) {
	h.nav.choose(title, func(s *scene.Scene) (options []option) {
		for i, child := range children {
			options = append(options, childOption(s, i, child, func() { h.openChild(child.ID) }))
		}
		return options
	})
}
