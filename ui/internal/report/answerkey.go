package report

import (
	"slices"
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

const keyColumns, keyRows = 3, 3

var forMarking = lettering{size: 10, gapW: 7.5, gapH: 6.2, solved: true}

// answerKey has a small copy of each sheet with its answers, so a teacher marks by place and reads no question numbers.
func (b booklet) answerKey(sheets []worksheet) {
	for _, class := range byClass(sheets, func(sheet worksheet) profiles.Child { return sheet.child }) {
		for page := range slices.Chunk(class, keyColumns*keyRows) {
			area := b.beginHandout(art.TickGreen, b.Say("print.key"), page[0].child.Class, "")
			if &page[0] == &class[0] {
				b.Bookmark(strings.TrimSpace(b.Say("print.key") + " " + page[0].child.Class))
			}
			for i, cell := range area.Grid(keyColumns, keyRows, 2)[:len(page)] {
				b.keyTo(cell, page[i])
			}
		}
	}
}

func (b booklet) keyTo(at paper.Rect, sheet worksheet) {
	b.Outline(at, 3, 0.3, palette.Timber)
	head, at := at.Inset(1.5, 1.5).CutTop(10, 1)
	face, name := head.Split(head.H + 1)
	b.Picture(art.Face(int(sheet.child.Face)), face)
	if sheet.child.Sample {
		var mark paper.Rect
		mark, name = name.CutFoot(3, 0)
		b.Line(mark, b.Say("corner.sample"), small.In(palette.Berry))
	}
	b.Name(name, b.orElse(sheet.child.Name, "corner.no-name"), body.Sized(11).Heavy())
	cells := at.Grid(sheetColumns, len(sheet.rows), 0)
	for i, e := range slices.Concat(sheet.rows...) {
		if i/sheetColumns%2 == 0 {
			b.Box(cells[i].Inset(0.4, 0.2), 1, paper.Tint(palette.Sand, 0.4))
		}
		b.equation(cells[i].Inset(1, 0), e.Question, forMarking)
	}
}
