package report

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

const flashColumns, flashRows = 3, 3

var (
	flashFront = lettering{size: 27, gapW: 13, gapH: 13}
	flashBack  = lettering{size: 20, gapW: 13, gapH: 11, solved: true}
)

// flashCards are a page for each child. Each card is folded, so its answer is behind its question
// on any printer, and does not show through.
func (b booklet) flashCards() error {
	return b.export.each(func(child Child, history tutor.History) error {
		b.inLanguageOf(child.Child).flashPage(child, b.exercises(child, history, (*tutor.Model).FlashCards, flashColumns*flashRows))
		return b.Err()
	})
}

func (b booklet) flashPage(child Child, exercises []exercise) {
	const thin = 0.25
	area := b.beginChildsHandout(child.Child)
	b.Bookmark(b.orElse(child.Name, "corner.no-name"))
	task, area := area.CutTop(6, 2)
	b.Line(task, b.Say("print.cut-and-fold"), body.Sized(11))
	for i, card := range area.Grid(flashColumns, flashRows, 0)[:len(exercises)] {
		front, back := card.CutTop(card.H/2, 0)
		b.Outline(card, 0, thin, palette.Bark)
		b.Dashes(thin, palette.Muted, paper.Point{X: back.X, Y: back.Y}, paper.Point{X: back.X + back.W, Y: back.Y})
		b.Picture(art.Face(int(child.Face)), paper.Rect{X: front.X + 2, Y: front.Y + 2, W: 8, H: 8})
		b.equation(front.Inset(3, 0), exercises[i].Question, flashFront)
		b.UpsideDown(back.Centre(), func() { b.flashAnswer(back.Inset(3, 3), exercises[i]) })
	}
}

func (b booklet) flashAnswer(at paper.Rect, e exercise) {
	if len(e.heaps) > 0 {
		var counters paper.Rect
		counters, at = at.CutFoot(at.H*0.45, 1)
		b.heaps(counters, e)
	}
	b.equation(at, e.Question, flashBack)
}
