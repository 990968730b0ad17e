package tutor

import "slices"

// Mistake is a kind of wrong answer.
type Mistake uint8

// The kinds, the most telling first.
const (
	NoKind Mistake = iota // right, or wrong in no known way
	ZeroWipesOut
	ReversedDigits
	DoubleForNearDouble
	LostTen
	OneTooFew
	OneTooMany
	TookAway
	CardLeftOut
)

// mistakeWords holds each kind's heading, its sentence and activity for a grown-up, and its help for the child.
var mistakeWords = [...]struct{ name, told, home, help Phrase }{
	NoKind:              {help: "oops.again"},
	ZeroWipesOut:        {"mistake.zero", "habit.zero", "at-home.zero", "oops.zero"},
	ReversedDigits:      {"mistake.reversed", "habit.reversed", "at-home.reversed", "oops.reversed"},
	DoubleForNearDouble: {"mistake.near-double", "habit.near-double", "at-home.near-doubles", "oops.near-double"},
	LostTen:             {"mistake.lost-ten", "habit.lost-ten", "at-home.two-and-one-carry", "oops.lost-ten"},
	OneTooFew:           {"mistake.one-too-few", "habit.one-too-few", "at-home.one-too-few", "oops.one-too-few"},
	OneTooMany:          {"mistake.one-too-many", "habit.one-too-many", "at-home.one-too-many", "oops.one-too-many"},
	TookAway:            {"mistake.took-away", "habit.took-away", "at-home.took-away", "oops.took-away"},
	CardLeftOut:         {"mistake.left-out", "habit.left-out", "at-home.whole-hand", "oops.left-out"},
}

// Name is the kind's heading, or "" for NoKind.
func (m Mistake) Name() Phrase { return mistakeWords[m].name }

// Diagnose names the kind of a wrong answer.
func Diagnose(addends []int, typed int) Mistake {
	for kind := ZeroWipesOut; kind <= CardLeftOut; kind++ {
		if typed != totalOf(addends) && slices.Contains(kind.answers(addends), typed) {
			return kind
		}
	}
	return NoKind
}

// Help is what to tell a child who has just made this mistake in these addends.
func (m Mistake) Help(addends []int) Saying {
	saying := Saying{Phrase: mistakeWords[m].help}
	sum, two := pair(addends)
	big, small := sum.sorted()
	switch {
	case m == OneTooFew && two && small > 1 && small < 10:
		saying = Saying{Phrase: "oops.count-after", A: big, B: big + 1}
	case m == DoubleForNearDouble:
		saying.A, saying.B = big, small
	case m == LostTen && (!two || !sum.carries()):
		saying.Phrase = "oops.count-tens"
	}
	return saying
}

// answers lists what a child with this mistake would type; nothing, if it cannot arise here.
func (m Mistake) answers(addends []int) []int {
	total := totalOf(addends)
	sum, two := pair(addends)
	big, small := sum.sorted()
	switch {
	case total == 0 && m != OneTooMany:
		return nil
	case m == ZeroWipesOut && slices.Contains(addends, 0):
		return []int{0}
	case m == ReversedDigits && total > 10 && total < 100 && total%10 != 0 && total%11 != 0:
		return []int{total%10*10 + total/10}
	case m == DoubleForNearDouble && two && big-small == 1 && small >= 3 && big <= 10:
		return []int{2 * small, 2 * big}
	case m == LostTen && total > 10:
		return []int{total - 10}
	case m == OneTooFew:
		return []int{total - 1}
	case m == OneTooMany:
		return []int{total + 1}
	case m == TookAway && two && small > 0:
		return []int{big - small}
	case m == CardLeftOut && !two:
		short := make([]int, len(addends))
		for i, card := range addends {
			short[i] = total - card
		}
		return short
	}
	return nil
}
