package corner

import (
	"beaver-gang/profiles"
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
	var (
		name string
		pad  scene.Letters
	)
	n.visit(func(s *scene.Scene) {
		field, r := n.frame(s, banner{icon: art.Friends, title: "child.new-class"}).CutTop(80, gap)
		s.Field("name", field, &name, profiles.MaxName, s.Say("child.class-hint"))
		line, r := r.CutTop(buttonHeight, gap)
		pad.Draw(s, r, &name, profiles.MaxName)
		actions(s, line, action{"save", "child.save", primary, func() {
			n.back()
			set(oneLine(name))
		}})
		s.Shortcut(scene.KeyEnter)
	})
}
