package corner

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

func (m *settingsMenu) soundNote(s *scene.Scene) string {
	switch status := m.sound(); {
	case status.NoDevice:
		return s.Say("sound.no-device")
	case status.NoVoice:
		return s.Say("sound.no-voice")
	}
	return s.Say("corner.percent", locales.Number("percent", m.stored.Volume))
}

var remedies = map[cue.Remedy]locales.ID{
	cue.NoRemedy:        "sound.no-remedy",
	cue.InstallEspeak:   "sound.linux",
	cue.AddWindowsVoice: "sound.windows",
	cue.AddMacVoice:     "sound.mac",
	cue.AddLocalVoice:   "sound.local",
	cue.AddAndroidVoice: "sound.android",
}

// openSound does not wait for the list of voices, which takes other programs to make.
func (m *settingsMenu) openSound() {
	m.nav.show(m.drawSound)
	if m.listVoices != nil {
		m.listVoices(func(voices []cue.Engine) {
			m.voices.Store(&voices)
			m.records.redraw()
		})
	}
}

func (m *settingsMenu) drawSound(s *scene.Scene) {
	var missing []string
	status := m.sound()
	if status.NoDevice {
		missing = append(missing, s.Say("sound.no-device")+" "+s.Say("sound.plug-in"))
	}
	if status.NoVoice {
		missing = append(missing, s.Say("sound.no-voice")+" "+s.Say(remedies[status.Remedy]))
	}
	var voices []cue.Engine
	height := 400 + 90*float32(len(missing))
	if listed := m.voices.Load(); listed != nil && len(*listed) > 1 {
		voices, height = *listed, height+88+gap
	}
	r := m.nav.sheet(s, height, s.Say("settings.sound"))
	volume, r := r.CutTop(88, gap)
	m.drawVolume(s, card(s, volume).Pad(-6, -2))
	speech, r := r.CutTop(88, gap)
	m.switchRow(row{id: "speech", icon: art.Book, title: "sound.speech"}, !m.stored.NoSpeech,
		func(s *profiles.Settings, on bool) { s.NoSpeech = !on }).draw(s, speech)
	if voices != nil {
		var line scene.Rect
		line, r = r.CutTop(88, gap)
		m.drawVoices(s, card(s, line).Pad(0, -2), voices)
	}
	foot, r := r.CutBottom(buttonHeight, gap)
	drawParagraphs(s, r, missing)
	actions(s, foot, action{"try-sound", "sound.try", primary, m.trySound})
}

// drawVoices lets each be heard as it is chosen. The first reads unless one of the others was chosen.
func (m *settingsMenu) drawVoices(s *scene.Scene, r scene.Rect, voices []cue.Engine) {
	title, r := r.CutLeft(110, gap)
	s.Prose(s.Say("sound.voice"), title, label)
	current := max(0, slices.Index(voices, cue.Engine(m.stored.Voice)))
	for i, cell := range r.Grid(len(voices), 1, 8) {
		name, look := string(voices[i]), plain
		if i == current {
			look = chosen
		}
		pill(s, scene.Nth("voice", i), cell, name, look, scene.AsChoice(name, i == current), func() {
			m.set(func(s *profiles.Settings) { s.Voice = name }, m.trySound)
		})
	}
}

func (m *settingsMenu) drawVolume(s *scene.Scene, r scene.Rect) {
	const step = 10
	turn := func(id scene.TargetID, r scene.Rect, icon art.Picture, label locales.ID, by int) {
		s.Disc(r, scene.Sand)
		s.Picture(icon, r.Scale(0.55))
		s.OnTap(id, r, scene.AsButton(s.Say(label)), func() {
			m.set(func(s *profiles.Settings) { s.Volume = min(max(s.Volume+by, 0), 100) }, m.trySound)
		})
		s.Repeats()
	}
	figure, r := r.CutLeft(100, gap)
	s.Prose(s.Say("corner.percent", locales.Number("percent", m.stored.Volume)), figure, scene.Strong(28, scene.Bark))
	less, r := r.CutLeft(buttonHeight, gap)
	more, r := r.CutRight(buttonHeight, gap)
	turn("quieter", less, art.Minus, "label.quieter", -step)
	turn("louder", more, art.Plus, "label.louder", step)
	bar(s, r.Sized(r.W, 24), m.stored.Volume, 100, scene.Pond)
}
