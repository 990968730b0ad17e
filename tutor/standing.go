package tutor

import "math"

// Standing is how a child does on the one scale that all children share, for comparing a class.
type Standing struct {
	Level   float64 // the rating that best explains the last latelyDays of answers
	Answers int     // that it rests on
	// Stalled is for how many weeks the level has not risen, despite practice; 0 if it has, or if that cannot be told.
	Stalled int
}

// Tuned on simulated classes, to find those who stand still and spare those who are merely slow.
const (
	spellsCompared  = 4
	fewestSpells    = 3    // over a shorter time, slow growth is lost in the noise
	enoughPractice  = 150  // answers in each spell: about two sittings a week
	leastGain       = 0.12 // of level in a spell: about a third of the usual
	enoughToCompare = 40   // answers
)

// spell is the answers of latelyDays.
type spell struct {
	hardness []float64
	right    int
}

func (s *spell) note(try Try) {
	s.hardness = append(s.hardness, try.hardness())
	if try.Right() {
		s.right++
	}
}

// level is the rating at which a child would get just this many right.
func (s *spell) level() float64 {
	const lowest, highest, halvings = -8.0, 10.0, 14
	right := math.Max(0.5, math.Min(float64(s.right), float64(len(s.hardness))-0.5)) // all or none would have no level
	low, high := lowest, highest
	for range halvings {
		middle, expected := (low+high)/2, 0.0
		for _, hardness := range s.hardness {
			expected += chance(middle - hardness)
		}
		if expected < right {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}

func (c *course) standing() Standing {
	now := &c.spells[0]
	if len(now.hardness) == 0 {
		return Standing{}
	}
	s, practised := Standing{Level: now.level(), Answers: len(now.hardness)}, 0
	for practised < len(c.spells) && len(c.spells[practised].hardness) >= enoughPractice {
		practised++
	}
	// Under a cap or fixed help the child is not free to move on, and at the top there is nowhere to go.
	g := c.model.guidance
	free := g.Within == 0 && !g.Help.Fixed && c.model.skills[TwoAndTwo.place()].state() != Secure
	if back := practised - 1; free && practised >= fewestSpells && s.Level-c.spells[back].level() < leastGain*float64(back) {
		s.Stalled = back * latelyDays / 7
	}
	return s
}
