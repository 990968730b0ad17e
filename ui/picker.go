package ui

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/device"
	"beaver-gang/ui/internal/screens"
)

// showPicker shows a tablet's own picker, and on a desktop Fyne's, in the language of the screen under it.
func (w *window) showPicker(picker *dialog.FileDialog, title, confirm locales.ID) {
	words := w.app.Words()
	picker.SetTitleText(words.Say(title))
	picker.SetConfirmText(words.Say(confirm))
	picker.SetDismissText(words.Say("corner.cancel"))
	picker.SetView(dialog.ListView) // the grid cuts names short, and hides their endings
	w.picker = picker
	picker.Show()
	if !device.Tablet {
		picker.Resize(w.Canvas().Size())
	}
}

// closePicker takes the picker out of a child's reach when the corner locks, with whatever it opened.
func (w *window) closePicker() {
	w.picker = nil
	for _, overlay := range w.Canvas().Overlays().List() {
		w.Canvas().Overlays().Remove(overlay)
	}
}

func (w *window) openFile(got func(name string, file io.ReadCloser, err error)) {
	w.showPicker(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		var content io.ReadCloser = file
		if device.IOS && file != nil && err == nil {
			content, err = reopen(file, file.URI(), os.O_RDONLY)
		}
		w.later(func() {
			switch {
			case err != nil:
				got("", nil, err)
			case file == nil:
				got("", nil, screens.ErrCancelled)
			default:
				got(file.URI().Name(), content, nil)
			}
		})
	}, w), "files.which", "corner.ok")
}

// saveFile asks a tablet for a document. On a desktop it asks for a folder, since Fyne's
// own save dialog empties an existing file before anything is written.
func (w *window) saveFile(name string, chosen func(to screens.Destination, err error)) {
	finish := func(cancelled bool, err error, to screens.Destination) {
		w.later(func() {
			switch {
			case err != nil:
				chosen(nil, err)
			case cancelled:
				chosen(nil, screens.ErrCancelled)
			default:
				chosen(to, nil)
			}
		})
	}
	if device.Tablet {
		picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
			if device.IOS && file != nil && err == nil {
				plain, err := reopen(file, file.URI(), os.O_WRONLY|os.O_TRUNC)
				finish(false, err, iosDestination(plain))
			} else {
				finish(file == nil, err, androidDestination(file, name))
			}
		}, w)
		picker.SetFileName(name)
		w.showPicker(picker, "files.where", "child.save")
		return
	}
	w.showPicker(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		finish(folder == nil, err, func(write func(io.Writer) error) (string, error) { return writeInto(folder.Path(), name, write) })
	}, w), "files.where", "child.save")
}

func (w *window) pickFolder(got func(path string, err error)) {
	w.showPicker(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		w.later(func() {
			switch {
			case err != nil:
				got("", err)
			case folder == nil:
				got("", screens.ErrCancelled)
			default:
				got(folder.Path(), nil)
			}
		})
	}, w), "share.folder", "share.go")
}

// writeInto numbers the name if it is taken, so that nothing is overwritten.
func writeInto(folder, name string, write func(io.Writer) error) (string, error) {
	path, ending := filepath.Join(folder, name), filepath.Ext(name)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			break
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ending), n, ending))
	}
	return path, profiles.WriteFile(path, write)
}
