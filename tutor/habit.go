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

// Saying tells a grown-up about the habit.
func (h Habit) Saying() Saying {
	return Saying{Phrase: mistakeWords[h.Mistake].told, A: h.Times, B: h.Of}
}

// habitCount holds, for each kind, how many wrong answers fitted it and how many would by luck.
type habitCount [len(mistakeWords)]struct {
	fits           Tally
	luck, variance float64
}

func (c *habitCount) note(a Answer) {
	if a.Right() {
		return
	}
	for kind := ZeroWipesOut; kind <= CardLeftOut; kind++ {
		answers := kind.answers(a.Addends)
		// 0 for 1 + 0 may be a plain slip, so it says nothing about zero.
		if len(answers) == 0 || kind == ZeroWipesOut && totalOf(a.Addends) == 1 {
			continue
		}
		// An ordinary slip lands on any one near miss about a quarter of the time.
		luck := 0.25 * float64(min(len(answers), 2))
		c[kind].fits.add(slices.Contains(answers, a.Typed))
		c[kind].luck += luck
		c[kind].variance += luck * (1 - luck)
	}
}

func (c *habitCount) recurs(kind Mistake) bool {
	count := c[kind]
	// Slips fall on both sides of the total; a habit falls on one.
	few, many := c[OneTooFew].fits.Right, c[OneTooMany].fits.Right
	if kind == OneTooFew && few < 2*many+8 || kind == OneTooMany && many < 2*few+8 {
		return false
	}
	beyondLuck := float64(count.fits.Right)-count.luck >= 3.4*math.Sqrt(count.variance)
	return count.fits.Right >= 4 && count.fits.share() >= 0.5 && beyondLuck
}

func (c *habitCount) recurring() []Habit {
	var habits []Habit
	for kind := ZeroWipesOut; kind <= CardLeftOut; kind++ {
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
	return others.Right >= 4 && others.share() > 0.7
}
