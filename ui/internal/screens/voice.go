package screens

import (
	"time"
	"unicode"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// voice is what was last played and said.
type voice struct {
	sound       scene.Sound
	sentence    string
	spokenUntil time.Time // a guess, since not every system's voice tells when it is done
}

// narrator is a screen that goes from sentence to sentence by itself.
type narrator interface{ UntilNextLine() time.Duration }

// sayAndPlay starts a scene's sound and sentence, if they are new.
func (a *App) sayAndPlay(s *scene.Scene, now time.Time) {
	if s.Sound != a.sound && s.Sound.Effect != cue.None {
		a.host.Speaker.Play(s.Sound.Effect)
		if s.Sound.Effect == cue.TryAgain {
			a.called = now
		}
	}
	if s.Sentence != a.sentence && s.Sentence != "" {
		a.say(s.Sentence)
	}
	a.sound, a.sentence = s.Sound, s.Sentence
}

func (a *App) say(sentence string) {
	if !a.settings.NoSpeech {
		a.host.Speaker.Say(sentence, string(a.Words().Tag()))
		a.spokenUntil = a.host.Now().Add(timeToSay(sentence))
	}
}

// timeToSay is fitted to espeak-ng, at the app's pace, in six languages.
func timeToSay(sentence string) (total time.Duration) {
	for _, letter := range sentence {
		if total += 80 * time.Millisecond; unicode.IsDigit(letter) {
			total += 300 * time.Millisecond
		}
	}
	return total
}

// letFinish shortens a tick that would cut the voice off, for a child who can only listen.
func (a *App) letFinish(elapsed time.Duration, now time.Time) time.Duration {
	screen, narrates := a.screen.(narrator)
	status := a.host.Speaker.Status()
	heard := a.settings.Volume > 0 && !status.NoVoice && !status.NoDevice && a.sentence != ""
	if !narrates || !heard || !now.Before(a.spokenUntil) || a.settings.Pace == profiles.PaceFast {
		return elapsed
	}
	return min(elapsed, max(screen.UntilNextLine()-time.Millisecond, 0))
}
