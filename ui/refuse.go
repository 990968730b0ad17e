package ui

import (
	"errors"
	"io"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/device"
)

// refuse gives the cause back for standard error. Someone who tapped an icon
// would never see that, so they get it in a window first.
func refuse(application fyne.App, words *locales.Words, cause error) error {
	if !startedByIcon() {
		return cause
	}
	var message locales.ID
	switch {
	case errors.Is(cause, profiles.ErrInUse):
		message = "app.in-use"
	case errors.Is(cause, profiles.ErrReadOnly):
		message = "app.read-only"
	case errors.Is(cause, profiles.ErrNewer):
		message = "app.newer"
	default:
		message = "app.cannot-open"
	}
	label := widget.NewLabel(words.Say(message))
	w := application.NewWindow(words.Say("app.name"))
	w.SetContent(container.NewCenter(label))
	w.Resize(label.MinSize().AddWidthHeight(48, 80))
	w.ShowAndRun()
	return cause
}

// startedByIcon reports whether the program came from a launcher, with nobody to read standard error.
func startedByIcon() bool {
	_, err := io.WriteString(os.Stderr, "")
	return device.Tablet || err != nil || os.Getenv("BEAVER_GANG_LAUNCHER") != ""
}
