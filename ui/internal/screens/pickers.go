package screens

import (
	"errors"
	"io"
)

// Picking reports whether a file picker may be on screen. Once it may not, the host closes it.
func (a *App) Picking() bool { return a.picking }

// picked ends a file picker, and reports whether the corner that asked still wants the result.
func (a *App) picked(visit int, err error) bool {
	a.picking = false
	a.touch()
	return visit == a.visit && !errors.Is(err, ErrCancelled)
}

func (a *App) openFile(got func(string, io.ReadCloser, error)) {
	a.picking = true
	visit := a.visit
	a.host.OpenFile(func(name string, file io.ReadCloser, err error) {
		if a.picked(visit, err) {
			got(name, file, err)
		} else if file != nil {
			_ = file.Close()
		}
	})
}

func (a *App) saveFile(name string, chosen func(Destination, error)) {
	a.picking = true
	visit := a.visit
	a.host.SaveFile(name, func(to Destination, err error) {
		if a.picked(visit, err) {
			chosen(to, err)
		} else if to != nil { // a tablet's picker has made an empty file, which a failed write removes
			a.host.Work(func() { _, _ = to(func(io.Writer) error { return ErrCancelled }) }, func() {})
		}
	})
}

func (a *App) pickFolder(got func(path string, err error)) {
	a.picking = true
	visit := a.visit
	a.host.Sharing.PickFolder(func(path string, err error) {
		if a.picked(visit, err) {
			got(path, err)
		}
	})
}
