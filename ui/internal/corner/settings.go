package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// set stores a change to the settings, and only then lets it take effect.
func (c *Corner) set(alter func(*profiles.Settings), then ...func()) {
	next := c.settings
	next.HiddenClasses = slices.Clone(next.HiddenClasses)
	alter(&next)
	fetch(c, func() (profiles.Settings, error) { return next, c.host.Store.SetSettings(next) }, func(stored profiles.Settings) {
		c.settings = stored
		c.host.Settings(stored)
		for _, next := range then {
			next()
		}
	})
}

func (c *Corner) switchRow(w row, on bool, turn func(s *profiles.Settings, on bool)) row {
	w.on, w.tap = &on, func() { c.set(func(s *profiles.Settings) { turn(s, !on) }) }
	return w
}

func (c *Corner) settingRows(s *scene.Scene) []row {
	now := c.settings
	kiosk := c.switchRow(row{id: "kiosk", icon: art.Lock, title: "settings.kiosk", note: s.Say("settings.kiosk-note")},
		now.Kiosk || c.host.Kiosk, func(s *profiles.Settings, on bool) { s.Kiosk = on })
	if c.host.Kiosk {
		kiosk.note, kiosk.tap = s.Say("settings.kiosk-fixed"), func() {}
	}
	rows := []row{
		choiceRow(c, s, row{id: "language", icon: art.Globe, title: "settings.language"}, &now.Language, languages,
			func(l profiles.Language) { c.set(func(s *profiles.Settings) { s.Language = l }) }),
		choiceRow(c, s, row{id: "pace", icon: art.Skip, title: "settings.pace"}, &now.Pace, paces,
			func(p profiles.Pace) { c.set(func(s *profiles.Settings) { s.Pace = p }) }),
		{id: "sound", icon: art.Speaker, title: "settings.sound", note: c.soundNote(s), tap: func() { c.show(c.drawSound) }},
		c.switchRow(row{id: "motion", icon: art.Eye, title: "settings.motion"}, now.ReducedMotion,
			func(s *profiles.Settings, on bool) { s.ReducedMotion = on }),
		c.classesShownRow(s),
		c.switchRow(row{id: "may-add", icon: art.Plus, title: "settings.may-add"}, !now.NoNewChildren,
			func(s *profiles.Settings, on bool) { s.NoNewChildren = !on }),
		kiosk,
		{id: "change-pin", icon: art.Pencil, title: "settings.pin", tap: func() { c.visit(c.newPINPage(c.back)) }},
		{id: "about", icon: art.Heart, title: "about.title", tap: func() { c.visit(c.drawAbout) }},
	}
	if c.host.Quit != nil {
		rows = append(rows, row{id: "quit", icon: art.Door, title: "settings.quit", tap: c.host.Quit})
	}
	return rows
}

func languages(s *scene.Scene) []named[profiles.Language] {
	all := []named[profiles.Language]{{"", s.Say("settings.device-language")}}
	for _, tag := range locales.Tags() {
		all = append(all, named[profiles.Language]{profiles.Language(tag), locales.For(tag).Say("language.name")})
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

func (c *Corner) classesShownRow(s *scene.Scene) row {
	hidden := func(class string) bool { return slices.Contains(c.settings.HiddenClasses, class) }
	classes := c.roster.classes(s.Words)
	w := row{id: "classes-shown", icon: art.Friends, title: "settings.classes", note: s.Say("settings.all-classes")}
	if shown := slices.DeleteFunc(slices.Clone(classes), hidden); len(shown) < len(classes) {
		w.note = report.OutOf(s.Words, tutor.Tally{Right: len(shown), Of: len(classes)})
	}
	if len(classes) == 0 {
		classes = []string{""}
	}
	w.tap = func() {
		c.offer(w.title, false, func(s *scene.Scene) (options []option) {
			for i, class := range classes {
				options = append(options, option{
					id: scene.Nth("option", i), text: className(s, class), typed: true, chosen: !hidden(class),
					pick: func() { c.set(func(s *profiles.Settings) { s.HiddenClasses = flip(s.HiddenClasses, class) }) },
				})
			}
			return options
		})
	}
	return w
}

// flip takes a class out of the list, or puts it in.
func flip(classes []string, class string) []string {
	if i := slices.Index(classes, class); i >= 0 {
		return slices.Delete(classes, i, i+1)
	}
	return append(classes, class)
}

func (c *Corner) soundNote(s *scene.Scene) string {
	switch status := c.host.Sound(); {
	case status.NoDevice:
		return s.Say("sound.no-device")
	case status.NoVoice:
		return s.Say("sound.no-voice")
	}
	return s.Say("corner.percent", locales.Number("percent", c.settings.Volume))
}

var remedies = map[cue.Remedy]locales.ID{
	cue.NoRemedy:        "sound.no-remedy",
	cue.InstallEspeak:   "sound.linux",
	cue.AddWindowsVoice: "sound.windows",
	cue.AddMacVoice:     "sound.mac",
	cue.AddAndroidVoice: "sound.android",
}

func (c *Corner) drawSound(s *scene.Scene) {
	var missing []string
	status := c.host.Sound()
	if status.NoDevice {
		missing = append(missing, s.Say("sound.no-device")+" "+s.Say("sound.plug-in"))
	}
	if status.NoVoice {
		missing = append(missing, s.Say("sound.no-voice")+" "+s.Say(remedies[status.Remedy]))
	}
	r := c.sheet(s, 400+90*float32(len(missing)), s.Say("settings.sound"))
	volume, r := r.CutTop(88, gap)
	c.drawVolume(s, card(s, volume).Pad(-6, -2))
	speech, r := r.CutTop(88, gap)
	c.switchRow(row{id: "speech", icon: art.Book, title: "sound.speech"}, !c.settings.NoSpeech,
		func(s *profiles.Settings, on bool) { s.NoSpeech = !on }).draw(s, speech)
	foot, r := r.CutBottom(touch, gap)
	drawParagraphs(s, r, missing)
	actions(s, foot, action{"try-sound", "sound.try", primary, c.host.TrySound})
}

func (c *Corner) drawVolume(s *scene.Scene, r scene.Rect) {
	const step = 10
	turn := func(id scene.TargetID, r scene.Rect, icon art.Picture, label locales.ID, by int) {
		s.Disc(r, scene.Sand)
		s.Picture(icon, r.Scale(0.55))
		s.OnTap(id, r, scene.AsButton(s.Say(label)), func() {
			c.set(func(s *profiles.Settings) { s.Volume = min(max(s.Volume+by, 0), 100) }, c.host.TrySound)
		})
		s.Repeats()
	}
	figure, r := r.CutLeft(100, gap)
	s.Prose(s.Say("corner.percent", locales.Number("percent", c.settings.Volume)), figure, scene.Strong(28, scene.Bark))
	less, r := r.CutLeft(touch, gap)
	more, r := r.CutRight(touch, gap)
	turn("quieter", less, art.Minus, "label.quieter", -step)
	turn("louder", more, art.Plus, "label.louder", step)
	bar(s, r.Sized(r.W, 24), c.settings.Volume, 100, scene.Pond)
}
