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
		affected []profiles.Child
		reasons  []tutor.Sentence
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
			affected = append(affected, child)
		}
		reasons = withEach(reasons, conflicts)
	}
	store := func() {
		before := sel.current()
		sel.edit(func(child *profiles.Child) { settled(child) }, func() {
			sel.changed()
			sel.tellOfBlockedWork(before)
		})
	}
	if len(affected) == 0 {
		store()
		return
	}
	sel.nav.show(func(s *scene.Scene) {
		sel.nav.ask(s, art.Warning, "conflict.title", []string{whose(s, affected), sentences(s, reasons...), s.Say("conflict.gives-way")},
			sel.nav.cancel(), action{"confirm", "label.onward", primary, func() {
				sel.nav.dismiss()
				store()
			}})
	})
}

// tellOfBlockedWork names the children whose new settings rule out work that they had before, and offers to spare them.
func (sel selection) tellOfBlockedWork(before []profiles.Child) {
	fetch(sel.records.worker, sel.records.store.Plans, func(plans profiles.Plans) {
		var reasons []tutor.Sentence
		today := tutor.DateOf(sel.records.now())
		blocked := those(before, func(child profiles.Child) (is bool) {
			for _, a := range plans.Of(child.ID) {
				if now := a.Conflicts(sel.records.roster.child(child.ID).Guidance); a.Until >= today && len(now) > len(a.Conflicts(child.Guidance)) {
					reasons, is = withEach(reasons, now), true
				}
			}
			return is
		})
		if len(blocked) == 0 {
			return
		}
		sel.nav.show(func(s *scene.Scene) {
			sel.nav.ask(s, art.Warning, "work.title", []string{whose(s, blocked), sentences(s, reasons...)},
				action{"keep", "work.keep", plain, func() { sel.giveBackGuidance(blocked) }}, action{"ok", "label.onward", primary, sel.nav.dismiss})
		})
	})
}

// giveBackGuidance undoes a change to the teaching for some children, who are given as they were.
func (sel selection) giveBackGuidance(before []profiles.Child) {
	sel.nav.dismiss()
	sel.children = before
	sel.edit(func(child *profiles.Child) {
		child.Guidance = before[slices.IndexFunc(before, among([]profiles.ChildID{child.ID}))].Guidance
	}, sel.changed)
}

// withEach adds the reasons that are not there yet.
func withEach(reasons, more []tutor.Sentence) []tutor.Sentence {
	for _, reason := range more {
		if !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	return reasons
}

// whose names the children whom a question is about, and counts them if they are many.
func whose(s *scene.Scene, children []profiles.Child) string {
	const mostNamed = 8
	if len(children) > mostNamed {
		return titled(s, counted(s, "export.children", len(children)), someNames(s, children, mostNamed))
	}
	return someNames(s, children, mostNamed)
}

// makeRoomFor is makeRoomForFocus for each of an assignment's skills.
func makeRoomFor(skills []tutor.Skill, g tutor.Guidance) tutor.Guidance {
	focus := g.Focus
	for _, g.Focus = range skills {
		g = makeRoomForFocus(g)
	}
	g.Focus = focus
	return g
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
