package screens

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// drawPager is an arrow each side of a title, if there is anywhere to go. A swipe turns the page too.
func drawPager(s *scene.Scene, bar scene.Rect, title string, page *int, pages int) {
	back, rest := bar.CutLeft(bar.H, 8)
	next, middle := rest.CutRight(bar.H, 8)
	s.Name(title, middle, scene.Strong(32, scene.Paper))
	if pages <= 1 {
		s.Describe(middle, title)
		return
	}
	turn := func(by int) { *page = (*page + pages + by) % pages }
	place := s.Say("corner.page", locales.Number("page", *page+1), locales.Number("pages", pages))
	s.Button("page/back", back, art.Back, "label.page-back", func() { turn(-1) })
	s.Describe(middle, s.Pair(place, title))
	s.Button("page/next", next, art.Next, "label.page-next", func() { turn(1) })
	s.OnSwipe(s.Bounds(), func(way scene.Direction) { turn(way.Pages()) })
}
