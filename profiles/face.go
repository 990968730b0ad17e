package profiles

import (
	"math"
	"math/bits"
	"slices"
)

// Face is the picture by which a child finds their profile, from 0 to Faces-1.
type Face int

// Faces is how many faces there are.
const Faces = 36

// FewestFaces is how many must be left in, so that a family's children can still differ.
const FewestFaces = LargestFamily

// FaceSet is some of the faces. It is stored, with bit n for face n.
type FaceSet uint64

// Has reports whether the face is in the set.
func (s FaceSet) Has(face Face) bool { return s>>face&1 == 1 }

// Flip takes a face out of the set, or puts it in.
func (s FaceSet) Flip(face Face) FaceSet { return s ^ 1<<face }

// Len is how many faces are in the set.
func (s FaceSet) Len() int { return bits.OnesCount64(uint64(s)) }

// FaceCounts is how many children of one class have each face.
// A face is free if no other is rarer, so a class of more than 36 shares them evenly.
type FaceCounts [Faces]int

// SharesFacesWith reports whether the child's face counts as taken in a class:
// they are in it, whatever its case, and are not archived.
func (c Child) SharesFacesWith(class string) bool {
	return !c.Archived && fold(c.Class) == fold(class)
}

// CountFaces counts the faces that are taken in a class.
func CountFaces(children []Child, class string) FaceCounts {
	var counts FaceCounts
	for _, child := range children {
		if child.SharesFacesWith(class) {
			counts[child.Face]++
		}
	}
	return counts
}

// Without makes some faces never free: a class that is larger than the rest shares those.
func (c FaceCounts) Without(leftOut FaceSet) FaceCounts {
	const never = math.MaxInt32 / 2 // more than any class, with room to count on
	for face := range Face(Faces) {
		if leftOut.Has(face) {
			c[face] = never
		}
	}
	return c
}

// Free lists the free faces. There is always one.
func (c FaceCounts) Free() []Face {
	var free []Face
	fewest := slices.Min(c[:])
	for face, count := range c {
		if count == fewest {
			free = append(free, Face(face))
		}
	}
	return free
}

// FreeFrom returns the wanted face if it is free, or else the next that is.
func (c FaceCounts) FreeFrom(wanted Face) Face {
	free := c.Free()
	next, _ := slices.BinarySearch(free, wanted)
	return free[next%len(free)]
}
