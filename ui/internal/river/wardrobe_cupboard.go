package river

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// mostWithoutDrawers is two sites' worth: so few things are best seen all at once.
const mostWithoutDrawers = 12

// drawers are the kinds of thing to wear, each known by one from the first site.
var drawers = []struct {
	home world.Home
	name locales.ID
	sign art.Picture
}{
	{world.Head, "wardrobe.hats", "wear-cap"},
	{world.Eyes, "wardrobe.glasses", "wear-round-glasses"},
	{world.Neck, "wardrobe.neckwear", "wear-bow-tie"},
	{world.Badge, "wardrobe.badges", "wear-duckling"},
}

// stock is what the child owns or is offered. A thing keeps its turn when it is bought.
func (w *Wardrobe) stock() []world.Thing {
	var things []world.Thing
	open := len(w.river.OpenSites())
	for place, site := range world.Sites() {
		for _, thing := range site.Offers() {
			if thing.Home.IsWorn() && (place < open || w.river.Has(thing)) {
				things = append(things, thing)
			}
		}
	}
	return things
}

func (w *Wardrobe) drawCupboard(s *scene.Scene, r, mirror scene.Rect, face art.Picture) {
	s.Panel(r, 36, scene.Bark)
	s.Box(r.Inset(5), 31, scene.Timber)
	inside, things := r.Inset(18), w.stock()
	if len(things) > mostWithoutDrawers {
		var fronts scene.Rect
		fronts, inside = inside.CutTop(88, 12)
		w.drawDrawers(s, fronts, inside)
		things = slices.DeleteFunc(things, func(thing world.Thing) bool { return thing.Home != w.drawer })
	}
	s.Box(inside, 22, scene.Alpha(scene.Bark, 0.75))
	cells := inside.Inset(14).Pack(len(things), 1, 220, 14)
	for i, cell := range cells {
		if i == 0 || cell.Y != cells[i-1].Y {
			s.Box(scene.At(inside.X, cell.Bottom(), inside.W, 9), 0, scene.Timber) // the shelf
		}
		w.drawOnShelf(s, things[i], cell, mirror, face)
	}
}

func (w *Wardrobe) drawDrawers(s *scene.Scene, fronts, inside scene.Rect) {
	open := 0
	for i, front := range fronts.Grid(len(drawers), 1, 12) {
		drawer := drawers[i]
		if drawer.home == w.drawer {
			open = i
			s.Box(front, 22, scene.Bark)
			s.Box(front.Inset(5), 17, scene.Sun)
		} else {
			s.Box(front, 22, scene.Alpha(scene.Sand, 0.6))
		}
		s.Picture(drawer.sign, front.Pad(24, 10))
		s.OnTap(scene.Nth("drawer", i), front, scene.AsTab(s.Say(drawer.name), drawer.home == w.drawer), func() { w.drawer = drawer.home })
	}
	s.OnSwipe(inside, func(way scene.Direction) { w.drawer = drawers[(open+len(drawers)+way.Pages())%len(drawers)].home })
}

// drawOnShelf shows a thing with the child's face if it is worn, and with a price tag if it is not yet the child's.
func (w *Wardrobe) drawOnShelf(s *scene.Scene, thing world.Thing, cell, mirror scene.Rect, face art.Picture) {
	id, radius, picture := shelfTarget(thing), cell.W*0.16, cell.Scale(0.84)
	if w.river.Has(thing) {
		s.Box(cell, radius, scene.Paper)
	} else {
		s.Box(cell, radius, scene.Sand)
		var tag scene.Rect
		tag, picture = cell.Inset(cell.W*0.06).CutBottom(max(32, cell.H*0.24), 2)
		w.drawTag(s, thing, tag.Fit(2.3))
	}
	if thing.Home == world.Head {
		picture = picture.Pad(-cell.W*0.06, 0) // its picture has room for the widest brim
	}
	if s.Drag.Target == id {
		s.Faded(thing.Picture(), picture, 0.75)
	} else {
		s.Picture(thing.Picture(), picture)
	}
	on, sign := w.hasOn(thing), scene.Around(cell.X+14, cell.Y+14, 48, 48)
	switch {
	case on && w.river.Has(thing):
		s.Outline(cell.Inset(-4), radius+4, 8, scene.Leaf)
		s.Disc(sign, scene.Leaf)
		s.Portrait(scene.Player{Face: face}, sign.Inset(4))
	case on:
		s.Outline(cell.Inset(-4), radius+4, 8, scene.Sun)
	}
	if w.savesFor(thing) {
		s.Picture(art.Heart, sign)
	}
	s.Add(scene.Target{
		ID: id, Rect: cell, Meaning: scene.AsSwitch(w.label(s, thing), on), Tap: func() { w.toggle(thing) },
		Drop: func(landing scene.Landing) {
			if mirror.Holds(cell.Move(landing.By.X, landing.By.Y).Centre()) {
				w.putOn(thing)
			}
		},
	})
}

// drawTag shows a price. Its log is a ghost while the child has too few, as in the ten frames.
func (w *Wardrobe) drawTag(s *scene.Scene, thing world.Thing, r scene.Rect) {
	s.Box(r, scene.Round, scene.White)
	log, numeral := r.Pad(r.H*0.2, 0).CutLeft(r.H*0.85, 0)
	if w.river.CanBuy(thing) {
		s.Outline(r, scene.Round, 3, scene.Leaf)
		s.Picture(art.Log, log)
	} else {
		s.Faded(art.Log, log, 0.6)
	}
	drawNumeral(s, thing.Price, numeral)
}

func (w *Wardrobe) label(s *scene.Scene, thing world.Thing) string {
	if w.river.Has(thing) {
		return s.Say(thing.Name)
	}
	return costs(s, thing)
}

func shelfTarget(thing world.Thing) scene.TargetID { return scene.TargetID("shelf/" + thing.ID) }
