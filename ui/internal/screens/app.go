package screens

import (
	"cmp"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/corner"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// App is every screen, and the way between them. Use it from one goroutine.
type App struct {
	enrolment
	host     Host
	settings profiles.Settings
	sitting  *sitting // nil until a face is chosen
	page     int      // of "who is playing", kept for the next child

	screen scene.Screen
	visit  int // counts screens, so that late work does not drag anyone back
	input  scene.Input
	shown  *scene.Scene

	picking bool // a file picker is open
	code    corner.RecoveryCode

	read     func(job, done func()) // is Work that no sync follows
	chosen   profiles.ChildID       // whose latest progress was asked for
	chosenAt int                    // in which visit
	devices  int                    // in the shared class, at the last sync

	evening *evening // in front of the screen, or nil

	meter  meter
	keeper keeper
	clock  clock
	voice  voice

	switching switching
}

// New returns the app at "who is playing".
func New(host Host) (*App, error) {
	a := &App{host: host, shown: &scene.Scene{}}
	a.nudgeAfterWork()
	a.keeper, a.voice = keeper{host: &a.host}, voice{speaker: host.Speaker, settings: &a.settings, access: a.access}
	settings, err := host.Store.Settings()
	if err != nil {
		return nil, err
	}
	if a.enrolment, a.meter.Playtime, err = readEnrolment(host.Store); err != nil {
		return nil, err
	}
	a.apply(settings)
	a.turnDay(host.Now())
	a.touch()
	a.show(newWho(a))
	return a, nil
}

func (a *App) apply(settings profiles.Settings) {
	a.settings = settings
	a.host.Speaker.SetVolume(settings.Volume)
	a.chooseVoice(settings.Voice)
	a.host.SetKiosk(a.Kiosk())
}

// Kiosk reports whether only a grown-up may leave.
func (a *App) Kiosk() bool { return a.host.Kiosk || a.settings.Kiosk }

func (a *App) show(screen scene.Screen) {
	a.screen, a.evening = screen, nil
	a.visit++
	a.switching.requested = false
	a.voice.hush()
	a.clock.lap(a.host.Now()) // the time so far was another screen's
}

// Close gives the disk a last chance. The host must let its work end.
func (a *App) Close() {
	a.stopMeter()
	a.keeper.catchUp()
}

// BetweenSittings reports whether the app could start afresh and lose nothing, once its jobs have ended.
func (a *App) BetweenSittings() bool {
	return a.atWho() && a.keeper.retryAt.IsZero() && a.code == corner.RecoveryCode{}
}

// work does a job in the background and then goes on, unless the screen has changed meanwhile.
func (a *App) work(job, then func()) {
	a.visit++ // and so only the latest of several taps goes on
	visit := a.visit
	a.host.Work(job, func() {
		if a.visit == visit {
			then()
		}
	})
}

// ownLanguage is a screen that knows whose language to use.
type ownLanguage interface{ language() profiles.Language }

func (a *App) deviceLanguage() locales.Tag {
	return cmp.Or(a.host.Language, locales.Tag(a.settings.Language), a.host.System)
}

// Words are in the language of whoever the screen is for.
func (a *App) Words() *locales.Words {
	var own profiles.Language
	if a.evening != nil {
		own = a.evening.child.Language
	} else if screen, ok := a.screen.(ownLanguage); ok {
		own = screen.language()
	} else if a.sitting != nil {
		own = a.sitting.pupil.Language
	}
	return locales.For(cmp.Or(locales.Tag(own), a.deviceLanguage()))
}

// Draw returns the scene for a window of that many pixels, and starts its sound and its sentence.
func (a *App) Draw(width, height float32) *scene.Scene {
	now := a.host.Now()
	s := scene.New(width, height, a.Words())
	_, scanning := a.scanning() // which says the labels
	access := a.access()
	s.Calm, s.Unread = access.calm, a.host.Unread && !scanning
	s.ArabicDigits = a.settings.ArabicDigits && s.Words.Tag().HasArabicDigits()
	a.clock.call(s, now)
	s.Again = func() { a.voice.say(s.Sentence, s.Words.TagOf(s.Sentence), a.host.Now()) }
	s.Aided(access.aids(scanning), func() { a.input.Draw(s, a.front()) })
	a.drawEveningSign(s)
	if lit := a.clock.lit; now.Before(a.clock.litUntil) {
		s.Box(lit, min(lit.W, lit.H)*0.3, scene.Alpha(scene.White, 0.35))
	}
	if a.keeper.stopped {
		drawSavingStopped(s)
	}
	a.shown = s
	if a.voice.follow(s, now) == cue.TryAgain {
		a.clock.called = now // a child who has gone wrong is shown the choices at once
	}
	a.scan(s, now)
	return s
}

// front is what is seen.
func (a *App) front() scene.Screen {
	if a.evening != nil {
		return a.evening
	}
	return a.screen
}

func drawSavingStopped(s *scene.Scene) {
	sign := scene.At(s.W/2-200, s.H-40, 400, 38)
	s.Box(sign, scene.Round, scene.Berry)
	icon, words := sign.Pad(14, 3).CutLeft(32, 6)
	s.Picture(art.Warning, icon)
	s.Prose(s.Say("app.saving-stopped"), words, scene.Strong(22, scene.White))
}
