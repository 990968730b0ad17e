package corner

import (
	"strings"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// drawOverview is what a parent reads first: how things stand in words, and under that the period's figures.
func drawOverview(s *scene.Scene, r scene.Rect, progress *tutor.Progress) {
	figures, r := r.CutBottom(wideOrTall[float32](s, 146, 290), gap)
	drawNotes(s, r, report.Notes(s.Words, progress))
	drawFigures(s, card(s, figures).Pad(0, -6), progress)
}

// drawNotes sets the four texts at one size.
func drawNotes(s *scene.Scene, r scene.Rect, notes [4]report.Note) {
	const titleHeight, leastSize = 38, 18
	cells, style := r.Grid(wideOrTall(s, 2, 1), wideOrTall(s, 2, 4), gap), body
	style.Top = true
	for i, note := range notes {
		cells[i] = card(s, cells[i]).Pad(0, -4)
		for style.Size > leastSize && style.Height(strings.Join(note.Sentences, " "), cells[i].W) > cells[i].H-titleHeight {
			style.Size--
		}
	}
	for i, note := range notes {
		top, words := cells[i].CutTop(titleHeight, 0)
		icon, title := top.CutLeft(titleHeight, 10)
		s.Picture(note.Icon, icon)
		s.Prose(note.Title, title, heading)
		s.Prose(strings.Join(note.Sentences, " "), words, style)
	}
}

func drawFigures(s *scene.Scene, r scene.Rect, progress *tutor.Progress) {
	top, r := r.CutTop(wideOrTall[float32](s, 34, 60), 4)
	dates, remark := top.CutLeft(top.W*0.38, gap)
	if s.Tall() {
		dates, remark = top.CutTop(34, 0)
	}
	s.Prose(report.Dates(s.Words, progress), dates, heading)
	s.Prose(s.Say("export.adapts"), remark, scene.Style{Size: 19, Colour: scene.Muted, Align: scene.Left})
	figures := report.Figures(s.Words, progress)
	for i, cell := range r.Grid(wideOrTall(s, 6, 3), wideOrTall(s, 1, 2), wideOrTall[float32](s, 4, 16)) {
		s.Describe(cell, s.Pair(figures[i].Label, joined(figures[i].Value, figures[i].Basis)))
		name, rest := cell.CutTop(26, 0)
		basis, value := rest.CutBottom(24, 0)
		s.Text(figures[i].Label, name, scene.Style{Size: 20})
		s.Text(figures[i].Value, value, scene.Strong(34, scene.DeepPond))
		s.Text(figures[i].Basis, basis, small)
	}
}
