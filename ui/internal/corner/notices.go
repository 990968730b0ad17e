package corner

import (
	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// warnOfDamage says what period is missing. Closing it leaves the notice for the next visit.
func (h *home) warnOfDamage(damage profiles.Damage) {
	zone := h.records.now().Location()
	h.nav.show(func(s *scene.Scene) {
		to := moment(s, damage.To.In(zone))
		paragraphs := []string{s.Say("damage.period", locales.Text("from", moment(s, damage.From.In(zone))), locales.Text("to", to))}
		if damage.NoSnapshot {
			paragraphs[0] = s.Say("damage.all", locales.Text("to", to))
		}
		paragraphs = append(paragraphs, s.Say("damage.restore"))
		if damage.SetAside != "" {
			paragraphs = append(paragraphs, s.Say("damage.set-aside", locales.Text("path", tail(damage.SetAside))))
		}
		h.nav.ask(s, art.Warning, "damage.title", paragraphs,
			action{"ok", "corner.ok", primary, func() { h.records.change(h.records.store.DismissDamage, h.warnOfStoppedSaving) }})
	})
}

func (h *home) warnOfStoppedSaving() {
	h.nav.dismiss()
	if h.savingStopped() {
		h.nav.inform(art.Warning, "damage.stopped", func(s *scene.Scene) []string { return []string{s.Say("damage.stopped-hint")} })
	} else if browser := h.settings.browser; browser != nil {
		browser.warnOfSafariTab()
	}
}
