package beaver

import "beaver-gang/rules"

// Hard forgets nothing.
type Hard struct{ Seen }

// NewHard returns the strongest beaver.
func NewHard(rules.Seat) *Hard { return &Hard{} }

// Choose knocks sooner than the baseline.
func (h *Hard) Choose(view rules.View) rules.Move {
	return habit{knockAt: 12, patience: 12}.choose(view, &h.Seen)
}
