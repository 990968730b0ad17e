package sums

import (
	"math"
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// progress shows how far a run or the check has come.
func (p page) progress(r scene.Rect) {
	if p.f.Sums == 0 {
		return
	}
	solved := p.Pair(p.Say("label.solved"), p.Say("corner.out-of", locales.Number("right", p.f.Solved), locales.Number("of", p.f.Sums)))
	if p.f.MayPass {
		p.Describe(r, solved)
		p.stones(r)
		return
	}
	dots, wood := r.CutBottom(12, 2)
	p.Describe(dots, solved)
	p.Describe(wood, p.Pair(p.Say("earned.logs"), strconv.Itoa(p.f.Worked/tutor.QuestionsToLog)))
	for i, place := range dots.Grid(p.f.Sums, 1, 6) {
		colour := scene.Sand
		if i < p.f.Solved || i == p.f.Solved && p.f.Cheer > 0 {
			colour = scene.Leaf
		}
		p.Box(place, scene.Round, colour)
	}
	p.wood(wood)
}

// stones is the check, where nothing is earned: the guide crosses them to get home.
func (p page) stones(r scene.Rect) {
	size := r.W / float32(p.f.Sums)
	for i, place := range r.Row(p.f.Sums, size, size, 0) {
		switch {
		case i == p.f.Solved:
			p.Disc(place.Scale(0.9), scene.Sun)
			p.Picture(art.GuideHappy, place.Sized(52, 52).Move(2, -32))
		case i < p.f.Solved:
			p.Disc(place.Scale(0.75), scene.Pond)
		default:
			if p.Disc(place.Scale(0.75), scene.Sand); i == p.f.Sums-1 {
				p.Picture(art.Home, place.Sized(44, 44).Move(4, -32))
			}
		}
	}
}

// fallsAt is the part of a cheer for which the beaver gnaws before the tree shows it.
const fallsAt = 0.35

// wood is a tree for each log of the run. One question gnaws it half through, and the next fells it.
func (p page) wood(r scene.Rect) {
	worked, gnawing := p.f.Worked, p.f.Gnawing && p.f.Cheer < fallsAt
	if gnawing {
		worked--
	}
	var shake, landed float32 = 0, 1
	if gnawing {
		shake = 4 * float32(math.Sin(8*math.Pi*float64(p.f.Cheer/fallsAt)))
	} else if p.f.Gnawing {
		landed = min((p.f.Cheer-fallsAt)/0.3, 1)
	}
	places := r.Grid(p.f.Sums/tutor.QuestionsToLog, 1, 0)
	for i, place := range places {
		tree := place.Move(place.W*0.12, 0)
		switch bites := worked - i*tutor.QuestionsToLog; {
		case bites == tutor.QuestionsToLog && landed < 1:
			p.Faded(art.GnawedTree, tree.Move(16*landed, 10*landed), landed)
			p.Picture(art.Log, place.Scale(0.9*scene.Ease(2*landed)).Move(0, 14-50*scene.Hop(landed)))
		case bites >= tutor.QuestionsToLog:
			p.Picture(art.Log, place.Scale(0.9).Move(0, 14))
		case bites > 0:
			p.Picture(art.GnawedTree, tree.Move(shake, 0))
		case bites == 0:
			p.Picture(art.Tree, tree.Move(shake, 0))
		default:
			p.Faded(art.Tree, tree, 0.45)
		}
	}
	if at := worked / tutor.QuestionsToLog; at < len(places) {
		place := places[at]
		if worked%tutor.QuestionsToLog == 0 && at > 0 {
			place = places[at-1].Toward(place, scene.Ease(landed))
		}
		beaver := scene.At(place.Centre().X-50, place.Bottom()-56, 58, 58)
		p.Picture(art.GuideHappy, beaver.Move(shake+4, 0))
		if gnawing {
			p.chips(scene.Point{X: beaver.Right() + 4, Y: beaver.Centre().Y}, p.f.Cheer/fallsAt)
		}
	}
}

// chips fly from the beaver's teeth as progress goes from 0 to 1.
func (p page) chips(from scene.Point, progress float32) {
	for i, way := range []float32{-34, 22, 44, -16} {
		p.Box(scene.Around(from.X+way*progress, from.Y-float32(20+8*i)*scene.Hop(progress), 11, 6), 3, scene.Amber)
	}
}
