package corner

import (
	"context"
	"io"
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sharing"
)

// longestLinkFile is past what sharing takes for a link, so a longer file is refused without being read whole.
const longestLinkFile = 16 << 10

var joinBanner = banner{icon: art.Plus, title: "join.title"}

// joining is one try at joining a class.
type joining struct {
	*sharingMenu
	link  string
	login sharing.Login
	done  func()

	invitation sharing.Invitation
	here       []profiles.Child // before joining
	hasPIN     bool
}

func (m *sharingMenu) askForLink() {
	var typed string
	first := len(m.nav.pages)
	try := func(link string) {
		j := &joining{sharingMenu: m, link: link, done: func() {
			m.nav.pages = m.nav.pages[:first]
			m.changed()
			m.nav.inform(art.GuideCheering, "join.done", func(s *scene.Scene) []string {
				return []string{s.Say("join.named", locales.Text("name", m.status().Name))}
			})
		}}
		j.look(j.preview)
	}
	m.nav.visit(func(s *scene.Scene) {
		line, r := m.nav.frame(s, joinBanner).CutTop(80, gap)
		m.pasteField(s, "link", line, &typed, "join.hint")
		line, r = r.CutTop(buttonHeight, gap)
		actions(s, line, action{"link-file", "join.file", plain, func() { m.readLink(try) }}, action{"confirm", "join.go", primary, func() { try(typed) }})
		s.Shortcut(scene.KeyEnter)
		r.H = min(r.H, 130)
		s.Prose(s.Say("join.where"), r.Pad(8, 0), body)
	})
}

func (m *sharingMenu) readLink(use func(link string)) {
	m.files.read("share.reaching", func(_ string, file io.ReadCloser, _ *task) {
		fetch(m.records.worker, func() ([]byte, error) {
			defer file.Close()
			return io.ReadAll(io.LimitReader(file, longestLinkFile))
		}, func(text []byte) { use(string(text)) })
	})
}

// look finds out what the link would bring, and asks for a login if the server wants one.
func (j *joining) look(then func()) {
	var (
		invitation sharing.Invitation
		here       []profiles.Child
		hasPIN     bool
	)
	j.reach(func(ctx context.Context) (err error) {
		if invitation, err = j.Sharer.Look(ctx, j.link, j.login); err != nil {
			return err
		}
		if here, err = j.records.store.Children(); err != nil {
			return err
		}
		hasPIN, err = j.records.store.HasPIN()
		return err
	}, func(err error) {
		place := sharing.KindOf(j.link)
		switch {
		case err == nil:
			j.invitation, j.here, j.hasPIN = invitation, here, hasPIN
			then()
		case reasonOf(err) == sharing.Refused && place == sharing.WebDAV && j.login == sharing.Login{}:
			j.askForLogin(nil, "join.go", func(login sharing.Login) {
				j.login = login
				j.look(then)
			})
		default:
			j.failThrough(place, err)
		}
	})
}

// preview goes straight on where joining can change nothing that the device has.
func (j *joining) preview() {
	if j.harmless() {
		j.join(nil)
		return
	}
	j.nav.visit((&doublesPage{
		nav: j.nav, banner: joinBanner, doubles: profiles.FindDoubles(j.here, j.invitation.Children), words: j.describe, confirmed: j.join,
		confirm: func(s *scene.Scene, _ int) string { return s.Say("join.go") },
	}).draw)
}

func (j *joining) harmless() bool {
	return j.invitation.Member || len(j.here) == 0 && !j.hasPIN && !j.On()
}

func (j *joining) describe(s *scene.Scene) []string {
	brings := s.Say("join.brings", locales.Number("children", len(j.invitation.Children)))
	lines := []string{brings + " " + s.Say("join.final")}
	if len(j.here) > 0 && len(j.invitation.Classes) == 0 {
		lines = append(lines, s.Say("join.gives-all"))
	} else if len(j.here) > 0 {
		lines = append(lines, s.Say("join.gives", locales.Text("classes", tail(classNames(s, j.invitation.Classes)))))
	}
	if j.On() {
		lines = append(lines, s.Say("join.leaves"))
	}
	return lines
}

func (j *joining) join(doubles []profiles.Double) {
	name := ""
	if j.Nameless && !j.invitation.Member {
		name = freeName(j.words(), j.invitation.Devices)
	}
	j.reach(func(ctx context.Context) error {
		if name != "" && !j.On() { // the class it leaves keeps the name that it knows
			if err := j.Sharer.Rename(name); err != nil {
				return err
			}
		}
		if err := j.Sharer.Join(ctx, j.link, j.login); err != nil || len(doubles) == 0 {
			return err
		}
		defer j.Sharer.Nudge()
		return j.records.store.JoinDoubles(doubles)
	}, func(err error) {
		if err != nil {
			j.failThrough(sharing.KindOf(j.link), err)
			return
		}
		j.done()
	})
}

// freeName numbers tablets in the order in which they join.
func freeName(words *locales.Words, taken []string) string {
	for n := 1; ; n++ {
		if name := words.Fill("join.tablet", locales.Number("number", n)); !slices.Contains(taken, name) {
			return name
		}
	}
}
