package tutor

import (
	"cmp"
	"math"
	"slices"
)

// Habit is a kind of mistake that has recurred too often to be chance.
type Habit struct {
	Mistake Mistake
	Times   int
	Of      int // wrong answers in which it could have been made
}

// sentence tells a grown-up about the habit.
func (h Habit) sentence() Sentence {
	return Say(mistakeWords[h.Mistake].told).With("times", h.Times).With("of", h.Of)
}

// When a kind of mistake counts as a habit. Tuned on simulated children, so that one who only slips is seldom given one.
const (
	slipChance   = 0.25 // how often an ordinary slip lands on any one near miss
	shortChance  = 0.45 // but on one too few, or on counting the start
	guessChance  = 0.7  // on the other side, where there are only three answers
	fewToMany    = 3    // how much commoner real children's one too few is than one too many
	fewestTimes  = 4
	leastShare   = 0.5 // of the wrong answers in which it could have been made
	beyondLuck   = 3.4 // standard deviations; many kinds are tested on every page
	oneSidedLead = 8   // how far the misses on one side must pass what those on the other explain
	mostlyOneOff = 0.7
)

// habitCount holds, for each kind, how many wrong answers fitted it and how many would by luck.
type habitCount [len(mistakeWords)]struct {
	fits           Tally
	luck, variance float64
}

func (c *habitCount) note(a Try) {
	if a.Right() {
		return
	}
	question := a.Question
	for _, kind := range mistakeKinds {
		answers := question.slips(kind)
		// 0 for 1 + 0 may be a plain slip, so it says nothing about zero.
		if len(answers) == 0 || kind == ZeroWipesOut && question.Solution() == 1 {
			continue
		}
		fits := slices.Contains(answers, a.Typed)
		// Where the ones make no ten, another slip is no sign that the child remembers to carry.
		if sum, single := question.Fact(); kind == LostTen && single && !sum.carries() && !fits {
			continue
		}
		luck := luckOf(kind, len(answers))
		c[kind].fits.add(fits)
		c[kind].luck += luck
		c[kind].variance += luck * (1 - luck)
	}
}

func luckOf(kind Mistake, answers int) float64 {
	switch kind {
	case OneTooFew, CountedTheStart:
		return shortChance
	case MoreForLess, ComparedTheOnes:
		return guessChance
	default:
		return slipChance * float64(min(answers, 2))
	}
}

func (c *habitCount) recurs(kind Mistake) bool {
	count := c[kind]
	// Slips fall on both sides of the total, though mostly below; a habit falls on one.
	few, many := c[OneTooFew].fits.Right, c[OneTooMany].fits.Right
	if kind == OneTooFew && few < 2*fewToMany*many+oneSidedLead || kind == OneTooMany && many < few+oneSidedLead {
		return false
	}
	noAccident := float64(count.fits.Right)-count.luck >= beyondLuck*math.Sqrt(count.variance)
	return count.fits.Right >= fewestTimes && count.fits.share() >= leastShare && noAccident
}

func (c *habitCount) recurring() []Habit {
	var habits []Habit
	for _, kind := range mistakeKinds {
		// A child who is one off everywhere is one off on near doubles too.
		explained := kind == DoubleForNearDouble && c.oneOffElsewhere()
		if c.recurs(kind) && !explained {
			habits = append(habits, Habit{kind, c[kind].fits.Right, c[kind].fits.Of})
		}
	}
	if len(habits) > 1 && c.recurs(DoubleForNearDouble) && !c.oneOffElsewhere() {
		habits = slices.DeleteFunc(habits, func(h Habit) bool { return h.Mistake == OneTooFew || h.Mistake == OneTooMany })
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.Times, a.Times) })
	return habits
}

// oneOffElsewhere reports whether most wrong answers are one off, leaving near doubles aside.
func (c *habitCount) oneOffElsewhere() bool {
	near := c[DoubleForNearDouble].fits
	others := Tally{
		Right: c[OneTooFew].fits.Right + c[OneTooMany].fits.Right - near.Right,
		Of:    c[OneTooMany].fits.Of - near.Of,
	}
	return others.Right >= fewestTimes && others.share() > mostlyOneOff
}
