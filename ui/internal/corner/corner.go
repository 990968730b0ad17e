// Package corner is the grown-ups' corner: the gate, and behind it the
// children, their progress, files and settings.
package corner

import (
	"io"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// Host is what the corner needs from the app around it.
type Host struct {
	Store   *profiles.Store
	Version string
	Locale  string // the system's, which says how a CSV file is written and which paper is usual
	Now     func() time.Time
	Code    *RecoveryCode

	// Work runs jobs off the screen's goroutine, in order, and each done back on it before a redraw.
	Work func(job, done func())
	// Redraw is safe from any goroutine.
	Redraw func()
	// Yield, if set, is called by long jobs every few milliseconds.
	Yield func()
	// OpenFile shows the system's picker, and does not call back if that is cancelled.
	OpenFile func(got func(name string, file io.ReadCloser, err error))
	// SaveFile asks where, and does not call back if that is cancelled.
	SaveFile func(name string, chosen func(to Destination, err error))

	Sound    func() cue.Status
	TrySound func() // plays an effect and says a sentence
	// Voices lists who can read aloud, and calls back on any goroutine. Where there is no choice it need not call back.
	Voices   func(got func([]cue.Engine))
	Settings func(profiles.Settings) // is told of each stored change

	Leave         func() // goes back to the children
	Quit          func()
	Kiosk         bool // the app was started with --kiosk
	SavingStopped func() bool
	Browser       func() Browser // nil outside one

	Sharing Sharing
	Words   func() *locales.Words // in which a nameless device is named
}

// Corner is a scene.Mover that starts at the gate. To lock it, drop it.
type Corner struct {
	nav     *navigator
	records *records
	gate    *gate
	home    *home

	installing bool
}

// New returns a locked corner.
func New(host Host) *Corner {
	c := assemble(host)
	c.gate.ask()
	return c
}

func assemble(host Host) *Corner {
	nav := &navigator{leave: host.Leave}
	records := &records{store: host.Store, now: host.Now, worker: &worker{run: host.Work, redraw: host.Redraw, yield: host.Yield, failed: nav.fail}}
	gate := &gate{nav: nav, records: records, code: host.Code, hint: "gate.pin-hint"}
	files := &files{nav: nav, records: records, open: host.OpenFile, save: host.SaveFile, locale: host.Locale}
	settings := &settingsMenu{
		nav: nav, records: records, changePIN: gate.changePIN, version: host.Version, kioskFixed: host.Kiosk,
		sound: host.Sound, trySound: host.TrySound, listVoices: host.Voices, apply: host.Settings, quit: host.Quit,
	}
	files.settings = settings
	if host.Browser != nil {
		settings.browser = &browserPage{nav: nav, ask: host.Browser, backUp: files.backUp}
	}
	home := &home{nav: nav, records: records, files: files, settings: settings, savingStopped: host.SavingStopped, period: tutor.Month}
	home.sharing = &sharingMenu{Sharing: host.Sharing, nav: nav, records: records, files: files, words: host.Words, changed: home.reread}
	gate.passed, settings.setUp = home.enter, home.setUpAgain
	return &Corner{nav: nav, records: records, gate: gate, home: home}
}

// Open reports whether a grown-up has passed the gate.
func (c *Corner) Open() bool { return c.nav.unlocked }

// Busy reports whether work is under way or the gate is counting down. Whoever waits for that is not idle.
func (c *Corner) Busy() bool { return c.records.working() || c.gate.pause > 0 }

// LockBehindCode is for when the app goes out of sight. If a recovery code is on screen, it locks
// everything else and keeps the code there. Otherwise it returns false, and the corner is to be dropped.
func (c *Corner) LockBehindCode() bool { return c.gate.lockBehindCode() }

// Moving reports whether the gate is counting down, or a task's bar is sweeping.
func (c *Corner) Moving() bool {
	task := c.records.task
	return c.gate.pause > 0 || task != nil && !task.measured()
}

// Tick moves both on.
func (c *Corner) Tick(elapsed time.Duration) {
	c.gate.pause = max(0, c.gate.pause-elapsed)
	if task := c.records.task; task != nil {
		task.swept += elapsed
	}
}

// Draw paints the page, and whatever lies over it, mirrored for a language that runs from right to left.
func (c *Corner) Draw(s *scene.Scene) { s.AsRead(s.Bounds(), func() { c.draw(s) }) }

func (c *Corner) draw(s *scene.Scene) {
	c.nav.draw(s)
	if c.records.working() {
		s.Targets = nil // a tap would act on what is about to change
	}
	if task := c.records.task; task != nil {
		task.draw(s)
	}
}

// BeforeNewChild returns the gate alone, with the adding of a profile behind it.
func BeforeNewChild(host Host, add func()) *Corner {
	c := assemble(host)
	c.gate.passed, c.gate.hint = add, "limit.pin-to-add"
	c.gate.ask()
	return c
}
