package corner

import (
	"io"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// printRow leads to the printing page for some children. The subject goes into the file's name.
func (f *files) printRow(s *scene.Scene, subject string, children []profiles.Child) row {
	return row{id: "print", icon: art.File, title: "print.title", note: s.Say("print.note"), tap: func() { f.openPrinting(subject, children) }}
}

func (f *files) openPrinting(subject string, children []profiles.Child) {
	var pages pager
	f.nav.visit(func(s *scene.Scene) {
		r := f.nav.frame(s, banner{icon: art.File, title: "print.title", subtitle: subject})
		var rows []row
		for _, handout := range report.Handouts() {
			rows = append(rows, row{id: scene.TargetID(handout.Name), icon: handout.Icon, title: handout.Title, note: s.Say(handout.Note), tap: func() {
				export := report.Export{Store: f.records.store, Children: children, Words: s.Words, Locale: f.locale, Now: f.records.now()}
				f.write(report.FileName(subject+" "+handout.Name, export.Now, string(report.PDF)), func(w io.Writer, t *task) error {
					export.Step = t.step
					return export.Print(w, handout)
				})
			}})
		}
		pages.menu(s, r, 110, rows)
	})
}
