package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// drawNeeds lists the few who need help, and after them the groups that can be taught together.
func (h *home) drawNeeds(s *scene.Scene, r scene.Rect) {
	room := h.drawFilter(s, r)
	children := h.reviewedChildren(s, room.list)
	if len(children) == 0 {
		return
	}
	concerns, groups := h.review.Progress.NeedHelp, report.Groups(s.Words, &h.review.Progress)
	behind := report.Behind(s.Words, &h.review.Progress)
	groups = slices.DeleteFunc(groups, func(g report.Group) bool { // the same children would have two cards
		return slices.ContainsFunc(behind, func(b report.Group) bool { return b.Skill == g.Skill && len(b.Children) == len(g.Children) })
	})
	first, groups := max(1, len(concerns)), append(behind, groups...) // with none, a card says so
	h.pages.draw(s, room.list, room.arrows, list{first + len(groups), wideOrTall(s, 2, 1), 112, 10}, func(i int, r scene.Rect) {
		switch {
		case i >= first:
			group, id := groups[i-first], scene.Nth("behind", i-first)
			if n := i - first - len(behind); n >= 0 {
				id = scene.Nth("need", n)
			}
			h.drawGroup(s, r, id, group, those(children, func(child profiles.Child) bool {
				return slices.Contains(group.Children, h.review.place[child.ID])
			}))
		case len(concerns) == 0:
			icon, words := card(s, r).CutLeft(56, gap)
			s.Picture(art.GuideHappy, icon)
			s.Prose(s.Say("class.nobody-behind"), words, body)
		default:
			h.drawConcern(s, r, scene.Nth("concern", i), concerns[i])
		}
	})
}

// needCard paints a card with a picture, and returns the room for its title and its text.
func needCard(s *scene.Scene, r scene.Rect, picture art.Picture) (title, text scene.Rect) {
	icon, words := card(s, r).Pad(-8, -8).CutLeft(48, 10)
	s.Picture(picture, icon)
	return words.CutTop(32, 0)
}

var needText = scene.Style{Size: 20, Align: scene.Left, Top: true}

func (h *home) drawConcern(s *scene.Scene, r scene.Rect, id scene.TargetID, concern tutor.Concern) {
	child := &h.review.Children[concern.Child]
	title, text := needCard(s, r, face(child.Child))
	s.Outline(r, radius, 3, scene.Berry)
	reason := report.Reason(s.Words, concern, &child.Progress)
	if next := child.Progress.NextStep; next != "" {
		reason += " " + titled(s, s.Say("export.next"), tell(s, next.Name())) + "."
	}
	s.Name(childName(s, child.Child), title, scene.Style{Size: 24, Bold: true, Align: scene.Left, Colour: scene.Berry})
	s.Text(reason, text, needText)
	s.OnTap(id, r, scene.AsButton(s.Pair(childLabel(s, child.Child), reason)), func() { h.openChild(child.ID) })
}

func (h *home) drawGroup(s *scene.Scene, r scene.Rect, id scene.TargetID, group report.Group, who []profiles.Child) {
	const mostNamed = 9 // two lines of them
	title, text := needCard(s, r, group.Icon)
	s.Text(group.Title, title, scene.Style{Size: 24, Bold: true, Align: scene.Left, Colour: scene.DeepPond})
	about := counted(s, "export.children", len(who))
	if group.IsStep {
		about = joined(s.Say("export.next"), about)
	} else if group.Skill != "" {
		about = joined(s.Say("corner.needs"), about)
		s.Outline(r, radius, 3, scene.Berry)
	}
	count, names := text.CutTop(24, 0)
	s.Text(about, count, scene.Style{Size: 19, Align: scene.Left, Colour: scene.Muted})
	s.Name(someNames(s, who, mostNamed), names, needText)
	s.OnTap(id, r, scene.AsButton(joined(group.Title, about)), func() { h.showGroup(group, who) })
}

// showGroup gives something to do with a group, and a way to each child.
func (h *home) showGroup(group report.Group, who []profiles.Child) {
	var pages pager
	h.nav.show(func(s *scene.Scene) {
		const activityHeight = 70
		l := list{len(who), wideOrTall(s, 3, 2), 72, 10}
		activity, r := h.nav.sheet(s, sheetChrome+activityHeight+buttonHeight+2*gap+l.whole(), group.Title).CutTop(activityHeight, gap)
		s.Prose(group.Activity, activity, body)
		foot, r := r.CutBottom(buttonHeight, gap)
		actions(s, foot, h.offerWork(who, group.Skill))
		pages.fill(s, r, l, func(i int, r scene.Rect) {
			drawChild(s, card(s, r).Pad(-14, -6), who[i], "")
			s.OnTap(scene.Nth("option", i), r, scene.AsButton(childLabel(s, who[i])), func() { h.openChild(who[i].ID) })
		})
	})
}
