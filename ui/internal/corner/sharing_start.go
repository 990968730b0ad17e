package corner

import (
	"context"
	"slices"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sharing"
)

// longestTyped is room for any real address, link or password.
const longestTyped = 600

// chooseClasses asks only where there is a choice. No classes means all, and those added later.
func (m *sharingMenu) chooseClasses(then func(classes []string)) {
	children := m.records.roster.members(filter{})
	if status := m.status(); status.On || len(children) == 0 || classmates(children) {
		then(status.Classes)
		return
	}
	m.offerClasses(nil, then)
}

func (m *sharingMenu) offerClasses(chosen []string, then func(classes []string)) {
	var pages pager
	m.nav.show(func(s *scene.Scene) {
		options := []option{{id: "all-classes", text: s.Say("settings.all-classes"), chosen: len(chosen) == 0, pick: func() { chosen = nil }}}
		for i, class := range m.records.roster.classes(s.Words) {
			options = append(options, option{
				id: scene.Nth("option", i), text: className(s, class), typed: true,
				chosen: slices.Contains(chosen, class), pick: func() { chosen = flip(chosen, class) },
			})
		}
		l := list{len(options), wideOrTall(s, 2, 1), 72, 10}
		const noteHeight = 40
		foot, r := m.nav.sheet(s, sheetChrome+l.whole()+noteHeight+buttonHeight+gap, s.Say("share.classes")).CutBottom(buttonHeight, gap)
		note, r := r.CutBottom(noteHeight, 0)
		if m.On() {
			s.Prose(s.Say("share.stay-shared"), note.Pad(8, 0), detail)
		}
		arrows, foot := foot.CutLeft(pagerWidth, gap)
		pages.draw(s, r, arrows, l, func(i int, r scene.Rect) {
			options[i].draw(s, r)
			s.OnTap(options[i].id, r, scene.AsSwitch(options[i].text, options[i].chosen), options[i].pick)
		})
		actions(s, foot, action{"confirm", "share.go", primary, func() {
			m.nav.dismiss()
			then(chosen)
		}})
	})
}

func (m *sharingMenu) changeClasses() {
	status := m.status()
	m.offerClasses(status.Classes, func(classes []string) {
		m.arrange(func(ctx context.Context) error {
			if status.Hosting {
				return m.Sharer.Host(ctx, classes)
			}
			return m.Sharer.Share(ctx, status.Address, sharing.Login{}, classes)
		}, func() {})
	})
}

func classNames(s *scene.Scene, classes []string) string {
	if len(classes) == 0 {
		return s.Say("settings.all-classes")
	}
	names := make([]string, len(classes))
	for i, class := range classes {
		names[i] = className(s, class)
	}
	return joined(names...)
}

func (m *sharingMenu) host(classes []string) {
	m.arrange(func(ctx context.Context) error { return m.Sharer.Host(ctx, classes) }, m.showLink)
}

func (m *sharingMenu) askForFolder(classes []string) {
	m.PickFolder(func(path string, err error) {
		if err != nil {
			m.nav.fail(err)
			return
		}
		m.shareThrough(sharing.Folder, path, sharing.Login{}, classes, m.showPlaceLink)
	})
}

func (m *sharingMenu) shareThrough(kind sharing.Kind, where string, login sharing.Login, classes []string, then func()) {
	m.reach(func(ctx context.Context) error { return m.Sharer.Share(ctx, where, login, classes) }, func(err error) {
		if err != nil {
			m.failThrough(kind, err)
			return
		}
		then()
	})
}

func (m *sharingMenu) askForServer(classes []string) {
	var address string
	m.askForLogin(&address, "share.go", func(login sharing.Login) {
		if !sharing.IsWebDAV(address) { // or it would be taken for a folder
			m.nav.fail(sharing.BadPlace)
			return
		}
		m.shareThrough(sharing.WebDAV, address, login, classes, func() {
			m.nav.back()
			m.showPlaceLink()
		})
	})
}

func (m *sharingMenu) changeLogin() {
	m.askForLogin(nil, "child.save", func(login sharing.Login) {
		m.arrange(func(context.Context) error { return m.Sharer.SetLogin(login) }, m.nav.back)
	})
}

// askForLogin asks for the server's address too, if it is given somewhere to put that.
func (m *sharingMenu) askForLogin(address *string, button locales.ID, use func(sharing.Login)) {
	var login sharing.Login
	m.nav.visit(func(s *scene.Scene) {
		r := m.nav.frame(s, banner{icon: art.Globe, title: "share.login"})
		var line scene.Rect
		if address != nil {
			line, r = r.CutTop(80, gap)
			m.pasteField(s, "address", line, address, "share.address-hint")
		}
		line, r = r.CutTop(80, gap)
		cells := line.Grid(2, 1, gap)
		s.Field("user", cells[0], &login.User, longestTyped, s.Say("share.user"))
		s.SecretField("password", cells[1], &login.Password, longestTyped, s.Say("share.password"))
		line, r = r.CutTop(buttonHeight, gap)
		actions(s, line, action{"confirm", button, primary, func() { use(login) }})
		s.Shortcut(scene.KeyEnter)
		r.H = min(r.H, 130)
		s.Prose(s.Say("share.login-note"), r.Pad(8, 0), body)
	})
}

// pasteField has a button for pasting, unless the field is a browser's own.
func (m *sharingMenu) pasteField(s *scene.Scene, id scene.TargetID, r scene.Rect, text *string, hint locales.ID) {
	if m.Clipboard == nil {
		s.Field(id, r, text, longestTyped, s.Say(hint))
		return
	}
	button, r := r.CutRight(190, gap)
	s.Field(id, r, text, longestTyped, s.Say(hint))
	action{"paste", "share.paste", plain, func() { s.Fill(id, oneLine(m.Clipboard.Content())) }}.draw(s, button.Sized(button.W, buttonHeight))
}
