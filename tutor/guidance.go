package tutor

// Guidance is what a grown-up has decided for a child. The zero value leaves all to the tutor.
type Guidance struct {
	Within int       // the largest total to ask, or 0 for no cap
	Focus  Skill     // the skill that practice favours, or ""
	Help   FixedRung // for sums
	Memory FixedRung // for memory hints

	Off       FormSet // forms that are not asked
	NoStories bool
	Check     ID // names the check that was last asked for; see History.CheckIsDue

	Assigned SkillSet // for one day, by History.Guide; it is not stored
}

// FormSet is some forms. Adding is never in one, since the game is scored by it.
type FormSet uint32

// Has reports whether the form is in the set.
func (s FormSet) Has(f Form) bool { return s&f.bit() != 0 }

// With returns the set with or without a form.
func (s FormSet) With(f Form, in bool) FormSet {
	if in {
		return s | f.bit()
	}
	return s &^ f.bit()
}

// Optional reports whether a grown-up can switch the form off.
func (f Form) Optional() bool { return f.bit() != 0 }

func (f Form) bit() FormSet {
	if i := f.place(); i >= 0 && f != Add && f != AddHand {
		return 1 << i
	}
	return 0
}

// Conflicts says why the settings cannot all be followed, if they cannot.
func (g Guidance) Conflicts() []Sentence {
	var conflicts []Sentence
	switch place := g.Focus.place(); {
	case place < 0:
	case g.Focus == WholeHand && g.Help.or(0) > 0:
		conflicts = append(conflicts, Say("conflict.hand-and-help"))
	case g.Focus == WholeHand:
	case len(g.shelves()[place].exercises) > 0:
	case len(Guidance{Off: g.Off}.shelves()[place].exercises) == 0:
		conflicts = append(conflicts, Say("conflict.form-off"))
	default:
		conflicts = append(conflicts, Say("conflict.too-low").With("within", g.Within))
	}
	return conflicts
}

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
