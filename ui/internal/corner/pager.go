package corner

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// pager turns the pages of a list. It keeps an item rather than a page
// number, so that turning the tablet keeps the place.
type pager struct{ first int }

const pagerWidth = 260

// list is how the items of a page are laid out.
type list struct {
	count, columns int
	height, gap    float32
}

func (l list) rows(r scene.Rect) int { return max(1, int((r.H+l.gap)/(l.height+l.gap))) }

// whole is the height of all the items on one page.
func (l list) whole() float32 { return float32((l.count+l.columns-1)/l.columns) * (l.height + l.gap) }

// draw paints one page of items in r, and the arrows in foot if there are more.
func (p *pager) draw(s *scene.Scene, r, foot scene.Rect, l list, item func(i int, r scene.Rect)) {
	rows := l.rows(r)
	const stretch = 1.2 // rows may grow this much to fill the page
	r.H = min(r.H, float32(rows)*(l.height*stretch+l.gap))
	cells := r.Grid(l.columns, rows, l.gap)
	first := p.turn(s, foot, l.count, len(cells))
	for i := first; i < min(l.count, first+len(cells)); i++ {
		item(i, cells[i-first])
	}
}

// fill is draw with the arrows at the foot of r, which the items have if they need no arrows.
func (p *pager) fill(s *scene.Scene, r scene.Rect, l list, item func(i int, r scene.Rect)) {
	foot, rest := r.CutBottom(buttonHeight, gap)
	if l.count <= l.rows(r)*l.columns {
		rest = r
	}
	p.draw(s, rest, foot, l, item)
}

// turn paints the arrows, lets a swipe do as they do, and returns the first item of the page.
func (p *pager) turn(s *scene.Scene, r scene.Rect, count, each int) (first int) {
	pages := (count + each - 1) / each
	if pages <= 1 {
		return 0
	}
	page := min(p.first/each, pages-1)
	r = r.Sized(pagerWidth, buttonHeight)
	s.Prose(s.Say("corner.page", locales.Number("page", page+1), locales.Number("pages", pages)), r.Pad(buttonHeight+4, 0), scene.Strong(24, scene.DeepPond))
	turn := func(by int) { p.first = (page + pages + by) % pages * each }
	s.OnSwipe(s.Bounds(), func(way scene.Direction) { turn(way.Pages()) })
	arrow := func(id scene.TargetID, r scene.Rect, icon art.Picture, label locales.ID, by int) {
		s.Disc(r, scene.Sand)
		s.Picture(icon, r.Scale(0.6))
		s.OnTap(id, r, scene.AsButton(s.Say(label)), func() { turn(by) })
		s.Repeats()
	}
	left, _ := r.CutLeft(buttonHeight, 0)
	right, _ := r.CutRight(buttonHeight, 0)
	arrow("page/back", left, art.Back, "label.page-back", -1)
	arrow("page/next", right, art.Next, "label.page-next", 1)
	return page * each
}
