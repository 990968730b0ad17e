package report

import (
	"io"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// The printed part of an A4 page. Here and in the pages' layouts, lengths are in millimetres and sizes of text in points.
const (
	left   = 14.0
	width  = 182.0
	top    = 13.0
	bottom = 277.0
	gap    = 4.0
)

var (
	body    = paper.Style{Size: 9.5, Ink: palette.Bark}
	small   = paper.Style{Size: 7.5, Ink: palette.Muted}
	heading = paper.Style{Size: 11.5, Ink: palette.DeepPond, Bold: true}

	// The states differ in lightness too, for a printer with one colour.
	stateLooks = [...]paper.Look{
		tutor.NotMet:   {Fill: paper.Tint(palette.Sand, 0.3), Ink: palette.Muted},
		tutor.Learning: {Fill: paper.Tint(palette.Sun, 0.65), Ink: palette.Bark},
		tutor.Secure:   {Fill: palette.DeepLeaf, Ink: palette.White},
	}
)

// writePDF holds the progress of one class at a time.
func (e Export) writePDF(w io.Writer) error {
	b := e.booklet(w)
	b.LayOutAs(paper.A4)
	var class []Child
	err := e.each(func(child Child, _ tutor.History) error {
		if len(class) > 0 && class[0].Class != child.Class {
			b.addClass(class)
			class = nil
		}
		class = append(class, child)
		return b.Err()
	})
	if err != nil {
		return err
	}
	b.addClass(class)
	return b.Finish()
}

// addClass puts a class's pages before those of its children. A file with nobody still has a page.
func (b booklet) addClass(children []Child) {
	if !b.export.NoClassPage || len(children) == 0 {
		b.classPages(classOf(children))
	}
	for i := 0; i < len(children) && b.Err() == nil; i++ {
		b.childPage(&children[i])
	}
}

// beginPage draws the banner and the foot, and returns where the rest begins.
func (b booklet) beginPage(picture art.Picture, title, subtitle, sample string) float64 {
	const height = 22.0
	b.NewPage()
	b.Box(paper.Rect{X: left, Y: top, W: width, H: height}, 5, palette.Paper)
	const logoAspect = 4.0 / 3
	side := height - 5
	b.Picture(picture, paper.Rect{X: left + 4, Y: top + 2.5, W: side, H: side})
	b.Picture(art.Logo, paper.Rect{X: left + width - side*logoAspect - 3, Y: top + 2.5, W: side * logoAspect, H: side})
	words := paper.Rect{X: left + side + 8, Y: top + height/2 - 10, W: width - side*(1+logoAspect) - 14, H: 13}
	if style := (paper.Style{Size: 21, Ink: palette.Bark, Bold: true}); b.export.ForParents {
		b.nameOrRule(words, title, style)
	} else {
		b.Name(words, title, style)
	}
	b.Line(words.Below(-0.5, 6), subtitle, body.In(palette.Muted))
	if sample != "" {
		b.Line(paper.Rect{X: left, Y: top - 6, W: width, H: 5}, sample, sampleMark)
	}
	b.Line(paper.Rect{X: left, Y: bottom + 3, W: width - 22, H: 4}, b.Say("export.secure-means"), small)
	b.Line(paper.Rect{X: left + width - 20, Y: bottom + 3, W: 20, H: 4}, appName, small.Heavy().Right())
	return top + height + gap
}

// stateKey explains the three colours along a line.
func (b booklet) stateKey(at paper.Rect, label func(tutor.State) string) {
	for i, cell := range at.Columns(1, 1, 1, 1.25) {
		state := tutor.Secure - tutor.State(i)
		swatch, words := cell.Split(3.4)
		b.Box(paper.Rect{X: swatch.X, Y: swatch.Middle() - 1.3, W: 2.6, H: 2.6}, 0.8, stateLooks[state].Fill)
		b.Line(words, label(state), small.Sized(7).In(palette.Bark))
	}
}
