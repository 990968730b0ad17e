// Package ui opens the app's window. It is the only package that knows Fyne:
// the screens are plain values, which the stage paints.
package ui

import (
	"bytes"
	"image/png"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/lang"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/device"
	"beaver-gang/ui/internal/device/hush"
	"beaver-gang/ui/internal/screens"
	"beaver-gang/ui/internal/sound"
)

// Options are what the program knows at its start.
type Options struct {
	ID, Version string
	Data        string // the data folder; a tablet uses the app's own storage if it is empty
	Language    string // a tag, or "" for the stored or the system's language
	Kiosk       bool
}

// Run shows the app until it is closed.
func Run(options Options) error {
	if err := device.CheckDisplay(); err != nil {
		return err
	}
	if device.Tablet {
		time.Local = device.Zone()
	}
	tuneMemory()
	app.SetMetadata(fyne.AppMetadata{ID: options.ID, Version: options.Version, Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID(options.ID)
	application.Settings().SetTheme(pondTheme{})
	if options.Data == "" || device.Tablet {
		options.Data = application.Storage().RootURI().Path()
	}
	locale := lang.SystemLocale().String()
	system, _ := locales.Match(locale)
	hush.End()
	store, err := profiles.Open(options.Data)
	if err != nil {
		return refuse(application, locales.For(system), err)
	}
	defer store.Close()

	speaker, queue := sound.New(jvm, locale), newWriter()
	defer speaker.Close()
	defer queue.stop()

	w := newWindow(application, locales.For(system))
	network := newNetwork()
	defer network.stop()
	sharing := w.sharing(store, options.Data, network)
	quit := application.Quit
	if device.Tablet {
		quit = nil // only the system ends an app there
	}
	w.app, err = screens.New(screens.Host{
		Store: store, Version: options.Version, Speaker: speaker,
		Language: locales.Tag(options.Language), System: system, Locale: locale,
		Kiosk: options.Kiosk, Tablet: w.mobile,
		Unread: true, // Fyne tells a screen reader nothing of a canvas
		Now:    time.Now, Seed: rand.Uint64,
		Work:     func(job, done func()) { queue.add(func() { job(); w.later(done) }) },
		Redraw:   func() { w.later(func() {}) },
		OpenFile: w.openFile, SaveFile: w.saveFile,
		SetKiosk: w.setKiosk, Quit: quit, Sharing: sharing,
	})
	if err != nil {
		return err
	}
	stop := make(chan struct{})
	defer close(stop)
	application.Lifecycle().SetOnStarted(func() {
		time.AfterFunc(time.Second, func() { w.later(w.releaseCompiler) })
		go w.maintain(store, stop)
		if sharing.Sharer != nil {
			network.start(sharing.Sharer.Run)
		}
	})
	device.LeanBuffers()
	w.run()
	w.app.Close()
	return nil
}

// maintain checks the database and keeps its snapshots fresh, once the first frame is out of the way.
func (w *window) maintain(store *profiles.Store, stop <-chan struct{}) {
	for wait := 2 * time.Second; ; wait = 10 * time.Minute {
		select {
		case <-stop:
			return
		case now := <-time.After(wait):
			_, knew := store.Damage()
			_ = store.Maintain(now) // a full disk shows at the next save, and damage in the notice
			giveBackMemory()
			if _, damaged := store.Damage(); damaged && !knew {
				w.later(w.app.Reload)
			}
		}
	}
}

func windowIcon() fyne.Resource {
	var icon bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&icon, art.Bitmap(art.Beaver(1, 0), 64)) // into memory
	return fyne.NewStaticResource("icon.png", icon.Bytes())
}
