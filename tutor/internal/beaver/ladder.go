package beaver

import "beaver-gang/rules"

// The ladder of strengths runs from 0, which is a match for a child who taps anything, up to Hard.
const (
	EasyStrength   = 4
	MediumStrength = 7
	Strengths      = 10
)

// natures are the ladder's steps below Hard, about evenly spaced. The weak ones knock soon, which leaves more to luck.
// The figures put Easy at about one win in ten against Steady, and Medium at about one in three.
var natures = [Strengths - 1]nature{
	{forgetOwn: 1, forgetOthers: 1, dream: 1, doze: 0.95, boldest: habit{15, 4}, shyest: habit{2, 6}},
	{forgetOwn: 0.9, forgetOthers: 1, dream: 0.95, doze: 0.8, boldest: habit{15, 4}, shyest: habit{2, 7}},
	{forgetOwn: 0.8, forgetOthers: 1, dream: 0.9, doze: 0.55, boldest: habit{15, 5}, shyest: habit{2, 9}},
	{forgetOwn: 0.65, forgetOthers: 0.9, dream: 0.8, doze: 0.3, boldest: habit{15, 6}, shyest: habit{2, 12}},
	EasyStrength: {forgetOwn: 0.5, forgetOthers: 0.9, dream: 0.6, boldest: habit{15, 8}, shyest: habit{2, 15}},
	{forgetOwn: 0.35, forgetOthers: 0.7, dream: 0.4, boldest: habit{14, 8}, shyest: habit{4, 14}},
	{forgetOwn: 0.23, forgetOthers: 0.5, dream: 0.2, boldest: habit{14, 9}, shyest: habit{6, 13}},
	MediumStrength: {forgetOwn: 0.12, forgetOthers: 0.3, dream: 0.05, boldest: habit{13, 9}, shyest: habit{8, 12}},
	{boldest: habit{12, 10}, shyest: habit{9, 12}},
}

// Player is any of the computer's players.
type Player interface {
	Witness(event rules.Event)
	Choose(view rules.View) rules.Move
}

// OfStrength returns the beaver on a step of the ladder.
func OfStrength(strength int, seat rules.Seat, seed uint64) Player {
	if strength >= len(natures) {
		return newHard(seat)
	}
	return &forgetful{seat: seat, dice: newDice(seat, seed), nature: natures[strength]}
}
