package corner

import (
	"io"
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (f *files) restoreRows(s *scene.Scene) []row {
	rows := []row{{id: "restore", icon: art.Replay, title: "files.restore", note: s.Say("files.restore-note"), tap: f.restore}}
	if f.records.canUndo {
		rows = append(rows, row{id: "undo-restore", icon: art.Back, title: "restore.undo", note: s.Say("restore.undo-note"), tap: f.askToUndo})
	}
	return rows
}

// restore reads a backup twice: for the preview, and then to merge it.
func (f *files) restore() {
	f.read("files.restoring", func(name string, picked io.ReadCloser, t *task) {
		file := &rereadable{file: picked}
		fetch(f.records.worker, func() (profiles.Restored, error) {
			preview, err := f.records.store.PreviewRestore(file.first(t))
			if err != nil {
				_ = picked.Close()
			}
			return preview, err
		}, func(preview profiles.Restored) { f.previewRestore(name, file, preview) })
	})
}

func (f *files) previewRestore(name string, file *rereadable, preview profiles.Restored) {
	page := &doublesPage{nav: f.nav, banner: banner{icon: art.Replay, title: "files.restore", subtitle: name}, doubles: preview.Doubles}
	page.words = func(s *scene.Scene) []string {
		expected := preview
		expected.Added -= len(page.ticked())
		lines := brought(s, expected)
		if len(preview.Archived) > 0 {
			lines = append(lines, counted(s, "restore.will-archive", len(preview.Archived)))
		}
		lines = append(lines, altered(s, preview)...)
		if file.tooLong {
			lines = append(lines, s.Say("restore.pick-again"))
		}
		if preview.Final {
			return append(lines, s.Say("restore.final"))
		}
		return append(lines, s.Say("restore.can-undo"))
	}
	page.confirm = func(s *scene.Scene, ticked int) string {
		if ticked == 0 {
			return s.Say("restore.go")
		}
		return counted(s, "restore.and-join", ticked)
	}
	page.confirmed = func(ticked []profiles.Double) {
		if file.tooLong {
			f.read("files.restoring", func(_ string, again io.ReadCloser, t *task) { f.merge(t.reading(again), again, ticked) })
		} else {
			f.merge(file.again(f.records.beginStoppable("files.restoring")), file.file, ticked)
		}
	}
	f.nav.visit(page.draw)
}

// brought is one line where there is room for it.
func brought(s *scene.Scene, restored profiles.Restored) []string {
	children := s.Say("files.restored-children", locales.Number("children", restored.Children), locales.Number("added", restored.Added))
	answers := s.Say("files.restored-answers", locales.Number("answers", restored.Answers))
	if s.Tall() {
		return []string{children, answers}
	}
	return []string{children + " " + answers}
}

// mostRestoredNames is how many children a restore names on a line.
const mostRestoredNames = 5

func altered(s *scene.Scene, restored profiles.Restored) []string {
	if len(restored.Altered) == 0 {
		return nil
	}
	return []string{s.Say("restore.altered"), someNames(s, restored.Altered, mostRestoredNames)}
}

// merge leaves the file open if it fails or is cancelled, since the page offers to try again.
func (f *files) merge(backup io.Reader, file io.Closer, ticked []profiles.Double) {
	var restored profiles.Restored
	f.records.change(func() (err error) {
		restored, err = f.records.store.RestoreAndJoin(backup, func(d profiles.Double) bool {
			return slices.ContainsFunc(ticked, func(t profiles.Double) bool { return t.Keep.ID == d.Keep.ID && t.Other.ID == d.Other.ID })
		})
		if err == nil {
			_ = file.Close()
		}
		return err
	}, func() {
		f.nav.back()
		f.nav.show(func(s *scene.Scene) { f.drawRestored(s, restored) })
	})
}

func (f *files) drawRestored(s *scene.Scene, restored profiles.Restored) {
	lines := brought(s, restored)
	if restored.Joined > 0 {
		lines = append(lines, counted(s, "restore.joined", restored.Joined))
	}
	if len(restored.Archived) > 0 {
		lines = append(lines, counted(s, "files.restored-archived", len(restored.Archived)), someNames(s, restored.Archived, mostRestoredNames))
	}
	lines = append(lines, altered(s, restored)...)
	buttons := []action{{"ok", "corner.ok", primary, f.nav.dismiss}}
	if f.records.canUndo {
		buttons = slices.Insert(buttons, 0, action{"undo", "restore.undo", plain, f.undoRestore})
	}
	f.nav.ask(s, art.GuideCheering, "files.restored", lines, buttons...)
	s.Shortcut(scene.KeyEnter)
}

func (f *files) askToUndo() {
	f.nav.show(func(s *scene.Scene) {
		f.nav.ask(s, art.Warning, "restore.undo", []string{s.Say("restore.undo-note")},
			action{"confirm", "restore.undo", danger, f.undoRestore}, f.nav.cancel())
	})
}

func (f *files) undoRestore() {
	f.records.begin("restore.undo")
	f.records.change(func() error {
		if err := f.records.store.UndoRestore(); err != nil {
			return err
		}
		_ = f.records.store.Maintain(f.records.now()) // it erases the traces, and the host's next one tries again
		return nil
	}, func() {
		f.nav.inform(art.TickGreen, "restore.undo", func(s *scene.Scene) []string { return []string{s.Say("restore.undone")} })
	})
}
