package tutor

// Difficulties in hundredths. They are a judgement, not fitted to real children: they follow the
// order in which sums are usually learnt, and the model's form makes up for a child whom they fit badly.
const (
	oneDigitBase, tenAndSomeBase, twoAndOneBase, twoAndTwoBase = -240, -10, 100, 240

	perUnitOfTotal = 16 // with one-digit numbers, which are counted
	perCountOn     = 10 // for each step from the larger of those
	perOneAdded    = 6  // with larger numbers, where only the ones are counted

	crossingTen           = 80
	addingZero, addingOne = -60, -30
	// Doubles are known by heart, which saves more the larger they are.
	perUnitOfDouble, mostForDouble = 15, 90
)

// Difficulty is fixed, and on the scale of the ratings: a child whose rating
// equals it is right half the time without help.
func (s Sum) Difficulty() float64 {
	big, small := s.sorted()
	var d int
	switch {
	case small >= 10 && big > 10:
		d = twoAndTwoBase + s.Total() + perOneAdded*min(big%10, small%10)
	case big > 10:
		d = twoAndOneBase + s.Total() + perOneAdded*small
	case big == 10:
		d = tenAndSomeBase + perOneAdded*small
	default:
		d = oneDigitBase + perUnitOfTotal*s.Total() + perCountOn*small
	}
	switch {
	case s.carries() && s.Total() > 10:
		d += crossingTen
	case small == 0:
		d += addingZero
	case small == 1:
		d += addingOne
	}
	if big == small && big > 1 {
		d -= min(perUnitOfDouble*big, mostForDouble)
	}
	return float64(d) / 100
}
