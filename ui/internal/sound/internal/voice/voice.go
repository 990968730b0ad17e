// Package voice hands sentences to the system's own text-to-speech.
package voice

import (
	"errors"
	"runtime"

	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sound/internal/android"
)

var errNoVoice = errors.New("no voice")

// Voice reads aloud. One goroutine uses it, and its methods may wait a little.
type Voice interface {
	// Open fails if the system has no voice at all. Say may still work later.
	Open() error
	// Say starts a sentence, or fails if its language has no voice.
	Say(Sentence) error
	// Engines lists those that have the sentence's language, where the app can choose.
	Engines(Sentence) []cue.Engine
	Hush()
	Close()
}

// Loudspeaker plays what a voice has recorded, on the device that plays the effects.
type Loudspeaker interface {
	Works() bool
	Play(clip []byte) error
	Stop()
}

// System returns the voice of the system that the app runs on.
func System(jvm android.JVM, speaker Loudspeaker) Voice {
	switch runtime.GOOS {
	case "android":
		return androidVoice{android.NewSpeech(jvm)}
	case "ios":
		return &programVoice{}
	case "darwin":
		return &programVoice{programs: []program{macSay}}
	case "windows":
		return &windowsVoice{command: powerShell()}
	default:
		return &programVoice{programs: []program{espeak, speechDispatcher}, speaker: speaker}
	}
}

// Remedy says how a missing voice is added on this system.
func Remedy() cue.Remedy {
	switch runtime.GOOS {
	case "android":
		return cue.AddAndroidVoice
	case "ios":
		return cue.NoRemedy
	case "darwin":
		return cue.AddMacVoice
	case "windows":
		return cue.AddWindowsVoice
	default:
		return cue.InstallEspeak
	}
}

type androidVoice struct{ *android.Speech }

func (v androidVoice) Say(s Sentence) error {
	return v.Speak(s.Text, android.Locale{Language: s.Language, Region: s.Region}, float32(s.Volume)/100)
}

func (androidVoice) Engines(Sentence) []cue.Engine { return nil }
