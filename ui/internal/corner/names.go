package corner

import (
	"cmp"
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

func childName(s *scene.Scene, child profiles.Child) string {
	return cmp.Or(child.Name, s.Say("corner.no-name"))
}

// childLabel tells nameless children apart by their animals.
func childLabel(s *scene.Scene, child profiles.Child) string {
	return s.Called(scene.Player{Name: child.Name, Face: face(child)})
}

// someNames lists the first few children, with each name on one line.
func someNames(s *scene.Scene, children []profiles.Child, most int) string {
	var names []string
	for _, child := range children[:min(len(children), most)] {
		names = append(names, unbroken(childName(s, child)))
	}
	if len(children) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

func className(s *scene.Scene, class string) string { return cmp.Or(class, s.Say("corner.no-class")) }

// aboutChild is the line under a child's name. What must not be cut off comes first.
func aboutChild(s *scene.Scene, child profiles.Child) string {
	var parts []string
	if child.Sample {
		parts = append(parts, s.Say("corner.sample"))
	}
	if child.Archived {
		parts = append(parts, s.Say("corner.archived"))
	}
	return joined(append(parts, child.Class)...)
}

// drawChild is a child's face, name and a line about them.
func drawChild(s *scene.Scene, r scene.Rect, child profiles.Child, about string) {
	picture, words := r.CutLeft(min(r.H, 72), 10)
	s.Picture(face(child), picture)
	style := label
	if words.W < 240 {
		style = narrowLabel
	}
	drawNamed(s, words, childName(s, child), style, about)
}

// drawNamed is something that a user typed, over a line about it if there is one.
func drawNamed(s *scene.Scene, r scene.Rect, name string, style scene.Style, about string) {
	if about != "" {
		var under scene.Rect
		under, r = r.Sized(r.W, 58).CutBottom(25, 0)
		s.Name(about, under, scene.Style{Size: 20, Align: scene.Left, Colour: scene.Muted})
	}
	s.Name(name, r, style)
}

func childOption(s *scene.Scene, nth int, child profiles.Child, pick func()) option {
	return option{id: scene.Nth("option", nth), icon: face(child), text: childName(s, child), note: aboutChild(s, child), typed: true, pick: pick}
}
