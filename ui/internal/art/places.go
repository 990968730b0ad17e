package art

import (
	"iter"
	"slices"
	"strings"
)

// A place is a site on the river, or the map. Its pictures share the first word of their names, and two
// of them are its backdrops, NAME-wide and NAME-tall. There are too many places to hold them all.

// place is empty for a picture that belongs to none, or that a game needs too.
func (p Picture) place() string {
	family, _, _ := strings.Cut(string(p), "-")
	if _, exists := Picture(family + "-tall").size(); !exists || slices.Contains(InPlay(), p) {
		return ""
	}
	return family
}

// IsOfAPlace reports whether the picture is held only while its place is visited.
func (p Picture) IsOfAPlace() bool { return p.place() != "" }

func (p Picture) isBackdrop() bool {
	return (strings.HasSuffix(string(p), "-wide") || strings.HasSuffix(string(p), "-tall")) && p.IsOfAPlace()
}

// Visitor follows a painter from place to place, and lets go of what it leaves behind.
type Visitor struct{ backdrop Picture }

// Sees is told the pictures of each frame. When a new backdrop is among them, the bitmaps of other
// places are let go, unless they are shown, and left tells the painter which of its own to drop. Otherwise it is nil.
func (v *Visitor) Sees(frame iter.Seq[Picture]) (left func(Picture) bool) {
	before := v.backdrop
	for p := range frame {
		if p == v.backdrop || p.isBackdrop() {
			v.backdrop = p
			break
		}
	}
	if v.backdrop == before {
		return nil
	}
	here, shown := v.backdrop.place(), slices.Collect(frame)
	left = func(p Picture) bool {
		place := p.place()
		return place != "" && (place != here || p.isBackdrop()) && !slices.Contains(shown, p)
	}
	pyramids.Range(func(key, _ any) bool {
		if p, _ := key.(Picture); left(p) {
			pyramids.Delete(p)
		}
		return true
	})
	return left
}
