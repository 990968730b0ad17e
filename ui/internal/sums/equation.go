package sums

import (
	"slices"
	"strconv"
	"strings"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

// sumSigns are the signs of so many parts and their total.
func sumSigns(parts int) string { return strings.Repeat("+", parts-1) + "=" }

// write lays the question's numbers out with signs between them. The answer stands in their gap, or else last.
func (p page) write(signs string) (slots []scene.Rect, answer scene.Rect) {
	terms := p.f.Question.Numbers()
	if !slices.Contains(terms, tutor.Gap) {
		terms = append(slices.Clip(terms), tutor.Gap)
	}
	gap := slices.Index(terms, tutor.Gap)
	places := p.terms(len(terms), gap)
	p.faintly(1-p.merged(), func() { p.signs(places, signs) })

	var words []string
	for i, term := range terms {
		if i > 0 {
			words = append(words, string([]rune(signs)[i-1]))
		}
		if i == gap {
			words = append(words, p.answerWords())
		} else {
			words = append(words, strconv.Itoa(term))
		}
	}
	p.Describe(p.equation, strings.Join(words, " "))
	answer = places[gap]
	return slices.Delete(places, gap, gap+1), answer
}

// signs draws a sign between each place and the next.
func (p page) signs(places []scene.Rect, signs string) {
	for i, sign := range []rune(signs) {
		left, right := places[i], places[i+1]
		size := min(40, (right.X-left.Right())*0.6)
		p.sign(sign, scene.Around((left.Right()+right.X)/2, left.Centre().Y, size, size))
	}
}

// sign draws one of + − = < >.
func (p page) sign(sign rune, r scene.Rect) {
	bar := r.Sized(r.W, r.W*0.22)
	switch sign {
	case '=':
		p.Box(bar.Move(0, -bar.H), scene.Round, scene.Bark)
		p.Box(bar.Move(0, bar.H), scene.Round, scene.Bark)
	case '<', '>':
		tip, mouth := r.X, r.Right()
		if sign == '>' {
			tip, mouth = mouth, tip
		}
		for _, y := range []float32{r.Y, r.Bottom()} {
			p.Line(scene.Point{X: tip, Y: r.Centre().Y}, scene.Point{X: mouth, Y: y}, bar.H, scene.Bark)
		}
	case '+':
		p.Box(bar.Sized(bar.H, bar.W), scene.Round, scene.Bark)
		fallthrough
	default:
		p.Box(bar, scene.Round, scene.Bark)
	}
}
