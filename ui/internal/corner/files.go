package corner

import (
	"bytes"
	"io"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

func (c *Corner) drawFiles(s *scene.Scene, r scene.Rect) {
	store, reports := halves(s, r, 0.48)
	column := func(r scene.Rect, title locales.ID, rows []row) (beside scene.Rect) {
		top, r := r.CutTop(touch, gap)
		r.H = min(r.H, 480)
		words, beside := top.CutLeft(top.W*0.42, gap)
		s.Prose(s.Say(title), words.Pad(8, 0), scene.Style{Size: 28, Bold: true, Colour: scene.DeepPond, Align: scene.Left})
		for i, cell := range r.Grid(1, len(rows), 10) {
			rows[i].draw(s, cell)
		}
		return beside
	}
	column(store, "files.device", []row{
		{id: "import", icon: art.Plus, title: "import.title", note: s.Say("import.note"), tap: c.importList},
		{id: "backup", icon: art.Folder, title: "files.backup", note: s.Say("files.backup-note"), tap: c.backUp},
		{id: "restore", icon: art.Replay, title: "files.restore", note: s.Say("files.restore-note"), tap: c.restore},
	})
	g := c.home.group
	choice := column(reports, "files.export", c.exportRows(s, g.class, report.Export{Children: c.roster.members(g)}))
	picker(s, "group", choice, g.name(s), c.chooseGroup)
}

// openFile has a file picked, and shows a task while use reads it.
func (c *Corner) openFile(title locales.ID, use func(name string, file io.ReadCloser, t *task)) {
	c.host.OpenFile(func(name string, file io.ReadCloser, err error) {
		if err != nil {
			c.fail(err)
			return
		}
		use(name, file, c.begin(title))
	})
}

// saveFile makes a file in full before it asks where to put it, so a failure leaves nothing behind.
func (c *Corner) saveFile(name string, write func(io.Writer) error) {
	fetch(c, func() ([]byte, error) {
		var content bytes.Buffer
		err := write(&content)
		return content.Bytes(), err
	}, func(content []byte) {
		c.host.SaveFile(name, content, func(where string, err error) {
			if err != nil {
				c.fail(err)
				return
			}
			c.inform(art.TickGreen, "files.saved", func(*scene.Scene) []string { return []string{tail(where)} })
		})
	})
}

func (c *Corner) backUp() {
	c.begin("files.making")
	c.saveFile(report.FileName("", c.host.Now(), ".backup"), c.host.Store.Backup)
}

func (c *Corner) restore() {
	c.openFile("files.restoring", func(_ string, file io.ReadCloser, t *task) {
		var restored profiles.Restored
		c.change(func() (err error) {
			defer file.Close()
			restored, err = c.host.Store.Restore(t.follow(file))
			return err
		}, func() {
			c.inform(art.GuideCheering, "files.restored", func(s *scene.Scene) []string {
				lines := []string{
					s.Say("files.restored-children", locales.Number("children", restored.Children), locales.Number("added", restored.Added)),
					s.Say("files.restored-answers", locales.Number("answers", restored.Answers)),
				}
				if len(restored.Archived) > 0 {
					lines = append(lines, counted(s, "files.restored-archived", len(restored.Archived)), someNames(s, restored.Archived, 5))
				}
				return lines
			})
		})
	})
}
