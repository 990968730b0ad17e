package tutor

// Guidance is what a grown-up has decided for a child. The zero value leaves all to the tutor.
type Guidance struct {
	Within int       // the largest total to ask, or 0 for no cap
	Focus  Skill     // the skill that practice favours, or ""
	Help   FixedRung // for sums
	Memory FixedRung // for memory hints
}

// Skill names one step of learning to add. Its values are stored.
type Skill string

// FixedRung is a rung that stays, whatever the answers show.
type FixedRung struct {
	Fixed bool
	Rung  Rung
}

// or returns the fixed rung, or else the one that the child has earned.
func (f FixedRung) or(earned Rung) Rung {
	if f.Fixed {
		return f.Rung
	}
	return earned
}
