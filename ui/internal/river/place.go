package river

import (
	"slices"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// placing is a thing in the child's hand. In the facts it stands on a spot all the while, so nothing can lose it.
type placing struct {
	thing   world.Thing
	isNew   bool
	storing bool // a spot is chosen, and the thing waits at hovers
	dropped bool // it was dragged there from another spot
	hovers  scene.Rect
}

func (p placing) inHand() bool { return p.thing.ID != "" && !p.dropped }

// Deliver hands over a thing that has just been paid for. Whoever it brings moves in once it is put down.
func (v *Visit) Deliver(thing world.Thing) {
	v.pickUp(thing)
	v.placing.isNew = true
	v.residents = slices.DeleteFunc(v.residents, func(r world.Resident) bool { return r.After == len(v.built) })
}

func (v *Visit) pickUp(thing world.Thing) {
	v.placing, v.touched = placing{thing: thing}, who{}
	v.sound.Play(cue.Flip)
}

// carried is the thing that is in the hand, or under a finger.
func (v *Visit) carried(s *scene.Scene) (world.Thing, bool) {
	if v.placing.thing.ID != "" || s.Drag.Target == "" {
		return v.placing.thing, v.placing.thing.ID != ""
	}
	for _, built := range v.built {
		if (who{kind: aThing, thing: built.ID}).target() == s.Drag.Target {
			return built.Thing, true
		}
	}
	return world.Thing{}, false
}

// handAt is where a thing waits to be placed, over the buttons that would lead away from it.
func handAt(s *scene.Scene) scene.Rect { return scene.At(s.W-200, s.H-132, 184, 120) }

func waiting(s *scene.Scene, thing world.Thing) scene.Rect {
	return stand(thing.Picture(), handAt(s).Inset(8))
}

// offerSpots lights the free spots that fit. One that is taken is offered for a swap.
func (v *Visit) offerSpots(st stage, thing world.Thing) {
	for i, spot := range v.site.Spots {
		if spot.Home != thing.Home {
			continue
		}
		box, label := st.spot(i), st.Say("river.spot")
		if other := v.standsOn(i); other >= 0 && v.built[other].ID != thing.ID {
			label = st.Pair(st.Say("river.swap"), st.Say(v.built[other].Name))
			st.Outline(box, 32, 4, scene.Alpha(scene.White, 0.7))
		} else {
			disc := box.Fit(1).Scale(0.78)
			st.Glow(disc, scene.Round)
			st.Disc(disc, scene.Paper)
			st.Faded(thing.Picture(), disc.Scale(0.72), 0.5)
		}
		st.OnTap(scene.Nth("spot", i), st.reachable(box), scene.AsButton(label), func() { v.put(i, waiting(st.Scene, thing)) })
	}
}

// drawCarried paints the thing over all else.
func (v *Visit) drawCarried(st stage, thing world.Thing) {
	if v.placing.inHand() {
		st.Panel(handAt(st.Scene), 32, scene.Paper)
	}
	if v.placing.storing {
		st.Stretch(thing.Picture(), v.placing.hovers)
		return
	}
	id, r := who{kind: aThing, thing: thing.ID}.target(), waiting(st.Scene, thing)
	grip := handAt(st.Scene)
	if v.placing.thing.ID == "" {
		r = st.standing(v.built[placeOf(v.built, thing.ID)]).Rect
		grip = st.reachable(r)
	}
	st.Add(scene.Target{
		ID: id, Rect: grip, Meaning: scene.AsButton(st.Say(thing.Name)),
		Tap: st.Again, Drop: func(l scene.Landing) { v.drop(st, thing.ID, r, l) },
	})
	if st.Drag.Target == id {
		st.Stretch(thing.Picture(), r.Move(st.Drag.By.X, st.Drag.By.Y).Scale(1.1))
	} else {
		st.Stretch(thing.Picture(), r)
	}
}

// drop ends a drag that began at from. The spot is the one under the finger, or else under the thing.
func (v *Visit) drop(st stage, id tutor.Prize, from scene.Rect, l scene.Landing) {
	const nearMiss = 24
	built := placeOf(v.built, id)
	if built < 0 {
		return
	}
	thing, at := v.built[built].Thing, from.Move(l.By.X, l.By.Y)
	onto := -1
	for i, spot := range v.site.Spots {
		if spot.Home != thing.Home {
			continue
		}
		if l.Onto == scene.Nth("spot", i) || onto < 0 && st.spot(i).Inset(-nearMiss).Holds(at.Centre()) {
			onto = i
		}
	}
	switch picked := v.placing.thing.ID != ""; {
	case onto >= 0 && picked:
		v.put(onto, at)
	case onto >= 0:
		v.placing, v.touched = placing{thing: thing, dropped: true}, who{}
		v.put(onto, at)
	case !picked:
		v.fly(flight{thing: id, fromSpot: fromTheHand, from: at})
	}
}

// put stores the spot, and only then lets the thing fly there.
func (v *Visit) put(spot int, from scene.Rect) {
	if v.placing.storing || v.placing.thing.ID == "" {
		return
	}
	v.placing.storing, v.placing.hovers = true, from
	v.host.Put(v.placing.thing.ID, spot, func(r *world.River) {
		v.Show(r)
		v.says = saying("river.placed")
		v.land(flight{fromSpot: fromTheHand, from: from})
	})
}

// leaveItThere ends a placing with the thing on the spot that it has.
func (v *Visit) leaveItThere() {
	if !v.placing.storing {
		v.land(flight{fromSpot: fromTheSky})
	}
}

func (v *Visit) land(f flight) {
	f.thing = v.placing.thing.ID
	v.fly(f)
	if v.sound.Play(soundOf(v.placing.thing.Home)); v.placing.isNew {
		v.sound.Play(cue.Right)
	}
	v.placing = placing{}
	v.welcomeResidents()
}
