package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

type rungNames [tutor.TopRung + 1]locales.ID

var (
	helpNames   = rungNames{"guide.numerals", "guide.cue", "guide.frames", "guide.dots"}
	memoryNames = rungNames{"guide.no-mark", "guide.seen", "guide.band", "guide.number"}
)

// guidanceRows are what a grown-up decides about the teaching.
func (sel selection) guidanceRows(s *scene.Scene) []row {
	return []row{
		sel.languageRow(s),
		fieldRow(sel, s, row{id: "within", icon: art.BareCard(9), title: "guide.within"}, ranges,
			func(c *profiles.Child) *int { return &c.Guidance.Within }),
		sel.focusRow(s),
		sel.formsRow(s),
		fieldRow(sel, s, row{id: "help", icon: art.Bulb, title: "guide.help"}, helpNames.choices,
			func(c *profiles.Child) *tutor.FixedRung { return &c.Guidance.Help }),
		fieldRow(sel, s, row{id: "memory", icon: art.Think, title: "guide.memory"}, memoryNames.choices,
			func(c *profiles.Child) *tutor.FixedRung { return &c.Guidance.Memory }),
		sel.limitRow(s),
		sel.accessRow(s),
		{id: "check", icon: art.TickGreen, title: "checks.title", note: s.Say("checks.note"), tap: sel.openCheck},
	}
}

// languageRow sets a language for good, also for a child who had picked that very one.
func (sel selection) languageRow(s *scene.Scene) row {
	shared := sharedValue(sel.children, func(c *profiles.Child) *profiles.Language { return &c.Language })
	return choiceRow(sel.nav, s, row{id: "language", icon: art.Globe, title: "settings.language"}, shared, languages, func(language profiles.Language) {
		var ids []profiles.ChildID
		for _, child := range sel.children {
			ids = append(ids, child.ID)
		}
		sel.records.change(func() error { return sel.records.store.SetLanguage(language, ids...) }, sel.changed)
	})
}

// focusRow also tells of a contradiction that came from another device, or from the first release.
func (sel selection) focusRow(s *scene.Scene) row {
	entry := fieldRow(sel, s, row{id: "focus", icon: art.Eye, title: "guide.focus"}, skillChoices,
		func(c *profiles.Child) *tutor.Skill { return &c.Guidance.Focus })
	if slices.ContainsFunc(sel.children, func(child profiles.Child) bool { return len(child.Guidance.Conflicts()) > 0 }) {
		entry.icon, entry.note = art.Warning, s.Say("conflict.title")
	}
	return entry
}

// formsRow switches forms and stories. One shows as on only if it is on for all.
func (sel selection) formsRow(s *scene.Scene) row {
	switches := func(s *scene.Scene) (options []option) {
		children := sel.current()
		add := func(id scene.TargetID, name string, isOff func(tutor.Guidance) bool, turn func(g *tutor.Guidance, off bool)) {
			on := !slices.ContainsFunc(children, func(child profiles.Child) bool { return isOff(child.Guidance) })
			options = append(options, option{id: id, text: name, chosen: on, pick: func() {
				setForAll(sel, on, func(child profiles.Child) bool { return isOff(child.Guidance) }, func(child *profiles.Child) { turn(&child.Guidance, on) })
			}})
		}
		for _, form := range tutor.Forms() {
			if form.Optional() {
				add(scene.TargetID("kind/"+form), tell(s, form.Name()), func(g tutor.Guidance) bool { return g.Off.Has(form) },
					func(g *tutor.Guidance, off bool) { g.Off = g.Off.With(form, off) })
			}
		}
		add("stories", s.Say("guide.stories"), func(g tutor.Guidance) bool { return g.NoStories }, func(g *tutor.Guidance, off bool) { g.NoStories = off })
		return options
	}
	entry := row{id: "forms", icon: art.Question, title: "guide.forms", note: s.Say("guide.all-on")}
	entry.tap = func() { sel.nav.offer(entry.title, false, switches) }
	if off := slices.DeleteFunc(switches(s), func(o option) bool { return o.chosen }); len(off) > 0 {
		entry.note = s.Say("guide.some-off", locales.Number("off", len(off)))
	}
	return entry
}

// sharedValue is nil if the children differ in a field.
func sharedValue[T comparable](children []profiles.Child, field func(*profiles.Child) *T) (shared *T) {
	for i := range children {
		value := field(&children[i])
		if i > 0 && *value != *shared {
			return nil
		}
		shared = value
	}
	return shared
}

func fieldRow[T comparable](sel selection, s *scene.Scene, entry row, values func(*scene.Scene) []named[T], field func(*profiles.Child) *T) row {
	return choiceRow(sel.nav, s, entry, sharedValue(sel.children, field), values, func(value T) {
		setForAll(sel, value, func(child profiles.Child) T { return *field(&child) }, func(child *profiles.Child) { *field(child) = value })
	})
}

func ranges(s *scene.Scene) []named[int] {
	all := []named[int]{{0, s.Say("guide.automatic")}}
	for _, most := range []int{5, 10, 20, 50, 100} {
		all = append(all, named[int]{most, s.Say("guide.up-to", locales.Number("most", most))})
	}
	return all
}

func skillChoices(s *scene.Scene) []named[tutor.Skill] {
	all := []named[tutor.Skill]{{"", s.Say("guide.automatic")}}
	for _, skill := range tutor.Syllabus() {
		all = append(all, named[tutor.Skill]{skill, report.SkillWithExample(s.Words, skill)})
	}
	return all
}

func (names rungNames) choices(s *scene.Scene) []named[tutor.FixedRung] {
	all := []named[tutor.FixedRung]{{tutor.FixedRung{}, s.Say("guide.automatic")}}
	for rung, name := range names {
		all = append(all, named[tutor.FixedRung]{tutor.FixedRung{Fixed: true, Rung: tutor.Rung(rung)}, s.Say(name)})
	}
	return all
}
