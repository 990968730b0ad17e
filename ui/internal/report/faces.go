package report

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// faceGrids are columns and rows, from the largest faces to the smallest. The last holds every face that there is.
var faceGrids = [...]struct{ columns, rows int }{{3, 4}, {4, 5}, {5, 6}, {6, 6}}

// faces is a page for each class, or pages that are equally full.
func (b booklet) faces() error {
	done := 0
	for _, class := range byClass(b.export.Children, func(child profiles.Child) profiles.Child { return child }) {
		pages := (len(class) + profiles.Faces - 1) / profiles.Faces
		each := (len(class) + pages - 1) / pages
		for page := range slices.Chunk(class, each) {
			b.facePage(page, each)
			done += len(page)
			if err := b.export.Step.reach(done, len(b.export.Children)); err != nil {
				return err
			}
		}
	}
	return b.Err()
}

func (b booklet) facePage(children []profiles.Child, places int) {
	grid := faceGrids[0]
	for i := 1; grid.columns*grid.rows < places; i++ {
		grid = faceGrids[i]
	}
	var sample string
	allSamples := !slices.ContainsFunc(children, func(child profiles.Child) bool { return !child.Sample })
	if allSamples {
		sample = b.Say("export.samples")
	}
	area := b.beginHandout(art.GuideHappy, b.Say("who.title"), children[0].Class, sample)
	for i, cell := range area.Grid(grid.columns, grid.rows, 2)[:len(children)] {
		b.Outline(cell, 4, 0.3, paper.Tint(palette.Timber, 0.6))
		name, face := cell.Inset(1.5, 1.5).CutFoot(cell.H*0.3, 0)
		if children[i].Sample && !allSamples {
			var mark paper.Rect
			mark, face = face.CutTop(3, 0)
			b.Line(mark, b.Say("corner.sample"), small.In(palette.Berry).Centred())
		}
		b.Picture(art.Face(int(children[i].Face)), face)
		b.nameOrRule(name, children[i].Name, body.Sized(cell.W*0.36).Heavy().Centred())
	}
}
