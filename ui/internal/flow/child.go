package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
)

// child is what the tutor knows about one child at the table.
type child struct {
	memory   *tutor.Memory
	model    *tutor.Model
	guidance tutor.Guidance
	recalls  []tutor.Recall
	rung     tutor.Rung // of the memory hints, for this round

	learnt []tutor.LessonID // finished before this game
	earned Earned
	effort *adding.Effort

	asked  bool        // the tutor has picked its card for this round
	hidden rules.Place // unshown since the child's previous turn, so that recalling it counts

	guide                 tutor.Closeness
	knowsCoach, knowsHint bool // has tapped its button in this game
}

func newChild(past tutor.History, guidance tutor.Guidance) *child {
	return &child{
		learnt: past.Learnt(), effort: &adding.Effort{},
		memory: tutor.NewMemory(), model: tutor.Assess(past, guidance),
		guidance: guidance, recalls: slices.Clone(past.Recalls), guide: tutor.GuideFor(past.Results),
	}
}

func (c *child) witness(event rules.Event) {
	c.memory.Witness(event)
	switch e := event.(type) {
	case rules.Dealt:
		c.rung, c.asked = tutor.MemoryRung(c.recalls, c.guidance), false
		c.hidden = rules.Place{}
	case rules.Looked:
		c.spoil(e.Place)
	case rules.Replaced:
		c.spoil(e.Place)
	case rules.Swapped:
		c.spoil(e.A)
		c.spoil(e.B)
	}
}

// spoil notes that a card was shown or moved, so that asking about it would prove nothing.
func (c *child) spoil(place rules.Place) {
	if c.hidden == place {
		c.hidden = rules.Place{}
	}
}
