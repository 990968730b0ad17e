package profiles

import "testing"

func TestFaceIsFreeIfNoOtherInTheClassIsRarer(t *testing.T) {
	children := []Child{{Class: "1a", Face: 2, Archived: true}, {Class: "1b", Face: 5}}
	for face := range Face(Faces) {
		if face != 2 && face != 5 {
			children = append(children, Child{Class: "1A", Face: face})
		}
	}
	counts := CountFaces(children, "1a")
	same(t, "free", counts.Free(), []Face{2, 5})
	same(t, "from 2, 3 and 6", []Face{counts.FreeFrom(2), counts.FreeFrom(3), counts.FreeFrom(6)}, []Face{2, 5, 2})

	counts[2], counts[5] = 2, 1
	same(t, "free in a class of 37", len(counts.Free()), Faces-1)
	same(t, "from the one that two have", counts.FreeFrom(2), 3)
}
