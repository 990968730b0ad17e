package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// child is what the tutor knows about one child at the table.
type child struct {
	memory   *tutor.Memory
	model    *tutor.Model
	guidance tutor.Guidance
	recalls  []tutor.Recall
	rung     tutor.Rung // of the memory hints, for this round

	asked  bool          // by the tutor, in this round
	hidden rules.Place   // the mark that the tutor hid, to ask about next turn
	fair   []rules.Place // unshown since the previous turn, so that recalling them counts
}

func newChild(past tutor.History, guidance tutor.Guidance) *child {
	return &child{
		memory: tutor.NewMemory(), model: tutor.Assess(past, guidance),
		guidance: guidance, recalls: slices.Clone(past.Recalls),
	}
}

func (c *child) witness(event rules.Event) {
	c.memory.Witness(event)
	switch e := event.(type) {
	case rules.Dealt:
		c.rung, c.asked = tutor.MemoryRung(c.recalls, c.guidance), false
		c.hidden, c.fair = rules.Place{}, nil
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
	c.fair = slices.DeleteFunc(c.fair, func(p rules.Place) bool { return p == place })
	if c.hidden == place {
		c.hidden = rules.Place{}
	}
}
