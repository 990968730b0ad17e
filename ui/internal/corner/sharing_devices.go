package corner

import (
	"context"
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sharing"
)

// behindAfter is when a device is pointed out for not having synced: it has missed a whole day.
const behindAfter = 24 * time.Hour

const deviceHeight = 170

func deviceNames(devices []sharing.Device) string {
	names := make([]string, len(devices))
	for i, device := range devices {
		names[i] = device.Name
	}
	return joined(names...)
}

func (m *sharingMenu) lastSync(s *scene.Scene, at time.Time) string {
	if at.IsZero() {
		return s.Say("share.never")
	}
	return s.Say("share.last-sync", locales.Text("when", moment(s, at.In(m.records.now().Location()))))
}

func (m *sharingMenu) showDevices() {
	var pages pager
	m.nav.visit(func(s *scene.Scene) {
		foot, r := m.nav.frame(s, banner{icon: art.Friends, title: "share.devices"}).CutBottom(buttonHeight, gap)
		arrows, foot := foot.CutLeft(pagerWidth, gap)
		status := m.status()
		pages.draw(s, r, arrows, list{len(status.Devices), wideOrTall(s, 2, 1), deviceHeight, 10}, func(i int, r scene.Rect) {
			m.drawDevice(s, r, status.Devices[i], status)
		})
		actions(s, foot, action{"sync", "share.sync", primary, func() {
			m.reach(m.Sharer.Sync, func(error) {}) // this device's card tells of a failure
		}})
	})
}

func (m *sharingMenu) drawDevice(s *scene.Scene, r scene.Rect, device sharing.Device, status sharing.Status) {
	var trouble locales.ID
	switch {
	case device.This && status.Failure != nil:
		trouble = reasonText(status.Failure.Reason, status.Through)
	case device.Trouble == sharing.Newer:
		trouble = "share.device-newer"
	case device.Trouble != 0:
		trouble = "share.device-spoilt"
	case !device.This && m.records.now().Sub(device.LastSync) > behindAfter:
		trouble = "share.device-behind"
	}
	picture, words := card(s, r).CutLeft(52, gap)
	icon, note := art.TickGreen, m.lastSync(s, device.LastSync)
	if trouble != "" {
		icon, note = art.Warning, note+" "+s.Say(trouble)
	}
	s.Picture(icon, picture)
	name, words := words.Sized(words.W, min(words.H, 36+detail.Height(note, words.W))).CutTop(36, 0)
	if device.This {
		var tag scene.Rect
		tag, name = name.CutRight(170, gap)
		s.Text(s.Say("files.device"), tag, scene.Style{Size: 20, Bold: true, Colour: scene.DeepPond, Align: scene.Right})
	}
	s.Name(device.Name, name, label)
	s.Text(note, words, detail)
	s.Describe(r, s.Pair(device.Name, note))
}

func (m *sharingMenu) rename() {
	page := namePage{name: m.status().Name}
	m.nav.visit(func(s *scene.Scene) {
		r := m.nav.frame(s, banner{icon: art.Pencil, title: "share.rename"})
		page.draw(s, r, s.Say("share.rename"), action{"save", "child.save", primary, func() {
			name := page.name
			m.arrange(func(context.Context) error { return m.Sharer.Rename(name) }, m.nav.back)
		}})
	})
}
