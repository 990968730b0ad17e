// Package screens is the app as children see it, from choosing a face to the end of a game.
package screens

import (
	"errors"
	"io"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/corner"
	"beaver-gang/ui/internal/sound/cue"
)

// Speaker plays effects and reads sentences. It never blocks.
type Speaker interface {
	Play(effect cue.Effect)
	Say(text, language string)
	Hush()
	SetVolume(volume int)
	Status() cue.Status
}

// voiceChooser is a Speaker on a system that may have several programs to read aloud.
type voiceChooser interface {
	ListEngines(language string, got func([]cue.Engine))
	SetEngine(engine cue.Engine)
}

// Host is the device that the app runs on. Callbacks arrive on the screen's goroutine.
type Host struct {
	Store   *profiles.Store
	Version string
	Speaker Speaker

	Language locales.Tag // from the command line, or ""
	System   locales.Tag // the system's language
	Locale   string      // the system's in full, such as "es-MX"
	Kiosk    bool        // from the command line
	Tablet   bool        // losing the foreground means that the app is out of sight
	Unread   bool        // the host cannot pass labels to a screen reader, which spares each frame wording them

	Now  func() time.Time
	Seed func() uint64
	// Work runs job on the one writer goroutine, then done on the screen's, and redraws.
	Work   func(job, done func())
	Redraw func() // from any goroutine
	Yield  func() // is called often by long jobs; nil unless they share the screen's thread

	// OpenFile and SaveFile ask where. On cancel they call back with ErrCancelled.
	OpenFile func(got func(name string, file io.ReadCloser, err error))
	SaveFile func(name string, chosen func(to Destination, err error))

	Sharing Sharing // PickFolder calls back with ErrCancelled too

	Browser  func() corner.Browser // nil outside one
	SetKiosk func(on bool)
	Quit     func() // nil where an app cannot end itself
}

// Destination is where a file is to be streamed to. The app calls it once, in a job given to Work.
type Destination = corner.Destination

// ErrCancelled says that a file picker was closed without a choice.
var ErrCancelled = errors.New("cancelled")

// ErrNotWhole says that a saved file did not read back as it was written.
var ErrNotWhole = corner.ErrNotWhole
