package screens

import (
	"time"
	"unicode"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// voice plays and says what each scene asks for, once.
type voice struct {
	speaker  Speaker
	settings *profiles.Settings
	access   func() access

	sound       scene.Sound // the last one played
	sentence    string      // and said
	spokenUntil time.Time   // a guess, since not every system's voice tells when it is done
}

// narrator is a screen that goes from sentence to sentence by itself.
type narrator interface{ UntilNextLine() time.Duration }

// hush starts afresh, for a new screen.
func (v *voice) hush() {
	v.sound, v.sentence, v.spokenUntil = scene.Sound{}, "", time.Time{}
	v.speaker.Hush()
}

// follow starts a scene's sound and sentence, if they are new. It returns the new effect, heard or not.
func (v *voice) follow(s *scene.Scene, now time.Time) cue.Effect {
	played := cue.None
	if s.Sound != v.sound && s.Sound.Effect != cue.None {
		played = s.Sound.Effect
		v.play(played)
	}
	if s.Sentence != v.sentence && s.Sentence != "" {
		v.say(s.Sentence, s.Words.TagOf(s.Sentence), now)
	}
	v.sound, v.sentence = s.Sound, s.Sentence
	return played
}

func (v *voice) play(effect cue.Effect) {
	if v.access().effects {
		v.speaker.Play(effect)
	}
}

func (v *voice) say(sentence string, language locales.Tag, now time.Time) {
	if v.access().speech {
		v.speaker.Say(sentence, string(language))
		v.spokenUntil = now.Add(timeToSay(sentence))
	}
}

// name says a label. Nothing waits for it to end.
func (v *voice) name(label string, language locales.Tag) {
	if v.access().speech {
		v.speaker.Say(label, string(language))
	}
}

// timeToSay is fitted to espeak-ng, at the app's pace, in six languages.
func timeToSay(sentence string) (total time.Duration) {
	const aLetter, aNumberWord = 80 * time.Millisecond, 300 * time.Millisecond
	for _, letter := range sentence {
		if total += aLetter; unicode.IsDigit(letter) {
			total += aNumberWord
		}
	}
	return total
}

// letFinish shortens a tick that would cut the voice off, for a child who can only listen.
func (v *voice) letFinish(screen scene.Screen, elapsed time.Duration, now time.Time) time.Duration {
	narrator, narrates := screen.(narrator)
	status := v.speaker.Status()
	heard := v.settings.Volume > 0 && !status.NoVoice && !status.NoDevice && v.sentence != ""
	if !narrates || !heard || !now.Before(v.spokenUntil) || v.access().pace == profiles.PaceFast {
		return elapsed
	}
	return min(elapsed, max(narrator.UntilNextLine()-time.Millisecond, 0))
}
