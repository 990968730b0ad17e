package corner

import (
	"io"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// exportRows offer each format of one report. The subject goes into the file's name.
func (f *files) exportRows(s *scene.Scene, subject string, export report.Export) []row {
	as := func(format report.Format, forParents bool) func() {
		return func() {
			if len(export.Children) == 0 {
				f.nav.inform(art.GuideThinking, "files.export", func(s *scene.Scene) []string { return []string{s.Say("corner.nobody")} })
				return
			}
			export.Store, export.Words, export.Locale, export.Now = f.records.store, s.Words, f.locale, f.records.now()
			export.Paper = f.paper()
			export.ForParents = forParents
			name := subject
			if forParents && !export.NoClassPage { // or it would replace the class's report of the same day
				name = s.Say("files.parents") + " " + subject
			}
			f.write(report.FileName(name, export.Now, string(format)), func(w io.Writer, t *task) error {
				export.Step = t.step
				return export.Write(w, format)
			})
		}
	}
	rows := []row{{id: "parents", icon: art.Home, title: "files.parents", note: s.Say("files.parents-note"), tap: as(report.PDF, true)}}
	if !export.NoClassPage {
		rows = append(rows, row{id: "pdf", icon: art.File, title: "files.pdf", note: s.Say("files.pdf-note"), tap: as(report.PDF, false)})
	}
	return append(rows,
		row{id: "xlsx", icon: art.Chart, title: "files.xlsx", note: s.Say("files.xlsx-note"), tap: as(report.XLSX, false)},
		row{id: "csv", icon: art.Book, title: "files.csv", note: s.Say("files.csv-note"), tap: as(report.CSV, false)},
	)
}

func (f *files) chooseExport(child profiles.Child, period tutor.Period) {
	f.nav.show(func(s *scene.Scene) {
		rows := f.exportRows(s, child.Name, report.Export{Children: []profiles.Child{child}, Period: period, NoClassPage: true})
		for i, cell := range f.nav.sheet(s, 480, s.Say("files.export")).Grid(1, len(rows), 10) {
			rows[i].draw(s, cell)
		}
	})
}
