package tutor

// Difficulties in hundredths. They are set by hand to follow published findings on which sums
// children find hard, and are not fitted to any data; the model's form makes up for a child whom they fit badly.
const (
	oneDigitBase, tenAndSomeBase, twoAndOneBase, twoAndTwoBase = -240, -190, 100, 240

	perUnitOfTotal = 16 // with one-digit numbers, which are counted
	perCountOn     = 10 // for each step from the larger of those
	perOneAdded    = 6  // with larger numbers, where only the ones are counted

	perUnitAfterTen = 2  // the number's name all but says it
	smallerFirst    = 15 // until a child thinks of turning a one-digit sum round

	doubleTen             = 60 // before what a double saves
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
	case big == 10 && small < 10:
		d = tenAndSomeBase + perUnitAfterTen*small
	case big == 10:
		d = doubleTen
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
	if s.A < s.B && small > 0 && big < 10 {
		d += smallerFirst
	}
	if big == small && big > 1 {
		d -= min(perUnitOfDouble*big, mostForDouble)
	}
	return float64(d) / 100
}
