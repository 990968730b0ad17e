package sums

import (
	"slices"
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// moreOrLess is answered by a tap on a side, or on the equals sign. That lies
// below them, since between them it would say that 4 = 7.
var moreOrLess = picture{
	equation: page.threeChoices,
	unaided:  scenes{tutor.Story: page.beaversToChoose},
	help:     rungs{page.howToCompare, page.sidesInFrames, page.sidesInRows},
	worked:   page.workedComparison,
	plain:    true,
	taller:   -44,
}

func (p page) sides() [2][]int {
	left, right := p.f.Question.Sides()
	return [2][]int{left, right}
}

func (p page) threeChoices() (slots []scene.Rect, _ scene.Rect) {
	const between = 96
	q := p.f.Question
	below, row := p.equation.Sized(min(p.equation.W-12, 720), p.equation.H-4).CutBottom(66, 22)
	halves, middle := row.Grid(2, 1, between), below.Sized(190, below.H)
	sides := p.sides()
	first, second := p.Say("label.left"), p.Say("label.right")
	if p.ArabicDigits {
		first, second = second, first
	}
	labels := [...]string{p.Pair(first, plus(sides[0])), p.Say("label.same"), p.Pair(second, plus(sides[1]))}
	for place, r := range [...]scene.Rect{halves[0], middle, halves[1]} {
		tap := adding.Tap{Control: adding.Choice, N: place}
		if slices.Contains(q.Open, place) {
			p.Glow(r, 28)
			if p.on(tap, r, scene.AsButton(labels[place])); r == middle {
				p.Shortcut('=')
			}
		} else {
			p.DescribeAs(TargetOf(tap), r, labels[place])
		}
		p.Box(r, 28, scene.Sand)
		if p.f.Cheer > 0 && q.Choices()[place] == q.Solution() {
			p.Outline(r.Inset(-6), 34, 10, scene.Leaf)
			p.sparkle(r.Fit(1), p.f.Cheer/0.7)
		}
	}
	if p.sign('=', middle.Sized(50, 50)); p.f.Cheer > 0 {
		p.sign(map[int]rune{tutor.FirstIsLess: '<', tutor.BothTheSame: '=', tutor.FirstIsMore: '>'}[q.Solution()], row.Sized(44, 44))
	} else {
		p.Picture(art.Question, p.shaken(row.Sized(60, 60)))
	}
	for i, side := range sides {
		const gap = 40
		w := min(row.H-32, (halves[i].W-gap-24)/2)
		room := halves[i].Move(0, -6)
		if owner, owned := p.owner(i); owned {
			var beaver scene.Rect
			beaver, room = room.Pad(24, 10).CutLeft(room.W/2-24, 0)
			p.Portrait(owner, beaver.Move(0, 6))
		}
		cards := room.Row(len(side), w, w, gap)
		p.signs(cards, "+"[:len(side)-1])
		slots = append(slots, cards...)
	}
	return slots, middle
}

// beaversToChoose lets a child who is asked "which beaver?" tap the one in the picture.
func (p page) beaversToChoose() {
	p.storyOfTwo()
	for i, half := range p.picture.Grid(2, 1, 24) {
		if choice, open := p.Find(TargetOf(adding.Tap{Control: adding.Choice, N: 2 * i})); open {
			p.OnTap(scene.Nth("beaver", i), half, choice.Meaning, choice.Tap)
			p.Ranked(scene.Unscanned)
		}
	}
}

// moreOrLessSign stands in for the keypad, and says without words which is wanted: the long log or the short one.
// They lie one above the other, so as to point at neither side.
func (p page) moreOrLessSign() {
	r := p.keypad.Sized(380, 330)
	p.Panel(r, corner, scene.Paper)
	caption, logs := r.Inset(24).CutBottom(76, 8)
	word, wanted := p.Say("ask.word-more"), 0
	if p.f.Question.AsksForLess() {
		word, wanted = p.Say("ask.word-less"), 1
	}
	for i, row := range logs.Grid(1, 2, 14) {
		tick, track := row.CutRight(76, 6)
		bar, colour := scene.At(track.X+14, track.Y+18, (track.W-14)*[...]float32{1, 0.25}[i], track.H-36), scene.Sand
		if i == wanted {
			colour = scene.Timber
			p.Picture(art.TickGreen, scene.At(bar.Right()+8, tick.Y, tick.W, tick.H))
		}
		p.Box(bar, 14, colour)
	}
	p.Prose(word, caption, scene.Strong(56, scene.Bark))
}

// howToCompare is the cue, which marks neither side: the counting order, tens before ones, or each side's sum.
func (p page) howToCompare([]scene.Rect) {
	q := p.f.Question
	if len(q.Numbers()) == 2 && q.Largest() <= 10 {
		p.countingOrder()
		return
	}
	for i, half := range p.picture.Grid(2, 1, 60) {
		if side := p.sides()[i]; len(q.Numbers()) == 2 {
			p.tensAndOnes(half, side[0])
		} else {
			p.sideTotal(half, side)
		}
	}
}

// countingOrder is the numbers to ten as a staircase.
func (p page) countingOrder() {
	r := p.picture.Sized(660, min(p.picture.H-16, 260))
	p.Describe(r, p.Say("label.path"))
	for i, column := range r.Grid(10, 1, 6) {
		stone, tower := column.CutBottom(column.W, 6)
		step, _ := tower.CutBottom(tower.H*float32(i+1)/10*scene.Ease(3*p.f.Question.Drawn), 0)
		p.Box(step, 9, scene.Timber)
		p.stone(stone, strconv.Itoa(i+1))
	}
}

func (p page) stone(r scene.Rect, text string) {
	p.Disc(r, scene.Timber)
	p.Disc(r.Scale(0.88), scene.White)
	p.numeral(text, r.Pad(r.W*0.1, 0), r.H*0.56)
}

// tensAndOnes parts a number's digits, with the tens in gold under a rod.
func (p page) tensAndOnes(r scene.Rect, n int) {
	p.Describe(r, p.Say("label.tens-ones", locales.Number("tens", n/10), locales.Number("ones", n%10)))
	for i, column := range r.Row(2, 110, min(r.H-20, 250), 10) {
		digit, sign := column.Inset(8).CutBottom(100, 4)
		if i == 0 {
			p.Box(column, 22, scene.Sun)
			p.Box(sign.Sized(18, sign.H), 6, scene.Timber)
			p.numeral(strconv.Itoa(n/10), digit, 80)
		} else {
			p.Box(column, 22, scene.Sand)
			p.Box(scene.Around(sign.Centre().X, sign.Bottom()-9, 18, 18), 6, scene.Timber)
			p.numeral(strconv.Itoa(n%10), digit, 56)
		}
	}
}

// sideTotal gathers a side's cards into one stone, which is left to the child if it takes adding.
func (p page) sideTotal(r scene.Rect, side []int) {
	stone, text := r.Sized(120, 120), "?"
	if len(side) == 1 {
		text = strconv.Itoa(side[0])
	}
	for _, card := range r.Row(len(side), 100, r.H, 40) {
		p.Line(scene.Point{X: card.Centre().X, Y: r.Y + 6}, stone.Centre(), 6, scene.DeepPond)
	}
	p.stone(stone, text)
	p.Describe(stone, plus(side)+" = "+text)
}

// sideUnits are each side's dots, in the colours of its cards.
func (p page) sideUnits(slots []scene.Rect) (units [2][]unit) {
	p.underline(slots)
	ink := 0
	for i, side := range p.sides() {
		for _, n := range side {
			units[i] = append(units[i], some(n, unit{ink: ink})...)
			ink++
		}
	}
	return units
}

func (p page) sidesInFrames(slots []scene.Rect) { p.sideBySide(p.picture, p.sideUnits(slots)) }

func (p page) sideBySide(r scene.Rect, sides [2][]unit) {
	inRods := p.f.Question.Largest() > countable
	for i, half := range r.Grid(2, 1, 30) {
		p.Describe(half, p.Pair(p.Say("guide.frames"), plus(p.sides()[i])))
		if inRods {
			half = half.Sized(half.W, min(half.H, 150)) // so that nine rods leave room for the ones
		} else {
			half = half.Sized(min(290, 1.2*half.H), half.H) // so that one frame is no larger than two
		}
		p.units(p.holders(half, len(sides[i]), inRods), sides[i], 0)
	}
}

func (p page) sidesInRows(slots []scene.Rect) {
	sides := p.sideUnits(slots)
	p.linedUp(p.picture, sides[0], sides[1], 0)
}

func (p page) workedComparison(slots []scene.Rect) {
	sides := p.sideUnits(slots)
	below, _ := p.hopsAbove()
	if p.f.Question.Largest() > countable {
		p.sideBySide(below, sides)
	} else {
		p.linedUp(below, sides[0], sides[1], 0)
	}
}
