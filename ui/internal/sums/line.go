package sums

import (
	"math"
	"slices"
	"strconv"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// trail is hops from stone to stone along a number line.
type trail struct {
	start  int
	hops   []int
	hopped float32 // from 0 to the number of hops
	told   bool    // every stone that has been reached shows its number
}

// cue draws the first rung: the way to the answer, without the answer.
func (p page) cue([]scene.Rect) {
	cue := p.f.Question.Strategy()
	hopped := p.f.Question.Drawn * float32(len(cue.Hops))
	p.trail(p.picture.Sized(p.picture.W, 250), trail{cue.Start, cue.Hops, hopped, p.f.Cheer > 0})
}

// workedExample draws each step twice over: as a hop, and as dots going into the frames.
func (p page) workedExample(slots []scene.Rect) {
	q := p.f.Question
	amounts := []int{q.Steps[0].From}
	for _, step := range q.Steps {
		amounts = append(amounts, step.By)
	}
	line := p.picture.Sized(p.picture.W, 250)
	if q.Solution() <= tutor.LargestTotal {
		var below scene.Rect
		line, below = p.picture.CutTop(p.picture.H*0.5, 6)
		p.pile(below, slots, heapsOf(q.Numbers(), amounts, q.Worked+1))
	}
	p.trail(line, trail{amounts[0], amounts[1:], q.Worked, true})
}

func (p page) trail(r scene.Rect, t trail) {
	p.describeTrail(r, t)
	size := min(84, r.H*0.4)
	river, sky := r.CutBottom(size+12, 0)
	stones := t.stones(river, size)
	span := stones[len(stones)-1].Right() - stones[0].X
	p.Box(river.Sized(min(river.W, span+2*size), size*0.8), scene.Round, scene.Alpha(scene.Pond, 0.28))

	rise, label := sky.H*0.5, min(44, sky.H*0.4)
	hopper := stones[0]
	for i, hop := range t.hops {
		flown := min(t.hopped-float32(i), 1)
		if flown <= 0 {
			break
		}
		from, to := stones[i], stones[i+1]
		along := func(part float32) scene.Point {
			swing := float32(1-math.Cos(math.Pi*float64(part))) / 2
			x := from.Centre().X + (to.Centre().X-from.Centre().X)*swing
			if hop == 0 { // a loop back to the same stone
				x -= size * 0.35 * float32(math.Sin(2*math.Pi*float64(part)))
			}
			return scene.Point{X: x, Y: from.Y - rise*scene.Hop(part)}
		}
		const pieces = 18
		for piece := range pieces {
			p.Line(along(flown*float32(piece)/pieces), along(flown*float32(piece+1)/pieces), 5, scene.DeepPond)
		}
		top := along(0.5)
		p.faintly(flown, func() {
			p.numeral("+"+strconv.Itoa(hop), scene.Around(top.X, top.Y-label*0.65, 110, label*1.25), label)
		})
		hopper = scene.Around(along(flown).X, along(flown).Y+size/2, size, size)
	}
	p.numberStones(t, stones)
	p.Picture(art.GuideHappy, hopper.Scale(0.95).Move(size*0.06, -size*0.86))
}

// stones spaces the landings: a longer hop goes further, and a hop of 0 goes nowhere.
func (t trail) stones(river scene.Rect, size float32) []scene.Rect {
	reach := []float32{0}
	for _, hop := range t.hops {
		reach = append(reach, reach[len(reach)-1]+float32(math.Pow(float64(hop), 0.4)))
	}
	whole := reach[len(reach)-1]
	scale := min(150, (river.W-1.6*size)/max(whole, 1))
	stones := make([]scene.Rect, len(reach))
	for i := range stones {
		stones[i] = scene.Around(river.Centre().X+(reach[i]-whole/2)*scale, river.Centre().Y, size, size)
	}
	return stones
}

func (p page) numberStones(t trail, stones []scene.Rect) {
	at := t.start
	for i, stone := range stones {
		if i > 0 {
			if at += t.hops[i-1]; t.hops[i-1] == 0 {
				continue
			}
		}
		last := !slices.ContainsFunc(t.hops[i:], func(hop int) bool { return hop > 0 })
		edge := scene.Timber
		if last {
			edge = scene.Sun
		}
		p.Disc(stone, edge)
		p.Disc(stone.Inset(5), scene.White)
		reached := t.hopped >= float32(i)
		switch {
		case i == 0, reached && (t.told || !last && (at%10 == 0 || t.start == 0)):
			p.numeral(strconv.Itoa(at), stone.Pad(8, 0), stone.H*0.56)
		case last:
			p.Picture(art.Question, stone.Scale(0.6))
		}
	}
}
