package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// guide is edit for a change to the teaching. If that contradicts another setting of any of the children, it asks first.
func (sel selection) guide(alter func(*profiles.Child)) {
	var (
		whose   []profiles.Child
		reasons []tutor.Sentence
	)
	settled := func(child *profiles.Child) (conflicts []tutor.Sentence) {
		before := child.Guidance
		alter(child)
		if conflicts = child.Guidance.Conflicts(); child.Guidance.Focus != before.Focus {
			child.Guidance = makeRoomForFocus(child.Guidance)
		} else if slices.Equal(conflicts, before.Conflicts()) {
			return nil // not of this change's making; the focus's row tells of it
		} else if len(conflicts) > 0 {
			child.Guidance.Focus = ""
		}
		return conflicts
	}
	for _, child := range sel.current() {
		conflicts := settled(&child)
		if len(conflicts) > 0 {
			whose = append(whose, child)
		}
		for _, reason := range conflicts {
			if !slices.Contains(reasons, reason) {
				reasons = append(reasons, reason)
			}
		}
	}
	store := func(then func()) { sel.edit(func(child *profiles.Child) { settled(child) }, then) }
	if len(whose) == 0 {
		store(sel.changed)
		return
	}
	sel.nav.show(func(s *scene.Scene) {
		const mostNamed = 3
		who := someNames(s, whose, mostNamed)
		if len(whose) > mostNamed {
			who = counted(s, "export.children", len(whose))
		}
		sel.nav.ask(s, art.Warning, "conflict.title", []string{who, sentences(s, reasons...), s.Say("conflict.gives-way")},
			sel.nav.cancel(), action{"confirm", "label.onward", primary, func() {
				sel.nav.dismiss()
				store(sel.changed)
			}})
	})
}

// makeRoomForFocus lifts the fewest settings that it takes for the focus to be asked.
func makeRoomForFocus(g tutor.Guidance) tutor.Guidance {
	anyRange, formOn, anyHelp := g, g, g
	anyRange.Within, formOn.Off, anyHelp.Help = 0, g.Off.With(g.Focus.Typical().Form(), false), tutor.FixedRung{}
	for _, lifted := range []tutor.Guidance{g, formOn, anyRange, anyHelp} {
		if len(lifted.Conflicts()) == 0 {
			return lifted
		}
	}
	formOn.Within = 0
	return formOn
}
