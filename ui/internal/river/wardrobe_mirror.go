package river

import (
	"slices"

	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// drawMirror shows the animal large. What it has on comes off at a tap, or when it is dragged out of the mirror.
func (w *Wardrobe) drawMirror(s *scene.Scene, mirror scene.Rect, child scene.Player) {
	things := w.shown()
	if slices.ContainsFunc(w.stock(), func(thing world.Thing) bool { return s.Drag.Target == shelfTarget(thing) }) {
		s.Glow(mirror, scene.Round)
	}
	s.Panel(mirror, scene.Round, scene.Bark)
	s.Disc(mirror.Inset(5), scene.Timber)
	s.Disc(mirror.Inset(20), scene.Paper)
	face := mirror.Inset(30)
	child.Outfit = world.Dress(slices.DeleteFunc(slices.Clone(things), func(thing world.Thing) bool {
		return s.Drag.Target == wornTarget(thing)
	})...)
	if s.Calm {
		s.Portrait(child, face)
	} else {
		s.Portrait(child, face.Scale(1+0.06*scene.Hop(float32(w.hopLeft)/float32(dressedHopLasts))))
	}
	s.Describe(mirror, s.Called(child))

	// Masks and snorkels reach far, so the others' targets lie over theirs.
	for _, home := range []world.Home{world.Eyes, world.Neck, world.Head, world.Badge} {
		if i := slices.IndexFunc(things, func(thing world.Thing) bool { return thing.Home == home }); i >= 0 {
			w.addWorn(s, things[i], child, face)
		}
	}
}

func (w *Wardrobe) addWorn(s *scene.Scene, thing world.Thing, child scene.Player, face scene.Rect) {
	const least = 64
	worn := world.Dress(thing).On(child.Face)[0]
	area := scene.At(face.X+worn.X*face.W, face.Y+worn.Y*face.H, worn.W*face.W, worn.H*face.H).Scale(0.85)
	area = area.Sized(max(area.W, least), max(area.H, least))
	s.Add(scene.Target{
		ID: wornTarget(thing), Rect: area, Meaning: scene.AsButton(s.Pair(s.Say("wardrobe.take-off"), s.Say(thing.Name))),
		Tap: func() { w.takeOff(thing) },
		Drop: func(landing scene.Landing) {
			if !face.Holds(area.Move(landing.By.X, landing.By.Y).Centre()) {
				w.takeOff(thing)
			}
		},
	})
}

// drawCarried paints, over all else, the thing that follows a finger.
func (w *Wardrobe) drawCarried(s *scene.Scene) {
	target, carried := s.Find(s.Drag.Target)
	if !carried {
		return
	}
	for _, thing := range w.stock() {
		if target.ID == shelfTarget(thing) || target.ID == wornTarget(thing) {
			s.Picture(thing.Picture(), target.Move(s.Drag.By.X, s.Drag.By.Y).Scale(1.15))
		}
	}
}

func wornTarget(thing world.Thing) scene.TargetID { return scene.TargetID("worn/" + thing.ID) }
