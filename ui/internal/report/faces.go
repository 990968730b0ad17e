package report

import (
	"slices"

	"beaver-gang/ui/internal/art"
)

func (b booklet) faces() error {
	for page := range slices.Chunk(b.export.Children, 30) {
		b.NewPage()
		cells := b.Page().Inset(pageMargin, pageMargin).Grid(5, 6, gap)
		for i, child := range page {
			name, face := cells[i].CutFoot(10, 1)
			b.Picture(art.Face(int(child.Face)), face)
			b.Name(name, child.Name, body.Sized(14).Centred())
		}
	}
	return b.Err()
}
