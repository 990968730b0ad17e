package river

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

const leastTarget = 66

func (v *Visit) person(s *scene.Scene, k kind) scene.Player {
	if k == aRival {
		return v.host.Rival(s)
	}
	return v.host.Child(s)
}

func (w who) target() scene.TargetID {
	switch w.kind {
	case aThing:
		return scene.TargetID("thing/" + w.thing)
	case aResident:
		return scene.Nth("resident", w.resident)
	case aChild:
		return "me"
	default:
		return "rival"
	}
}

// offerFigures lets everything be touched, and things be dragged.
func (v *Visit) offerFigures(st stage, cast []actor) {
	for i := range cast {
		if cast[i].kind != aResident {
			v.offer(st, &cast[i], st.reachable(cast[i].Rect))
		}
	}
	// A resident that is passing the middle of something else leaves the touch to that.
	for i := range cast {
		if cast[i].kind != aResident {
			continue
		}
		for _, r := range [...]scene.Rect{st.reachable(cast[i].Rect), cast[i].Sized(leastTarget, leastTarget)} {
			if !slices.ContainsFunc(st.Targets, func(t scene.Target) bool { return r.Holds(t.Centre()) }) {
				v.offer(st, &cast[i], st.reachable(r))
				break
			}
		}
	}
}

// reachable is r, large enough for a finger and on the screen.
func (st stage) reachable(r scene.Rect) scene.Rect {
	r = r.Sized(max(r.W, leastTarget), max(r.H, leastTarget))
	return scene.At(min(max(r.X, 0), st.W-r.W), min(max(r.Y, 0), st.H-r.H), r.W, r.H)
}

func (v *Visit) offer(st stage, a *actor, r scene.Rect) {
	target := scene.Target{ID: a.target(), Rect: r, Meaning: scene.AsButton(v.nameOf(st.Scene, a)), Tap: func() { v.touch(st.Scene, a) }}
	if a.kind == aThing {
		target.Drop = func(l scene.Landing) { v.drop(st, a.thing, a.Rect, l) }
	}
	st.Add(target)
}

func (v *Visit) nameOf(s *scene.Scene, a *actor) string {
	if a.name == "" {
		return s.Called(v.person(s, a.kind))
	}
	return s.Say(a.name)
}

func (v *Visit) touch(s *scene.Scene, a *actor) {
	v.touched, v.answering = a.who, answerTime
	v.says = func(s *scene.Scene) string {
		if a.kind == aRival {
			return s.Say("river.rival", locales.Text("name", v.nameOf(s, a)))
		}
		return v.nameOf(s, a)
	}
	if v.says(s) == s.Sentence {
		s.Again() // a sentence is read by itself only when it changes
	}
	if a.kind == aThing {
		v.sound.Play(soundOf(a.home))
	} else {
		v.sound.Play(cue.Squeak)
	}
	v.stir()
}
