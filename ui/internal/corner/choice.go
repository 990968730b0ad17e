package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// option is one thing that can be chosen.
type option struct {
	id     scene.TargetID
	icon   art.Picture // may be empty
	text   string
	typed  bool   // by a user
	note   string // under typed text
	chosen bool
	pick   func()
}

// choose offers options, and closes when one is picked.
func (n *navigator) choose(title locales.ID, options func(*scene.Scene) []option) {
	n.offer(title, true, options)
}

// offer is choose for options of which several can be on: it stays open unless single.
func (n *navigator) offer(title locales.ID, single bool, options func(*scene.Scene) []option) {
	var pages pager
	n.show(func(s *scene.Scene) {
		all := options(s)
		l := list{len(all), wideOrTall(s, 2, 1), 72, 10}
		r := n.sheet(s, sheetChrome+l.whole(), s.Say(title))
		pages.fill(s, r, l, func(i int, r scene.Rect) {
			all[i].draw(s, r)
			meaning := scene.AsChoice(joined(all[i].text, all[i].note), all[i].chosen)
			if !single {
				meaning.Role = scene.SwitchRole
			}
			s.OnTap(all[i].id, r, meaning, func() {
				if single {
					n.dismiss()
				}
				all[i].pick()
			})
		})
	})
}

func (o option) draw(s *scene.Scene, r scene.Rect) {
	card(s, r)
	tick, words := r.Pad(18, 4).CutRight(36, 8)
	if o.chosen {
		s.Outline(r, radius, 4, scene.DeepLeaf)
		s.Picture(art.TickGreen, tick)
	}
	if o.icon != "" {
		var icon scene.Rect
		icon, words = words.CutLeft(56, 12)
		s.Picture(o.icon, icon)
	}
	if o.typed {
		drawNamed(s, words, o.text, body, o.note)
	} else {
		s.Text(o.text, words, body)
	}
}

// named is one value of a setting, and its name.
type named[T comparable] struct {
	value T
	name  string
}

// choiceRow shows a setting's value, and offers the others. With no value current, it says that they differ.
func choiceRow[T comparable](n *navigator, s *scene.Scene, entry row, current *T, values func(*scene.Scene) []named[T], set func(T)) row {
	entry.note = s.Say("corner.mixed")
	for _, v := range values(s) {
		if current != nil && v.value == *current {
			entry.note = v.name
		}
	}
	entry.tap = func() {
		n.choose(entry.title, func(s *scene.Scene) (options []option) {
			for i, v := range values(s) {
				options = append(options, option{
					id: scene.Nth("option", i), text: v.name,
					chosen: current != nil && v.value == *current, pick: func() { set(v.value) },
				})
			}
			return options
		})
	}
	return entry
}

// flip returns a list with an item taken out, or put in.
func flip[T comparable](items []T, item T) []T {
	items = slices.Clone(items)
	if i := slices.Index(items, item); i >= 0 {
		return slices.Delete(items, i, i+1)
	}
	return append(items, item)
}
