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
	Hush()
	Close()
}

// System returns the voice of the system that the app runs on.
func System(jvm android.JVM) Voice {
	switch runtime.GOOS {
	case "android":
		return androidVoice{android.NewSpeech(jvm)}
	case "ios":
		return &programVoice{}
	case "darwin":
		return &programVoice{choices: []program{macSay}}
	case "windows":
		return &windowsVoice{command: powerShell()}
	default:
		return &programVoice{choices: []program{espeak, speechDispatcher}}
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
	return v.Speak(s.Text, s.Language, float32(s.Volume)/100)
}
