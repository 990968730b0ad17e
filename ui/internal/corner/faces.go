package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func face(child profiles.Child) art.Picture { return art.Face(int(child.Face)) }

// faceCounts is how many of a class have each face, leaving one child aside. No face that is left out is free.
func (r *roster) faceCounts(class string, but profiles.ChildID) profiles.FaceCounts {
	others := slices.DeleteFunc(slices.Clone(r.children), func(child profiles.Child) bool { return child.ID == but })
	return profiles.CountFaces(others, class).Without(r.facesLeftOut)
}

// keepFacesApart gives another face to each edited child who comes into a class, from another
// or from the archive, where theirs is taken. It returns those children.
func (r *roster) keepFacesApart(edited []profiles.Child) (refaced []profiles.Child) {
	classes := map[string]*profiles.FaceCounts{}
	var clashing []*profiles.Child
	for i, child := range edited {
		if child.Archived || r.child(child.ID).SharesFacesWith(child.Class) {
			continue
		}
		if classes[child.Class] == nil {
			counts := r.faceCounts(child.Class, "")
			classes[child.Class] = &counts
		}
		if counts := classes[child.Class]; counts[child.Face] == 0 {
			counts[child.Face]++
		} else {
			clashing = append(clashing, &edited[i])
		}
	}
	for _, child := range clashing { // last, so that they take no face that another newcomer could keep
		counts := classes[child.Class]
		if free := counts.FreeFrom(child.Face); free != child.Face {
			child.Face = free
			refaced = append(refaced, *child)
		}
		counts[child.Face]++
	}
	return refaced
}

func (n *navigator) showNewFaces(children []profiles.Child) {
	var pages pager
	n.show(func(s *scene.Scene) {
		const hintHeight = 70
		l := list{len(children), wideOrTall(s, 3, 2), 76, 10}
		hint, r := n.sheet(s, sheetChrome+hintHeight+gap+l.whole(), s.Say("child.new-faces")).CutTop(hintHeight, gap)
		s.Prose(s.Say("child.new-faces-hint"), hint, body)
		pages.fill(s, r, l, func(i int, r scene.Rect) {
			drawChild(s, card(s, r).Pad(-12, -6), children[i], "")
			s.Describe(r, s.Pair(childName(s, children[i]), s.Animal(int(children[i].Face))))
		})
	})
}

func drawFaces(s *scene.Scene, r scene.Rect, children []profiles.Child) {
	size := min(r.H, 60)
	for i, child := range children[:min(len(children), int(r.W/size))] {
		s.Picture(face(child), scene.At(r.X+size*float32(i), r.Y, size-4, r.H))
	}
}
