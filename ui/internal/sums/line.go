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
	start    int
	hops     []int
	hopped   float32 // from 0 to the number of hops
	measures bool    // the answer is how far the hops go
	told     bool    // every stone that has been reached shows its number
}

// cue draws the first rung: the way to the answer, without the answer.
func (p page) cue([]scene.Rect) {
	p.trail(p.picture.Sized(p.picture.W, 250), p.cueTrail())
}

func (p page) cueTrail() trail {
	cue := p.f.Question.Strategy()
	return trail{cue.Start, cue.Hops, p.f.Question.Drawn * float32(len(cue.Hops)), cue.Measures, p.f.Cheer > 0}
}

func (p page) workedTrail() trail {
	q := p.f.Question
	t := trail{start: q.Steps[0].From, hopped: q.Worked, measures: q.Measures, told: true}
	for _, step := range q.Steps {
		t.hops = append(t.hops, step.By)
	}
	return t
}

// hopsAbove draws a worked example's hops. It returns the room below them, and how far they have gone.
func (p page) hopsAbove() (below scene.Rect, gone int) {
	line, below := p.picture.CutTop(min(p.picture.H*0.5, 150), 6)
	t := p.workedTrail()
	p.trail(line, t)
	gone = total(t.hops[:int(t.hopped)])
	return below, max(gone, -gone)
}

// signOf goes by the question and not by the hops, since taking nothing away is no plus.
func (p page) signOf(t trail) string {
	if p.f.Question.Form() == tutor.TakeAway && !t.measures {
		return "−"
	}
	return "+"
}

func total(numbers []int) (sum int) {
	for _, n := range numbers {
		sum += n
	}
	return sum
}

// workedAddition draws each step twice over: as a hop, and as dots going into the frames.
func (p page) workedAddition(slots []scene.Rect) {
	q, t := p.f.Question, p.workedTrail()
	if q.Solution() > tutor.LargestTotal {
		p.trail(p.picture.Sized(p.picture.W, 250), t)
		return
	}
	below, _ := p.hopsAbove()
	p.pile(below, slots, heapsOf(q.Numbers(), append([]int{t.start}, t.hops...), q.Worked+1))
}

func (p page) trail(r scene.Rect, t trail) {
	p.describeTrail(r, t)
	size := min(84, r.H*0.4, r.W/(float32(len(t.hops))*1.12+1.6))
	river, sky := r.CutBottom(size+12, 0)
	stones := t.stones(river, size)
	span := size + 2*max(stones[0].Centre().X-river.Centre().X, river.Centre().X-stones[0].Centre().X)
	p.Box(river.Sized(min(river.W, span+2*size), size*0.8), scene.Round, scene.Alpha(scene.Pond, 0.28))

	rise, label := min(sky.H*0.5, size*1.1), min(44, sky.H*0.4, size*0.6)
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
		if t.showsLengths() {
			p.faintly(flown, func() {
				p.numeral(p.signOf(t)+strconv.Itoa(max(hop, -hop)), scene.Around(top.X, top.Y-label*0.65, 110, label*1.25), label)
			})
		}
		hopper = scene.Around(along(flown).X, along(flown).Y+size/2, size, size)
	}
	p.numberStones(t, stones)
	p.Picture(art.GuideHappy, hopper.Scale(0.95).Move(size*0.06, -size*0.86))
	if t.measures && !t.told {
		mark := scene.Around(river.Centre().X, stones[0].Y-rise-label*0.75, label*1.3, label*1.3)
		if t.showsLengths() { // what is asked is all the lengths together
			first, last := stones[0].Centre().X, stones[len(stones)-1].Centre().X
			p.Outline(scene.At(first-label*0.2, mark.Y+label*0.1, last-first+label*1.2, mark.H), label*0.3, 4, scene.Sun)
			mark = mark.Scale(0.8).Move(last-mark.Centre().X+label*0.4, label*0.1)
		}
		p.Picture(art.Question, mark)
	}
}

// showsLengths reports whether each hop has its number. Where the answer is how far they go, a lone hop's would
// tell it, and hops of one can be counted. Longer ones need theirs, or a child would count those too.
func (t trail) showsLengths() bool {
	return t.told || !t.measures || len(t.hops) > 1 && slices.Max(t.hops) > 1
}

// doubles reports whether the trail is a number taken twice, whose middle stone is no secret.
func (t trail) doubles() bool { return t.start == 0 && len(t.hops) == 2 && !t.measures }

// stones spaces the landings: a longer hop goes further, a hop back goes left, and a hop of 0 goes nowhere.
func (t trail) stones(river scene.Rect, size float32) []scene.Rect {
	reach := []float32{0}
	for _, hop := range t.hops {
		reach = append(reach, reach[len(reach)-1]+float32(math.Copysign(math.Pow(math.Abs(float64(hop)), 0.4), float64(hop))))
	}
	whole := reach[len(reach)-1]
	scale := min(150, (river.W-1.6*size)/max(whole, -whole, 1))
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
		last := !slices.ContainsFunc(t.hops[i:], func(hop int) bool { return hop != 0 })
		edge := scene.Timber
		if last && !t.measures {
			edge = scene.Sun
		}
		p.Disc(stone, p.Edge(edge))
		p.Disc(stone.Scale(0.88), scene.White)
		reached := t.hopped >= float32(i)
		switch {
		case i == 0, last && t.measures, reached && (t.told || !last && (at%10 == 0 || t.doubles())):
			p.numeral(strconv.Itoa(at), stone.Pad(stone.W*0.1, 0), stone.H*0.56)
		case last:
			p.Picture(art.Question, stone.Scale(0.6))
		}
	}
}
