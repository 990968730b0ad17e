package report

import (
	"io"
	"slices"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report/internal/paper"
	"beaver-gang/ui/internal/scene"
)

// The printed part of an A4 page, in millimetres.
const (
	left   = 14.0
	width  = paper.Width - 2*left
	top    = 13.0
	bottom = 277.0
	gap    = 4.0
)

var (
	body    = paper.Style{Size: 9.5, Ink: scene.Bark}
	small   = paper.Style{Size: 7.5, Ink: scene.Muted}
	heading = paper.Style{Size: 11.5, Ink: scene.DeepPond, Bold: true}

	// The states differ in lightness too, for a printer with one colour.
	stateLooks = [...]paper.Look{
		tutor.NotMet:   {Fill: paper.Tint(scene.Sand, 0.3), Ink: scene.Muted},
		tutor.Learning: {Fill: paper.Tint(scene.Sun, 0.65), Ink: scene.Bark},
		tutor.Secure:   {Fill: scene.DeepLeaf, Ink: scene.White},
	}
)

// booklet is a PDF in the making.
type booklet struct {
	wording
	*paper.Pad
	export Export
}

// writePDF puts each class's pages before those of its children.
func (e Export) writePDF(w io.Writer) error {
	all, err := LoadClass(e.Store, e.Children, e.Period, e.Now, e.Step)
	if err != nil {
		return err
	}
	b := booklet{wording{e.Words}, paper.New(appName, string(e.Words.Tag()), e.Now), e}
	if len(all.Children) == 0 {
		b.classPages(all)
	}
	for rest := all.Children; len(rest) > 0; {
		size := slices.IndexFunc(rest, func(c Child) bool { return c.Class != rest[0].Class })
		if size < 0 {
			size = len(rest)
		}
		if !e.NoClassPage {
			b.classPages(classOf(rest[:size]))
		}
		for i := range size {
			b.childPage(&rest[i])
		}
		rest = rest[size:]
	}
	return b.Finish(w)
}

// beginPage draws the banner and the foot, and returns where the rest begins.
func (b booklet) beginPage(picture art.Picture, title, subtitle, sample string, height float64) float64 {
	b.NewPage()
	b.Box(paper.Rect{X: left, Y: top, W: width, H: height}, 5, scene.Paper)
	side := height - 5
	b.Picture(picture, paper.Rect{X: left + 4, Y: top + 2.5, W: side, H: side})
	b.Picture(art.Logo, paper.Rect{X: left + width - side*4/3 - 3, Y: top + 2.5, W: side * 4 / 3, H: side})
	text := paper.Rect{X: left + side + 8, Y: top + height/2 - 10, W: width - side*7/3 - 14, H: 13}
	b.Name(text, title, paper.Style{Size: 21, Ink: scene.Bark, Bold: true})
	b.Line(text.Below(-0.5, 6), subtitle, body.In(scene.Muted))
	if sample != "" {
		b.Line(paper.Rect{X: left, Y: top - 6, W: width, H: 5}, sample, body.In(scene.Berry).Heavy().Centred())
	}
	b.Line(paper.Rect{X: left, Y: bottom + 3, W: width - 22, H: 4}, b.Say("export.secure-means"), small)
	b.Line(paper.Rect{X: left + width - 20, Y: bottom + 3, W: 20, H: 4}, appName, small.Heavy().Right())
	return top + height + gap
}

// stateKey explains the three colours along a line.
func (b booklet) stateKey(at paper.Rect, label func(tutor.State) string) {
	for i, cell := range at.Columns(1, 1, 1, 1) {
		state := tutor.Secure - tutor.State(i)
		swatch, text := cell.Split(4.2)
		b.Box(paper.Rect{X: swatch.X, Y: swatch.Middle() - 1.6, W: 3.2, H: 3.2}, 0.8, stateLooks[state].Fill)
		b.Line(text, label(state), small.In(scene.Bark))
	}
}
