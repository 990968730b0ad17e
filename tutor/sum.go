package tutor

// LargestTotal is the most that any sum put to a child comes to.
const LargestTotal = 100

// Sum is two numbers to add, in the order shown.
type Sum struct{ A, B int }

// Total is the right answer.
func (s Sum) Total() int { return s.A + s.B }

// Skill is the one skill that the sum exercises, either way round.
func (s Sum) Skill() Skill {
	big, small := s.sorted()
	switch {
	case big == small && big >= 3 && big <= 10:
		return Doubles
	case small >= 10:
		return TwoAndTwo
	case big == 10:
		return TenAndSome
	case big > 10 && s.carries():
		return TwoAndOneCarry
	case big > 10:
		return TwoAndOne
	case s.Total() == 10:
		return PairsToTen
	case s.Total() > 10 && big-small == 1:
		return NearDoubles
	case s.Total() > 10:
		return AcrossTen
	case small <= 2:
		return AddingFew
	}
	return WithinTen
}

func (s Sum) sorted() (big, small int) { return max(s.A, s.B), min(s.A, s.B) }

func (s Sum) largerFirst() Sum { return Sum{max(s.A, s.B), min(s.A, s.B)} }

// say gives a phrase the sum's numbers, in the order shown.
func (s Sum) say(phrase Phrase) Sentence { return Say(phrase).With("first", s.A).With("second", s.B) }

func (s Sum) isPairToTen() bool { return s.Total() == 10 && s.A > 0 && s.B > 0 }

func (s Sum) isDouble() bool { return s.A == s.B && s.A > 0 }

func (s Sum) carries() bool { return s.A%10+s.B%10 >= 10 }

// onGrid reports whether the sum is one of the hundred from 0 + 0 to 9 + 9.
func (s Sum) onGrid() bool { return s.A >= 0 && s.A < 10 && s.B >= 0 && s.B < 10 }

// Sums lists every sum that practice can ask, both ways round.
func Sums() []Sum {
	var sums []Sum
	for a := range LargestTotal {
		for b := 0; b < LargestTotal && a+b <= LargestTotal; b++ {
			sums = append(sums, Sum{a, b})
		}
	}
	return sums
}

func totalOf(addends []int) (total int) {
	for _, addend := range addends {
		total += addend
	}
	return total
}
