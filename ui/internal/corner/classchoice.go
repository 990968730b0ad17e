package corner

import (
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// chooseClass offers a new class, none, and those that exist.
func (n *navigator) chooseClass(all *roster, current string, set func(class string)) {
	n.choose("corner.class", func(s *scene.Scene) []option {
		options := []option{{id: "new-class", icon: art.Plus, text: s.Say("child.new-class"), pick: func() { n.nameClass(set) }}}
		classes := all.classes(s.Words)
		if len(classes) == 0 || classes[0] != "" {
			classes = append([]string{""}, classes...)
		}
		for i, class := range classes {
			options = append(options, option{
				id: scene.Nth("option", i), text: className(s, class), typed: true,
				chosen: class == current, pick: func() { set(class) },
			})
		}
		return options
	})
}

func (n *navigator) nameClass(set func(class string)) {
	var page namePage
	n.visit(func(s *scene.Scene) {
		r := n.frame(s, banner{icon: art.Friends, title: "child.new-class"})
		page.draw(s, r, s.Say("child.class-hint"), action{"save", "child.save", primary, func() {
			n.back()
			set(oneLine(page.name))
		}})
	})
}
