package corner

import (
	"slices"
	"sync/atomic"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// settingsMenu is the settings of this device.
type settingsMenu struct {
	nav     *navigator
	records *records
	stored  profiles.Settings

	version    string
	kioskFixed bool // by the command line
	sound      func() cue.Status
	trySound   func()
	listVoices func(got func([]cue.Engine)) // may be nil
	voices     atomic.Pointer[[]cue.Engine]
	apply      func(profiles.Settings)
	changePIN  func()
	setUp      func()
	browser    *browserPage // nil outside one
	quit       func()       // nil where an app cannot end itself
}

// set stores a change to the settings, and only then lets it take effect.
func (m *settingsMenu) set(alter func(*profiles.Settings), then ...func()) {
	next := m.stored
	alter(&next)
	fetch(m.records.worker, func() (profiles.Liberties, error) {
		if err := m.records.store.SetSettings(next); err != nil {
			return profiles.Liberties{}, err
		}
		return m.records.store.Liberties()
	}, func(liberties profiles.Liberties) {
		m.stored, m.records.liberties, m.records.roster.facesLeftOut = next, liberties, next.FacesLeftOut
		m.apply(next)
		for _, do := range then {
			do()
		}
	})
}

func (m *settingsMenu) switchRow(entry row, on bool, turn func(s *profiles.Settings, on bool)) row {
	entry.on, entry.tap = &on, func() { m.set(func(s *profiles.Settings) { turn(s, !on) }) }
	return entry
}

func (m *settingsMenu) rows(s *scene.Scene) []row {
	now := m.stored
	kiosk := m.switchRow(row{id: "kiosk", icon: art.Lock, title: "settings.kiosk", note: s.Say("settings.kiosk-note")},
		now.Kiosk || m.kioskFixed, func(s *profiles.Settings, on bool) { s.Kiosk = on })
	switch {
	case m.kioskFixed && m.browser != nil:
		kiosk.note, kiosk.tap = s.Say("settings.kiosk-address"), func() {}
	case m.kioskFixed:
		kiosk.note, kiosk.tap = s.Say("settings.kiosk-fixed"), func() {}
	case m.browser != nil:
		kiosk.note = s.Say("settings.kiosk-browser")
	}
	rows := []row{
		choiceRow(m.nav, s, row{id: "language", icon: art.Globe, title: "settings.language"}, &now.Language, languages,
			func(l profiles.Language) { m.set(func(s *profiles.Settings) { s.Language = l }) }),
		choiceRow(m.nav, s, row{id: "pace", icon: art.Skip, title: "settings.pace"}, &now.Pace, paces,
			func(p profiles.Pace) { m.set(func(s *profiles.Settings) { s.Pace = p }) }),
		{id: "sound", icon: art.Speaker, title: "settings.sound", note: m.soundNote(s), tap: m.openSound},
		m.switchRow(row{id: "motion", icon: art.Eye, title: "settings.motion"}, now.ReducedMotion,
			func(s *profiles.Settings, on bool) { s.ReducedMotion = on }),
		m.classesShownRow(s),
		m.libertiesRow(s),
		kiosk,
		{id: "change-pin", icon: art.Pencil, title: "settings.pin", tap: m.changePIN},
		{id: "about", icon: art.Heart, title: "about.title", tap: func() { m.nav.visit(m.drawAbout) }},
	}
	if m.arabicInUse(s) {
		rows = slices.Insert(rows, 1, m.digitsRow(s))
	}
	if m.browser != nil {
		rows = append(rows, m.browser.row(s))
	}
	if m.quit != nil {
		rows = append(rows, row{id: "quit", icon: art.Door, title: "settings.quit", tap: m.quit})
	}
	return append(rows, row{id: "set-up", icon: art.Home, title: "first.title", tap: m.setUp})
}

func (m *settingsMenu) arabicInUse(s *scene.Scene) bool {
	return s.Words.Tag().HasArabicDigits() || slices.ContainsFunc(m.records.roster.members(filter{}), func(child profiles.Child) bool {
		return locales.Tag(child.Language).HasArabicDigits()
	})
}

// digitsRow shows each choice in its own digits, whichever are in use.
func (m *settingsMenu) digitsRow(s *scene.Scene) row {
	digits := func(*scene.Scene) []named[bool] { return []named[bool]{{false, plainDigits}, {true, "٠١٢٣"}} }
	current := m.stored.ArabicDigits
	return choiceRow(m.nav, s, row{id: "digits", icon: art.Think, title: "settings.digits"}, &current, digits,
		func(arabic bool) { m.set(func(s *profiles.Settings) { s.ArabicDigits = arabic }) })
}

// plainDigits begins with a left-to-right mark, which keeps them from being rewritten.
const plainDigits = "\u200E0123"

func languages(s *scene.Scene) []named[profiles.Language] {
	all := []named[profiles.Language]{{"", s.Say("settings.device-language")}}
	for _, tag := range locales.Tags() {
		all = append(all, named[profiles.Language]{profiles.Language(tag), tag.Name()})
	}
	return all
}

func paces(s *scene.Scene) []named[profiles.Pace] {
	return []named[profiles.Pace]{
		{profiles.PaceSlow, s.Say("settings.slow")},
		{profiles.PaceNormal, s.Say("settings.normal")},
		{profiles.PaceFast, s.Say("settings.fast")},
	}
}

func (m *settingsMenu) classesShownRow(s *scene.Scene) row {
	hidden := func(class string) bool { return slices.Contains(m.stored.HiddenClasses, class) }
	classes := m.records.roster.classes(s.Words)
	entry := row{id: "classes-shown", icon: art.Friends, title: "settings.classes", note: s.Say("settings.all-classes")}
	if shown := slices.DeleteFunc(slices.Clone(classes), hidden); len(shown) < len(classes) {
		entry.note = report.OutOf(s.Words, tutor.Tally{Right: len(shown), Of: len(classes)})
	}
	if len(classes) == 0 {
		classes = []string{""}
	}
	entry.tap = func() {
		m.nav.offer(entry.title, false, func(s *scene.Scene) (options []option) {
			for i, class := range classes {
				options = append(options, option{
					id: scene.Nth("option", i), text: className(s, class), typed: true, chosen: !hidden(class),
					pick: func() { m.set(func(s *profiles.Settings) { s.HiddenClasses = flip(s.HiddenClasses, class) }) },
				})
			}
			return options
		})
	}
	return entry
}
