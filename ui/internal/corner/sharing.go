package corner

import (
	"context"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sharing"
)

// Sharing is what a device can do to share a class. The zero Sharing can do nothing.
type Sharing struct {
	Sharer *sharing.Sharer
	// Reach is Work for jobs that wait for the network: each runs by itself, so no commit waits behind one.
	Reach func(job func(context.Context), done func())

	Installed  bool                                   // a browser can only join
	Nameless   bool                                   // the device has no name that tells it from the others
	PickFolder func(got func(path string, err error)) // may be nil
	Clipboard  Clipboard                              // may be nil
}

// Clipboard is the system's.
type Clipboard interface {
	Content() string
	SetContent(text string)
}

// status is all zero where nothing can be shared.
func (sh Sharing) status() sharing.Status {
	if sh.Sharer == nil {
		return sharing.Status{}
	}
	return sh.Sharer.Status()
}

// On reports whether the device shares a class.
func (sh Sharing) On() bool { return sh.status().On }

var sharingTab = tab{"tab/sharing", art.Globe, "share.tab"}

// sharingMenu is the tab for sharing, and the pages behind it.
type sharingMenu struct {
	Sharing
	nav     *navigator
	records *records
	files   *files
	words   func() *locales.Words
	changed func() // is told when joining or stopping has changed the children and the settings
	deleted []sharing.Deleted
	pages   pager
}

// reach shows a task, which can be cancelled, while a job waits for the network.
func (m *sharingMenu) reach(job func(context.Context) error, done func(error)) {
	cancelled, cancel := context.WithCancel(context.Background())
	m.records.beginStoppable("share.reaching").cancel = cancel
	var closing context.Context
	m.records.workOn(func(job, done func()) {
		m.Reach(func(ctx context.Context) { closing = ctx; job() }, done)
	}, func() error {
		defer cancel()
		defer context.AfterFunc(closing, cancel)()
		return job(cancelled)
	}, done)
}

// arrange is reach for a change whose failure is shown.
func (m *sharingMenu) arrange(job func(context.Context) error, then func()) {
	m.reach(job, func(err error) {
		if err != nil {
			m.nav.fail(err)
			return
		}
		then()
	})
}

func (m *sharingMenu) draw(s *scene.Scene, r scene.Rect) {
	status := m.status()
	rows := m.startRows(s, status)
	if status.On {
		rows = append(m.sharedRows(s, status), rows...)
	}
	m.pages.menu(s, m.drawStanding(s, r, status), 80, rows)
}

// drawStanding says how sharing stands, and returns what is left of r.
func (m *sharingMenu) drawStanding(s *scene.Scene, r scene.Rect, status sharing.Status) scene.Rect {
	icon, text := art.Friends, s.Say("share.off")
	switch {
	case status.Failure != nil:
		icon, text = art.Warning, s.Say(reasonText(status.Failure.Reason, status.Through))+" "+s.Say("share.nothing-lost")
	case status.On:
		icon, text = art.TickGreen, s.Say("share.on")+" "+m.lastSync(s, status.LastSync)
	case !m.Installed:
		text = s.Say("share.off-browser")
	}
	top, r := r.CutTop(wideOrTall[float32](s, 100, 190), gap)
	picture, words := card(s, top).CutLeft(64, 18)
	s.Picture(icon, picture)
	s.Prose(text, words, body)
	return r
}

// startRows are the ways of sharing that the device could still take up.
func (m *sharingMenu) startRows(s *scene.Scene, status sharing.Status) (rows []row) {
	if m.Installed && !status.Hosting {
		rows = append(rows, row{id: "host", icon: art.Friends, title: "share.host", note: s.Say("share.host-note"), tap: func() { m.chooseClasses(m.host) }})
	}
	rows = append(rows, row{id: "join-class", icon: art.Plus, title: "join.title", note: s.Say("join.note"), tap: m.askForLink})
	if !m.Installed || status.Through != sharing.Nowhere {
		return rows
	}
	rows = append(rows, row{id: "webdav", icon: art.Globe, title: "share.webdav", note: s.Say("share.webdav-note"), tap: func() { m.chooseClasses(m.askForServer) }})
	if m.PickFolder != nil {
		rows = append(rows, row{id: "folder", icon: art.Folder, title: "share.folder", note: s.Say("share.folder-note"), tap: func() { m.chooseClasses(m.askForFolder) }})
	}
	return rows
}

func (m *sharingMenu) sharedRows(s *scene.Scene, status sharing.Status) []row {
	rows := []row{
		{id: "link", icon: art.Plus, title: "share.add", note: s.Say("share.add-note"), tap: m.showLink},
		{id: "devices", icon: art.Friends, title: "share.devices", typed: deviceNames(status.Devices), tap: m.showDevices},
		{id: "rename", icon: art.Pencil, title: "share.rename", typed: status.Name, tap: m.rename},
	}
	if !status.Hosting && status.Failure != nil && status.Failure.Reason == sharing.Withdrawn {
		rows = rows[1:] // the link that it would show is dead
	}
	if len(m.deleted) > 0 {
		rows = append(rows, row{id: "deleted", icon: art.Trash, title: "bin.title", note: counted(s, "export.children", len(m.deleted)), tap: m.showDeleted})
	}
	if status.Through == sharing.WebDAV {
		rows = append(rows, row{id: "login", icon: art.Lock, title: "share.login", typed: status.Address, tap: m.changeLogin})
	}
	if status.Hosting || status.Through != sharing.BuiltIn {
		rows = append(rows, row{id: "shared-classes", icon: art.Chart, title: "share.classes", typed: classNames(s, status.Classes), tap: m.changeClasses})
	}
	if status.Through != sharing.BuiltIn {
		rows = append(rows, row{id: "new-link", icon: art.Replay, title: "share.new-link", note: s.Say("share.new-link-note"), tap: m.askForNewLink})
	}
	return append(rows, row{id: "stop", icon: art.Door, title: "share.stop", tap: m.askToStop})
}

func (m *sharingMenu) askForNewLink() {
	m.askFirst("share.new-link", []locales.ID{"share.new-link-sure"}, func() { m.arrange(m.Sharer.NewLink, m.showLink) })
}

func (m *sharingMenu) askToStop() {
	warnings := []locales.ID{"share.stop-sure"}
	if m.status().Hosting {
		warnings = append(warnings, "share.stop-host")
	}
	m.askFirst("share.stop", warnings, func() {
		m.arrange(func(context.Context) error { return m.Sharer.Stop() }, func() {
			m.nav.dismiss()
			m.changed()
		})
	})
}

func (m *sharingMenu) askFirst(title locales.ID, warnings []locales.ID, yes func()) {
	m.nav.show(func(s *scene.Scene) {
		var paragraphs []string
		for _, warning := range warnings {
			paragraphs = append(paragraphs, s.Say(warning))
		}
		m.nav.ask(s, art.Warning, title, paragraphs, action{"confirm", title, danger, yes}, m.nav.cancel())
	})
}
