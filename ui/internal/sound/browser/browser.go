//go:build js

package browser

import (
	"syscall/js"

	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/sound/cue"
)

const fullVolume = 100

// Speaker is used from the page's handlers, and none of its methods waits.
type Speaker struct {
	effects effects
	speech  speech
	gain    float64
}

// New returns a speaker at full volume. A browser lets it be heard from the first tap or key on.
func New() *Speaker {
	s := &Speaker{effects: newEffects(), gain: 1}
	s.speech.open()
	unlock := dom.Func(func(js.Value) {
		if s.gain > 0 {
			s.effects.wake()
			s.speech.unlock()
		}
	})
	for _, gesture := range []string{"pointerup", "touchend", "click", "keydown"} {
		dom.Document.Call("addEventListener", gesture, unlock, dom.Object{"capture": true})
	}
	return s
}

// Play starts an effect over any that are playing.
func (s *Speaker) Play(effect cue.Effect) {
	if effect != cue.None && s.gain > 0 && !dom.Hidden() {
		s.effects.play(effect, s.gain)
	}
}

// Say stops the last sentence and reads text in the language of a BCP 47 tag.
func (s *Speaker) Say(text, languageTag string) { s.speech.say(text, languageTag, s.gain) }

// Hush stops the sentence that is being read.
func (s *Speaker) Hush() { s.speech.hush() }

// SetVolume sets the loudness of what is to come, from 0 (silence at once) to 100.
func (s *Speaker) SetVolume(volume int) {
	if s.gain = float64(min(max(volume, 0), fullVolume)) / fullVolume; s.gain == 0 {
		s.Hush()
	}
}

// Status tells what has been found missing so far.
func (s *Speaker) Status() cue.Status {
	status := cue.Status{NoDevice: s.effects.missing, NoVoice: !s.speech.hasVoice()}
	if status.NoVoice {
		status.Remedy = cue.AddLocalVoice
	}
	return status
}
