package screens

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var icons = map[tutor.Icon]art.Picture{
	tutor.BeaverIcon: art.Beaver(0, 0), tutor.ChildIcon: art.Guest, tutor.CrossIcon: art.Cross, tutor.CrownIcon: art.Crown,
	tutor.DealIcon: art.Dealer, tutor.EyeIcon: art.Eye, tutor.KnockIcon: art.Knock, tutor.LetGoIcon: art.LetGo,
	tutor.OuterCardsIcon: art.EdgesOpen, tutor.PlusIcon: art.Plus, tutor.TableIcon: art.TilePlay, tutor.ThenIcon: art.GoOn,
	tutor.ThinkIcon: art.Think, tutor.TickIcon: art.TickGreen,
}

func pictureOf(sign tutor.Sign) art.Picture {
	if sign.Icon == tutor.NoIcon {
		return art.Card(sign.Card)
	}
	return icons[sign.Icon]
}

// drawRule draws a page's two rows of pictures.
func drawRule(s *scene.Scene, page tutor.RulePage, paper scene.Rect) {
	s.Panel(paper, 40, scene.Paper)
	rows := paper.Inset(28).Grid(1, 2, 40)
	s.Line(scene.Point{X: rows[0].X, Y: paper.Centre().Y}, scene.Point{X: rows[0].Right(), Y: paper.Centre().Y}, 3, scene.Sand)
	width := min(150, rows[0].H*cardAspect, rows[0].W/float32(max(len(page.Rows[0]), len(page.Rows[1])))-12)
	for i, signs := range page.Rows {
		for j, cell := range rows[i].Row(len(signs), width, width/cardAspect, 12) {
			picture := pictureOf(signs[j])
			if art.Aspect(picture) >= 1 {
				cell = cell.Scale(0.8)
			}
			s.Picture(picture, cell)
		}
	}
}
