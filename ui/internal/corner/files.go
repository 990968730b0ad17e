package corner

import (
	"io"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// Destination is a place that a grown-up chose for a file. It keeps all that write writes, or
// nothing if write fails, and says where. It is called once, off the screen's goroutine.
type Destination func(write func(io.Writer) error) (where string, err error)

// files moves backups, reports and class lists between the store and the system's pickers.
type files struct {
	nav     *navigator
	records *records
	open    func(got func(name string, file io.ReadCloser, err error))
	save    func(name string, chosen func(to Destination, err error))
	locale  string

	settings *settingsMenu // for the size of paper
}

// read has a file picked, and shows a task while use reads it.
func (f *files) read(title locales.ID, use func(name string, file io.ReadCloser, t *task)) {
	f.open(func(name string, file io.ReadCloser, err error) {
		if err != nil {
			f.nav.fail(err)
			return
		}
		use(name, file, f.records.beginStoppable(title))
	})
}

// write asks where to put a file, and shows a task while content streams into it.
func (f *files) write(name string, content func(io.Writer, *task) error) {
	f.save(name, func(to Destination, err error) {
		if err != nil {
			f.nav.fail(err)
			return
		}
		t := f.records.beginStoppable("files.making")
		fetch(f.records.worker, func() (string, error) {
			return to(func(w io.Writer) error { return content(t.writing(w), t) })
		}, func(where string) {
			f.nav.inform(art.TickGreen, "files.saved", func(*scene.Scene) []string { return []string{tail(where)} })
		})
	})
}

func (f *files) backUp() {
	f.write(report.FileName("", f.records.now(), ".backup"), func(w io.Writer, _ *task) error { return f.records.store.Backup(w) })
}

func (f *files) backUpChild(child profiles.Child) {
	f.write(report.FileName(child.Name, f.records.now(), ".backup"), func(w io.Writer, _ *task) error {
		return f.records.store.BackupChild(w, child.ID)
	})
}
