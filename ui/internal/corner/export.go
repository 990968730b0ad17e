package corner

import (
	"io"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// exportRows offer each format of one report. The subject goes into the file's name.
func (c *Corner) exportRows(s *scene.Scene, subject string, export report.Export) []row {
	as := func(format report.Format) func() {
		return func() {
			if len(export.Children) == 0 {
				c.inform(art.GuideThinking, "files.export", func(s *scene.Scene) []string { return []string{s.Say("corner.nobody")} })
				return
			}
			export.Store, export.Words, export.Period, export.Now = c.host.Store, s.Words, c.period, c.host.Now()
			task := c.begin("files.making")
			task.stoppable, export.Step = true, task.step
			c.saveFile(report.FileName(subject, export.Now, string(format)), func(w io.Writer) error { return export.Write(w, format) })
		}
	}
	return []row{
		{id: "pdf", icon: art.File, title: "files.pdf", note: s.Say("files.pdf-note"), tap: as(report.PDF)},
		{id: "xlsx", icon: art.Chart, title: "files.xlsx", note: s.Say("files.xlsx-note"), tap: as(report.XLSX)},
		{id: "csv", icon: art.Book, title: "files.csv", note: s.Say("files.csv-note"), tap: as(report.CSV)},
	}
}

func (c *Corner) chooseExport(child profiles.Child) {
	c.show(func(s *scene.Scene) {
		rows := c.exportRows(s, child.Name, report.Export{Children: []profiles.Child{child}, NoClassPage: true})
		for i, cell := range c.sheet(s, 480, s.Say("files.export")).Grid(1, len(rows), 10) {
			rows[i].draw(s, cell)
		}
	})
}
