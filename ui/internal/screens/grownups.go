package screens

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/corner"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// grownUps is the corner as a screen. Dropping it locks it.
type grownUps struct{ *corner.Corner }

const lockID scene.TargetID = "grown-ups"

// drawLock is the button that leads to the gate. No scan stops at it.
func drawLock(s *scene.Scene, label locales.ID, tap func()) {
	s.Button(lockID, s.FarCorner(), art.Lock, label, tap)
	s.Ranked(scene.Unscanned)
}

// openGate shows the way into the grown-ups' corner.
func (a *App) openGate() { a.openCorner(corner.New) }

func (a *App) openCorner(open func(corner.Host) *corner.Corner) {
	sharing := a.host.Sharing
	if sharing.PickFolder != nil {
		sharing.PickFolder = a.pickFolder
	}
	a.sitting = nil
	a.keeper.catchUp()
	a.show(grownUps{open(corner.Host{
		Store: a.host.Store, Version: a.host.Version, Locale: a.host.Locale, Kiosk: a.host.Kiosk, Code: &a.code,
		Now: a.host.Now, Work: a.host.Work, Redraw: a.host.Redraw, Yield: a.host.Yield, Browser: a.host.Browser,
		OpenFile: a.openFile, SaveFile: a.saveFile,
		Sound: a.host.Speaker.Status, TrySound: a.trySound, Voices: a.listVoices,
		Settings: a.apply, Leave: a.leave, Quit: a.host.Quit, Sharing: sharing, Words: a.Words,
		SavingStopped: func() bool { return a.keeper.stopped },
	})})
}

func (a *App) trySound() {
	a.host.Speaker.Play(cue.Right)
	a.voice.say(a.Words().Say("who.title"), a.Words().Tag(), a.host.Now())
}

func (a *App) listVoices(got func([]cue.Engine)) {
	if chooser, ok := a.host.Speaker.(voiceChooser); ok {
		chooser.ListEngines(string(a.Words().Tag()), got)
	}
}

func (a *App) chooseVoice(name string) {
	if chooser, ok := a.host.Speaker.(voiceChooser); ok {
		chooser.SetEngine(cue.Engine(name))
	}
}

// keepsRecoveryCode locks the corner behind its recovery code, if that is on screen.
func (a *App) keepsRecoveryCode() bool {
	screen, ok := a.screen.(grownUps)
	return ok && screen.LockBehindCode()
}
