package river

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// actor is a figure that answers a touch.
type actor struct {
	figure
	who
	name   locales.ID
	home   world.Home
	motion world.Motion
	awake  art.Picture
}

const personHeight = 140 // at most, so that nobody is as tall as a house

// personSize is larger for the child, so that what they wear can be seen.
func personSize(person kind, spot scene.Rect) (w, h float32) {
	aspect, spots := float32(0.72), float32(1.15)
	if person == aChild {
		aspect, spots = 0.92, 1.4
	}
	h = min(spot.H*spots, personHeight)
	return h * aspect, h
}

// cast lists everything on the stage, at rest, from far to near.
func (v *Visit) cast(st stage) []actor {
	const people = 2
	cast := make([]actor, 0, len(v.built)+len(v.residents)+people)
	for _, built := range v.built {
		cast = append(cast, actor{st.standing(built), who{kind: aThing, thing: built.ID}, built.Name, built.Home, built.Motion, built.Awake})
	}
	for i, resident := range v.residents {
		cast = append(cast, actor{st.walking(resident, v.walker(i)), who{kind: aResident, resident: i}, resident.Name, resident.Home, world.Hop, ""})
	}
	cast = v.withPerson(cast, st, aChild, world.Lawn, art.Wagon)
	cast = v.withPerson(cast, st, aRival, world.Plot, art.BeaverBody)
	slices.SortStableFunc(cast, func(a, b actor) int { return farFirst(a.figure, b.figure) })
	return cast
}

// withPerson stands the child or the rival on the last free spot of a kind. A site has one of each to spare.
func (v *Visit) withPerson(cast []actor, st stage, person kind, home world.Home, body art.Picture) []actor {
	for i, spot := range slices.Backward(v.site.Spots) {
		if spot.Home == home && v.standsOn(i) < 0 {
			box := st.spot(i)
			w, h := personSize(person, box)
			r := scene.At(box.Centre().X-w/2, box.Bottom()-h, w, h)
			return append(cast, actor{figure: figure{r, body}, who: who{kind: person}, home: home, motion: world.Hop})
		}
	}
	return cast
}

// standsOn is the place in built of what is on a spot, or -1.
func (v *Visit) standsOn(spot int) int {
	return slices.IndexFunc(v.built, func(p world.Placed) bool { return p.Spot == spot })
}

func (v *Visit) drawFigures(st stage, cast []actor, carried world.Thing) {
	for _, a := range cast {
		isPerson := a.kind == aChild || a.kind == aRival
		if a.kind == aThing && a.thing == carried.ID || isPerson && a.home == carried.Home {
			continue // it is in the hand, or has stepped aside
		}
		v.drawActor(st, a)
	}
}

func (v *Visit) drawActor(st stage, a actor) {
	answers, part := a.who == v.touched && v.answering > 0, done(v.answering, answerTime)
	greeted := a.who == who{kind: aResident, resident: v.newcomer} && v.greeting > 0
	landing := slices.IndexFunc(v.flights, func(f flight) bool { return f.thing == a.thing })
	r := a.Rect
	switch {
	case st.Calm:
	case landing >= 0:
		r = st.flying(v.flights[landing], a.figure)
	case greeted:
		r = moved(world.Hop, r.Scale(scene.Ease(6*done(v.greeting, greetTime))), done(v.greeting, greetTime))
	case answers:
		r = moved(a.motion, r, part)
	case a.kind == aResident:
		r = v.gait(a.home, r)
	}
	switch {
	case a.kind == aChild:
		drawInWagon(st.Scene, v.host.Child(st.Scene), r)
	case a.kind == aRival:
		v.drawRival(st.Scene, a, r, answers)
	case a.awake != "" && (answers || landing >= 0):
		st.Stretch(a.awake, r)
	default:
		st.Stretch(a.picture, r)
	}
	switch {
	case landing >= 0:
		burst(st.Scene, art.Sparkle, a.Rect, (done(v.flights[landing].left, flightTime)-landsAt)/(1-landsAt))
	case greeted:
		burst(st.Scene, art.Heart, a.Inset(-16), done(v.greeting, greetTime))
	case answers && (a.motion == world.Twinkle || st.Calm && a.awake == ""):
		burst(st.Scene, art.Sparkle, a.Rect, part)
	}
}

// flying is where a thing is on its arc to its place, where it lands with a bounce.
func (st stage) flying(f flight, to figure) scene.Rect {
	part, from := done(f.left, flightTime), f.from
	if part >= landsAt {
		return moved(world.Bounce, to.Rect, (part-landsAt)/(1-landsAt))
	}
	if f.fromSpot == fromTheSky {
		from = to.Move(0, -to.Bottom())
	} else if f.fromSpot >= 0 {
		from = stand(to.picture, st.spot(f.fromSpot))
	}
	return from.Toward(to.Rect, scene.Ease(part/landsAt)).Move(0, -60*scene.Hop(part/landsAt))
}

// drawInWagon has the child's animal peep over the side, which suits a whale as well as a fox.
// What it wears hangs outside.
func drawInWagon(s *scene.Scene, child scene.Player, r scene.Rect) {
	wagon, side := stand(art.Wagon, r.Sized(r.W*0.92, r.H)), r.W*1.06
	face := scene.At(r.Centre().X-side/2, wagon.Y-side*child.Face.Peeps(), side, side)
	s.Picture(child.Face.Cutout(), face)
	s.Stretch(art.Wagon, wagon)
	s.Dress(child, face)
}

var beaming = art.Expression{Eyes: art.EyesSmiling, Mouth: art.MouthGrin}

func (v *Visit) drawRival(s *scene.Scene, a actor, r scene.Rect, answers bool) {
	s.Stretch(a.picture, stand(a.picture, r))
	head := scene.At(r.X+r.W*0.03, r.Y, r.W*0.94, r.W*0.94)
	s.Portrait(v.host.Rival(s), head)
	if answers {
		s.Express(beaming.Layers(v.site.Rival.Age, v.site.Rival.Hat), head)
	}
}
