package report

import (
	"hash/fnv"
	"math/rand/v2"
	"strings"
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// framesRung is the least help at which the app shows a child ten frames.
const framesRung tutor.Rung = 2

// exercise is a question on paper, with the counters that this child gets for it.
type exercise struct {
	tutor.Question
	heaps []heap
}

// choosing is a way to choose a child's questions: tutor.Model's Worksheet or FlashCards.
type choosing func(m *tutor.Model, step tutor.Skill, count int, random *rand.Rand) []tutor.Question

// exercises are the same all day for a child who has not played since, so a lost sheet can be printed again.
func (b booklet) exercises(child Child, history tutor.History, choose choosing, count int) []exercise {
	seed := fnv.New64a()
	_, _ = seed.Write([]byte(string(child.ID) + b.export.Now.Format(time.DateOnly))) // into memory
	model := tutor.Assess(history, history.Guide(child.Guidance, b.export.Now))
	var all []exercise
	for _, q := range choose(model, child.Progress.NextStep, count, rand.New(rand.NewPCG(seed.Sum64(), 0))) {
		e := exercise{Question: q}
		if model.Help(q) >= framesRung {
			e.heaps = heapsOf(q)
		}
		all = append(all, e)
	}
	return all
}

// Two terms of an equation are not written as they are.
const (
	gapTerm  = "?"
	dotsTerm = "o" // as many as are to be counted, in a ten frame
)

func termsOf(q tutor.Question) []string {
	if q.Form() == tutor.HowMany {
		return []string{dotsTerm, "=", gapTerm}
	}
	return strings.Fields(strings.ReplaceAll(q.Text(), "-", "−"))
}

// solutionOf is what belongs in the gap.
func solutionOf(q tutor.Question) string {
	if q.Form() == tutor.MoreOrLess {
		return relations[q.Solution()]
	}
	return Answered(q, q.Solution())
}

// lettering is the size of an equation: of its figures in points, and of its gap in millimetres.
type lettering struct {
	size       float64
	gapW, gapH float64
	solved     bool
}

// equation writes a question along the middle of an area. One that is too long shrinks, all but its gap.
func (b booklet) equation(at paper.Rect, q tutor.Question, look lettering) {
	b.AsSums(at, func() { b.terms(at, q, look) })
}

func (b booklet) terms(at paper.Rect, q tutor.Question, look lettering) {
	const space, shrink = 0.09, 0.96 // millimetres between terms, for each point of their size
	terms, style := termsOf(q), paper.Style{Size: look.size, Ink: palette.Bark}.Centred()
	widthOf := func(term string) float64 {
		switch {
		case term == dotsTerm:
			return frameColumns * look.gapH / frameRows
		case term == gapTerm && q.Form() == tutor.MoreOrLess:
			return look.gapH
		case term == gapTerm:
			return look.gapW
		}
		return style.Width(term)
	}
	whole := func() (width float64) {
		for _, term := range terms {
			width += widthOf(term) + space*style.Size
		}
		return width - space*style.Size
	}
	for whole() > at.W && style.Size > look.size/2 {
		style.Size *= shrink
	}
	x := at.X + (at.W-whole())/2
	for _, term := range terms {
		cell := paper.Rect{X: x, Y: at.Y, W: widthOf(term), H: at.H}
		switch term {
		case dotsTerm:
			b.tenFrame(cell.Thinned(look.gapH), counters(solid, q.Solution()))
		case gapTerm:
			b.answerBox(cell.Thinned(look.gapH), q, look)
		default:
			b.Line(cell.Inset(-space*style.Size, 0), b.Facing(term), style)
		}
		x += cell.W + space*style.Size
	}
}

// answerBox is square for a number and round for a sign.
func (b booklet) answerBox(at paper.Rect, q tutor.Question, look lettering) {
	radius, thickness, emphasis := at.H/6, at.H/35, 1.2
	if q.Form() == tutor.MoreOrLess {
		radius, emphasis = at.H/2, 1.6 // the font's signs are smaller than its figures
	}
	b.Outline(at, radius, thickness, palette.DeepPond)
	if look.solved {
		b.Line(at.Inset(thickness, 0), b.Facing(solutionOf(q)), paper.Style{Size: look.size * emphasis, Ink: palette.Night, Bold: true}.Centred())
		return
	}
	// A line to write on, which also keeps the gap in the file's text.
	b.Line(at, "__", paper.Style{Size: look.size * 0.8, Ink: paper.Tint(palette.DeepPond, 0.35)}.Centred())
}
