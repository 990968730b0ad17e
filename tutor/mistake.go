package tutor

import "slices"

// Mistake is a kind of wrong answer.
type Mistake uint8

// The kinds.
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
	RepeatedANumber   // 4 for 3 + 4
	NumberAfter       // 5 for 3 + 4
	AddedInstead      // 18 for 13 - 5
	WholeForPart      // 10 for 7 + ? = 10
	SmallerFromLarger // 12 for 13 - 5
	CountedTheStart   // 9 for 13 - 5, counting "13, 12, 11, 10, 9"
	EqualsAsAnswer    // 7 for 4 + 3 = 5 + ?
	MoreForLess
	ComparedTheOnes // 19 as more than 21
)

// mistakeKinds is every kind but NoKind, the most telling first.
var mistakeKinds = []Mistake{
	ZeroWipesOut, EqualsAsAnswer, WholeForPart, AddedInstead, SmallerFromLarger, ReversedDigits, DoubleForNearDouble, LostTen,
	OneTooFew, OneTooMany, CountedTheStart, TookAway, CardLeftOut, RepeatedANumber, NumberAfter, ComparedTheOnes, MoreForLess,
}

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
	RepeatedANumber:     {"mistake.repeated", "habit.repeated", "at-home.repeated", "oops.repeated"},
	NumberAfter:         {"mistake.number-after", "habit.number-after", "at-home.within-ten", "oops.number-after"},
	AddedInstead:        {"mistake.added", "habit.added", "at-home.took-away", "oops.added"},
	WholeForPart:        {"mistake.whole", "habit.whole", "at-home.missing-within-ten", "oops.whole"},
	SmallerFromLarger:   {"mistake.smaller-from-larger", "habit.smaller-from-larger", "at-home.taking-within-hundred", "oops.smaller-from-larger"},
	CountedTheStart:     {"mistake.counted-start", "habit.counted-start", "at-home.one-too-few", "oops.one-too-many"},
	EqualsAsAnswer:      {"mistake.equals", "habit.equals", "at-home.equal-sides", "oops.equals"},
	MoreForLess:         {"mistake.more-for-less", "habit.more-for-less", "at-home.comparing", "oops.find-more"},
	ComparedTheOnes:     {"mistake.compared-ones", "habit.compared-ones", "at-home.reversed", "oops.compared-ones"},
}

// Name is the kind's heading, or "" for NoKind.
func (m Mistake) Name() Phrase { return mistakeWords[m].name }

// correction is what to tell the child, unless the question's form has something closer.
func (m Mistake) correction() Sentence { return Say(mistakeWords[m].help) }

// addingSlips are the mistakes that any number of addends can bring.
func addingSlips(addends []int, kind Mistake) []int {
	total := totalOf(addends)
	if kind == ZeroWipesOut && total > 0 && slices.Contains(addends, 0) {
		return []int{0}
	}
	return nearMisses(total, kind)
}

// nearMisses are the mistakes that depend on the solution alone.
func nearMisses(solution int, kind Mistake) []int {
	switch {
	case kind == ReversedDigits && solution > 10 && solution < 100 && solution%10 != 0 && solution%11 != 0:
		return []int{solution%10*10 + solution/10}
	case kind == LostTen && solution > 10:
		return []int{solution - 10}
	case kind == OneTooFew && solution > 0:
		return []int{solution - 1}
	case kind == OneTooMany:
		return []int{solution + 1}
	}
	return nil
}
