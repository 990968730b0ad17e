package world

import "beaver-gang/tutor"

// oldPlan is the first release's dam, but for its wall and its beavers: the piece that brought each
// thing, and the spot nearest to where it stood. A door, a wheel or a duckling is part of its thing.
var oldPlan = []struct {
	piece int
	thing tutor.Prize
	spot  int
}{
	{6, "dam-ducks", 5},
	{9, "dam-lodge", 14},
	{15, "dam-frog", 7},
	{21, "dam-boat", 6},
	{24, "dam-sun", 1},
	{27, "dam-mill", 15},
	{40, "dam-woodpile", 22},
	{41, "dam-flag", 20},
	{42, "dam-flowers", 19},
	{43, "dam-swimmer", 8},
	{45, "dam-rainbow", 0},
	{46, "dam-fish", 9},
	{47, "dam-apple-tree", 16},
	{49, "dam-lily", 10},
	{50, "dam-birds", 3},
	{51, "dam-mushrooms", 21},
	{52, "dam-reeds", 12},
	{53, "dam-turtle", 11},
	{54, "dam-balloon", 2},
	{55, "dam-butterfly", 24},
	{56, "dam-tent", 17},
	{60, "dam-trophy", 23},
}

// oldDam is what that many pieces of the first release's dam had built, besides its wall.
func oldDam(pieces int) []Placed {
	var built []Placed
	for _, old := range oldPlan {
		if old.piece <= pieces {
			built = append(built, Placed{catalogue()[old.thing].Thing, old.spot})
		}
	}
	return built
}
