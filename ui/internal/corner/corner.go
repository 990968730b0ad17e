// Package corner is the grown-ups' corner: the gate, and behind it the
// children, their progress, files and settings.
package corner

import (
	"io"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// Host is what the corner needs from the app around it.
type Host struct {
	Store   *profiles.Store
	Version string
	Now     func() time.Time

	// Work runs jobs off the screen's goroutine, in order, and each done back on it before a redraw.
	Work func(job, done func())
	// Redraw is safe from any goroutine.
	Redraw func()
	// OpenFile shows the system's picker, and does not call back if that is cancelled.
	OpenFile func(got func(name string, file io.ReadCloser, err error))
	// SaveFile asks where, and writes all or nothing. It does not call back if that is cancelled.
	SaveFile func(name string, content []byte, done func(where string, err error))

	Sound    func() cue.Status
	TrySound func()                  // plays an effect and says a sentence
	Settings func(profiles.Settings) // is told of each stored change

	Leave         func() // goes back to the children
	Quit          func()
	Kiosk         bool // the app was started with --kiosk
	SavingStopped func() bool
}

// view draws a page, or a dialog over one.
type view func(*scene.Scene)

// Corner is a scene.Mover that starts at the gate. To lock it, drop it.
type Corner struct {
	host   Host
	open   bool
	pages  []view // the way back
	dialog view
	pause  time.Duration // until the gate takes another try

	jobs int   // that have not ended
	task *task // the long one among them

	home     home
	roster   roster
	changes  int // how often the roster has been read
	settings profiles.Settings
	period   tutor.Period
}

// New returns a locked corner.
func New(host Host) *Corner {
	c := &Corner{host: host, period: tutor.Month}
	c.start(func(s *scene.Scene) { c.frame(s, gateBanner) })
	fetch(c, host.Store.HasPIN, func(set bool) {
		if set {
			c.askPIN()
		} else {
			c.askRiddle()
		}
	})
	return c
}

// Open reports whether a grown-up has passed the gate.
func (c *Corner) Open() bool { return c.open }

// Busy reports whether work is under way, during which nobody is idle.
func (c *Corner) Busy() bool { return c.jobs > 0 }

// Moving reports whether the gate is counting down, or a task's bar is sweeping.
func (c *Corner) Moving() bool { return c.pause > 0 || c.task != nil && !c.task.measured() }

// Tick moves both on.
func (c *Corner) Tick(elapsed time.Duration) {
	c.pause = max(0, c.pause-elapsed)
	if c.task != nil {
		c.task.swept += elapsed
	}
}

// Draw paints the page, and whatever lies over it.
func (c *Corner) Draw(s *scene.Scene) {
	c.pages[len(c.pages)-1](s)
	if c.dialog != nil {
		c.dialog(s)
	}
	if c.Busy() {
		s.Targets = nil // a tap would act on what is about to change
	}
	if c.task != nil {
		c.task.draw(s)
	}
}

func (c *Corner) start(page view)   { c.pages, c.dialog = []view{page}, nil }
func (c *Corner) visit(page view)   { c.pages, c.dialog = append(c.pages, page), nil }
func (c *Corner) replace(page view) { c.pages[len(c.pages)-1], c.dialog = page, nil }
func (c *Corner) show(dialog view)  { c.dialog = dialog }
func (c *Corner) dismiss()          { c.dialog = nil }

func (c *Corner) back() {
	if len(c.pages) == 1 {
		c.host.Leave()
		return
	}
	c.pages, c.dialog = c.pages[:len(c.pages)-1], nil
	if c.open && len(c.pages) == 1 {
		c.refreshHome()
	}
}
