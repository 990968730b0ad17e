package world

import "beaver-gang/ui/internal/art"

// Wall is where a site has a dam across the river. It is not bought: it rises with the journey on from there.
type Wall struct{ Wide, Tall Box }

// WallFrame is the area in which the parts of a wall are given.
var WallFrame = Box{270, 462, 740, 214}

// WallOutline fills the WallFrame with the logs to come.
const WallOutline art.Picture = "dam-outline"

// WallPart is a piece of a wall, which keeps its picture's shape.
type WallPart struct {
	Picture              art.Picture
	Middle, Foot, Height float32
	oldPiece             int // of the first release's dam, that brought it
}

const (
	paleLog art.Picture = "dam-log"
	darkLog art.Picture = "dam-dark-log"

	footings = 3 // are there on the first day, to show what is to be built
)

// wallPlan builds from the bottom up, so that nothing comes before what it rests on.
var wallPlan = []WallPart{
	{darkLog, 580, 646, 52, 1},
	{paleLog, 700, 646, 52, 2},
	{paleLog, 460, 646, 52, 4},
	{darkLog, 820, 646, 52, 5},
	{darkLog, 340, 646, 52, 7},
	{paleLog, 940, 646, 52, 8},
	{paleLog, 640, 607, 52, 10},
	{darkLog, 520, 607, 52, 11},
	{darkLog, 760, 607, 52, 13},
	{paleLog, 400, 607, 52, 14},
	{paleLog, 880, 607, 52, 16},
	{darkLog, 580, 568, 52, 17},
	{paleLog, 700, 568, 52, 19},
	{paleLog, 460, 568, 52, 20},
	{darkLog, 820, 568, 52, 22},
	{darkLog, 340, 568, 52, 23},
	{paleLog, 940, 568, 52, 25},
	{paleLog, 640, 529, 52, 26},
	{darkLog, 520, 529, 52, 28},
	{darkLog, 760, 529, 52, 29},
	{paleLog, 400, 529, 52, 31},
	{paleLog, 880, 529, 52, 32},
	{"dam-post", 344, 652, 190, 34},
	{"dam-post", 936, 652, 190, 35},
	{"dam-waterfall", 640, 676, 196, 36},
	{art.Bunting, 640, 590, 88, 57},
}

// WallAt lists the parts of a site's wall that stand, from the back to the front, and whether that is all of them.
func (r *River) WallAt(site *Site) (parts []WallPart, whole bool) {
	if site.Wall == (Wall{}) {
		return nil, true
	}
	standing := len(wallPlan)
	if r.Furthest() == site {
		_, way := r.Toward()
		standing = footings + int(way*float32(len(wallPlan)-footings))
	}
	for standing < len(wallPlan) && wallPlan[standing].oldPiece <= r.oldPieces {
		standing++
	}
	return wallPlan[:standing:standing], standing == len(wallPlan)
}
