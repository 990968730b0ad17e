package corner

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

func (h *home) drawFiles(s *scene.Scene, r scene.Rect) {
	store, reports := halves(s, r, 0.48)
	column := func(r scene.Rect, title locales.ID, rows []row) (beside scene.Rect) {
		top, r := r.CutTop(buttonHeight, gap)
		r.H = min(r.H, 480)
		words, beside := top.CutLeft(top.W*0.42, gap)
		s.Prose(s.Say(title), words.Pad(8, 0), scene.Style{Size: 28, Bold: true, Colour: scene.DeepPond, Align: scene.Left})
		for i, cell := range r.Grid(1, len(rows), 10) {
			rows[i].draw(s, cell)
		}
		return beside
	}
	column(store, "files.device", append([]row{
		{id: "import", icon: art.Plus, title: "import.title", note: s.Say("import.note"), tap: h.importList},
		{id: "backup", icon: art.Folder, title: "files.backup", note: s.Say("files.backup-note"), tap: h.files.backUp},
	}, h.files.restoreRows(s)...))
	f := h.filter
	choice := column(reports, "files.export", h.files.exportRows(s, f.class, report.Export{Children: h.records.roster.members(f), Period: h.period}))
	classButton(s, "group", choice, f.name(s), h.chooseFilter)
}
