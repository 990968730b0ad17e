// Package reading puts a scene in the order in which a screen reader goes through it.
package reading

import (
	"strconv"

	"beaver-gang/ui/internal/scene"
)

// Key names an item from frame to frame, so that a reader keeps their place. No two in a scene are the same.
type Key string

// Item is a target, or a description, which has no Role.
type Item struct {
	Key Key
	ID  scene.TargetID // of a description, only if it is a target at other times
	scene.Rect
	scene.Meaning
	Glows, Pointed bool
	Hint           string // words the glow or the paw
}

// Order lists a scene's targets, with its descriptions among them.
func Order(s *scene.Scene) []Item {
	items := make([]Item, 0, len(s.Targets)+len(s.Descriptions))
	targetsRead := 0
	readTargets := func(upTo int) {
		for ; targetsRead < min(upTo, len(s.Targets)); targetsRead++ {
			t := s.Targets[targetsRead]
			items = append(items, Item{ID: t.ID, Rect: t.Rect, Meaning: t.Meaning, Glows: t.Glows, Pointed: t.ID == s.Pointed, Hint: hint(s, t)})
		}
	}
	for _, d := range s.Descriptions {
		readTargets(d.After)
		items = append(items, Item{ID: d.ID, Rect: d.Rect, Meaning: scene.Meaning{Label: d.Label}})
	}
	readTargets(len(s.Targets))

	seen := make(map[scene.TargetID]int, len(items))
	for i, item := range items {
		items[i].Key = Key(string(item.ID) + "#" + strconv.Itoa(seen[item.ID]))
		seen[item.ID]++
	}
	return items
}

// hint leaves out a keypad's glow, which would be said twelve times.
func hint(s *scene.Scene, t scene.Target) string {
	switch {
	case t.ID == s.Pointed:
		return s.Say("label.pointed")
	case t.Glows && t.Role != scene.KeyRole:
		return s.Say("label.glows")
	}
	return ""
}
