package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// setForAll sets a value for each of the children. If some have one of their own, it names them and asks first.
func setForAll[T comparable](sel selection, value T, get func(profiles.Child) T, set func(*profiles.Child)) {
	children := sel.current()
	usual := usualValue(children, get)
	own := those(children, func(child profiles.Child) bool { return get(child) != usual && get(child) != value })
	if len(own) == 0 {
		sel.guide(set)
		return
	}
	change := func(children []profiles.Child) func() {
		return func() {
			sel.nav.dismiss()
			selection{sel.nav, sel.records, children, sel.changed}.guide(set)
		}
	}
	sel.nav.show(func(s *scene.Scene) {
		sel.nav.ask(s, art.Warning, "work.own-title", []string{whose(s, own), s.Say("work.own-setting")},
			action{"override", "child.whole-class", plain, change(children)},
			action{"keep", "work.keep", primary, change(slices.DeleteFunc(slices.Clone(children), among(idsOf(own))))})
	})
}

// usualValue is the one that nobody chose, if any child has that, and else the commonest.
func usualValue[T comparable](children []profiles.Child, get func(profiles.Child) T) (usual T) {
	counts := map[T]int{}
	for _, child := range children {
		counts[get(child)]++
	}
	if counts[usual] > 0 {
		return usual
	}
	for _, child := range children {
		if counts[get(child)] > counts[usual] {
			usual = get(child)
		}
	}
	if 2*counts[usual] <= len(children) { // no value is the class's
		return *new(T)
	}
	return usual
}
