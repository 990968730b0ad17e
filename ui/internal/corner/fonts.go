package corner

import (
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/text"
)

// unwritable is the children whose name or class has a letter that no font has.
func unwritable(children []profiles.Child) (found []profiles.Child) {
	for _, child := range children {
		if len(text.MissingFrom(child.Name, child.Class).Names) > 0 {
			found = append(found, child)
		}
	}
	return found
}

// warnOfFonts takes a strip off the top of r if a name cannot be written, and returns the rest. A tap on it says whose.
func (n *navigator) warnOfFonts(s *scene.Scene, r scene.Rect, children []profiles.Child) scene.Rect {
	if children = unwritable(children); len(children) == 0 {
		return r
	}
	strip, rest := r.CutTop(buttonHeight, gap)
	s.Box(strip, radius, scene.Sun)
	icon, words := strip.Pad(16, 4).CutLeft(44, gap)
	s.Picture(art.Warning, icon)
	warning := s.Say("font.missing", locales.Text("fonts", joined(missingFrom(children).Fonts()...)))
	s.Text(warning, words, scene.Style{Size: 24, Align: scene.Left})
	s.OnTap("fonts", strip, scene.AsButton(warning), func() { n.showUnwritable(children) })
	return rest
}

func missingFrom(children []profiles.Child) text.Missing {
	var names []string
	for _, child := range children {
		names = append(names, child.Name, child.Class)
	}
	return text.MissingFrom(names...)
}

// showUnwritable gives each child's face and script, since their name shows as boxes here too.
func (n *navigator) showUnwritable(children []profiles.Child) {
	var pages pager
	n.show(func(s *scene.Scene) {
		const adviceHeight = 150
		l, missing := list{len(children), wideOrTall(s, 2, 1), 72, 10}, missingFrom(children)
		advice, r := n.sheet(s, sheetChrome+adviceHeight+gap+l.whole(), s.Say("font.title")).CutTop(adviceHeight, gap)
		fonts, packages := locales.Text("fonts", joined(missing.Fonts()...)), locales.Text("packages", strings.Join(missing.Packages(), " "))
		s.Prose(s.Say("font.install", fonts, packages), advice, body)
		pages.fill(s, r, l, func(i int, r scene.Rect) {
			note := joined(append([]string{children[i].Class}, missingFrom(children[i:i+1]).Scripts...)...)
			card(s, r)
			if children[i].ID == "" { // a row of a class list, which has no face yet
				drawNamed(s, r.Pad(18, 4), children[i].Name, body, note)
			} else {
				drawChild(s, r.Pad(18, 4), children[i], note)
			}
			s.Describe(r, joined(children[i].Name, note))
		})
	})
}
