package river

import (
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// The controls keep to the top and the lower corners, which every site leaves clear.

func purseAt(s *scene.Scene) scene.Rect { return scene.At(s.W-166, 18, 152, 76) }

// bubbleAfter is the room for the sentence, between a button and the purse.
func bubbleAfter(s *scene.Scene, button scene.Rect) scene.Rect {
	left := button.Right() + 10
	return scene.At(left, 12, purseAt(s).X-10-left, 88)
}

func (v *Visit) drawTop(s *scene.Scene) {
	if !v.placing.inHand() {
		s.WayBack(art.Home, "label.home", v.host.Home)
	} else {
		s.WayBack(art.Back, "label.back", v.leaveItThere)
	}
	last, offer := scene.Corner, scene.Corner.Move(100, 0)
	switch i := placeOf(v.built, v.touched.thing); {
	case v.placing.thing.ID != "":
	case v.touched.kind == aRival:
		last = offer
		s.Onward("play", offer, art.TilePlay, "home.play", v.host.Play)
	case v.touched.kind == aThing && i >= 0:
		thing := v.built[i].Thing
		last = offer
		s.Button("move", offer, art.Move, "river.move", func() { v.pickUp(thing) })
		s.About(s.Say(thing.Name))
	}
	s.Bubble(bubbleAfter(s, last), v.sentence(s))
	DrawPurse(s, purseAt(s), v.river.Logs())
}

func (v *Visit) drawCorners(s *scene.Scene) {
	stall := scene.At(16, s.H-114, 228, 102)
	if v.placing.inHand() {
		v.drawStall(s, stall)
		return
	}
	prize, saving := v.river.NextPrize()
	if canBuildAt(v.site, v.river) || saving && v.river.CanBuy(prize) {
		s.Glow(stall, stall.H/4)
	}
	label := s.Pair(s.Say("river.shop"), v.drawStall(s, stall))
	s.OnTap("shop", stall, scene.AsButton(label), v.host.Shop)

	way, me := scene.At(s.W-240, s.H-120, 106, 106), scene.At(s.W-122, s.H-120, 106, 106)
	s.Button("map", way, art.FoldedMap, "river.map", v.host.Map)
	s.Panel(me, scene.Round, scene.Paper)
	s.Portrait(v.host.Child(s), me.Scale(0.8))
	s.OnTap("wardrobe", me, scene.AsButton(s.Say("river.wardrobe")), v.host.Wardrobe)
	switch {
	case v.touched.kind == aRival:
		s.Paw("play") // which lies far from the finger
	case len(v.built) == 0 && canBuildAt(v.site, v.river) && s.Waited:
		s.Paw("shop")
	}
}

// drawStall shows the shop with the next prize in it, which is the next site once all is bought. It returns that in words.
func (v *Visit) drawStall(s *scene.Scene, r scene.Rect) (label string) {
	prize, saving := v.river.NextPrize()
	next, way := v.river.Toward()
	s.Panel(r, r.H/4, scene.Paper)
	_, inside := r.CutTop(12, 0)
	switch {
	case saving:
		drawPrize(s, inside, prize, v.river.Logs())
		label = savingLabel(s, prize, v.river.Logs())
	case next != nil:
		emblem, bar := inside.Inset(8).CutRight(inside.H-16, 8)
		bar = bar.Sized(bar.W-8, 26)
		s.Box(bar, scene.Round, scene.Sand)
		bar.W = bar.H + (bar.W-bar.H)*way
		s.Box(bar, scene.Round, scene.Pond)
		s.Picture(next.Emblem, emblem)
		label = s.Pair(s.Say("river.next-prize"), s.Say(next.Name))
	default:
		s.Picture(art.GuideCheering, inside.Inset(4))
	}
	s.Stretch(art.Awning, scene.At(r.X-6, r.Y-22, r.W+12, 40))
	return label
}
