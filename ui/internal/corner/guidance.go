package corner

import (
	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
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
		fieldRow(sel, s, row{id: "language", icon: art.Globe, title: "settings.language"}, languages,
			func(c *profiles.Child) *profiles.Language { return &c.Language }),
		fieldRow(sel, s, row{id: "within", icon: art.BareCard(9), title: "guide.within"}, ranges,
			func(c *profiles.Child) *int { return &c.Guidance.Within }),
		fieldRow(sel, s, row{id: "focus", icon: art.Star, title: "guide.focus"}, skillChoices,
			func(c *profiles.Child) *tutor.Skill { return &c.Guidance.Focus }),
		fieldRow(sel, s, row{id: "help", icon: art.Bulb, title: "guide.help"}, helpNames.choices,
			func(c *profiles.Child) *tutor.FixedRung { return &c.Guidance.Help }),
		fieldRow(sel, s, row{id: "memory", icon: art.Think, title: "guide.memory"}, memoryNames.choices,
			func(c *profiles.Child) *tutor.FixedRung { return &c.Guidance.Memory }),
	}
}

func fieldRow[T comparable](sel selection, s *scene.Scene, entry row, values func(*scene.Scene) []named[T], field func(*profiles.Child) *T) row {
	var shared *T
	for i := range sel.children {
		value := field(&sel.children[i])
		if i > 0 && *value != *shared {
			shared = nil
			break
		}
		shared = value
	}
	return choiceRow(sel.nav, s, entry, shared, values, func(value T) {
		sel.edit(func(child *profiles.Child) { *field(child) = value }, sel.changed)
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
	for _, skill := range tutor.Skills() {
		if skill != tutor.WholeHand { // practice never asks it
			all = append(all, named[tutor.Skill]{skill, dotted(tell(s, skill.Name()), example(skill))})
		}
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
