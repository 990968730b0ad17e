// Package sound plays the game's effects and reads its sentences aloud.
// Whatever is missing or fails stays silent, and shows in Status.
package sound

import (
	"context"
	"sync/atomic"

	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sound/internal/android"
	"beaver-gang/ui/internal/sound/internal/voice"
)

const fullVolume = 100

// Player is the app's loudspeaker. Its methods are safe on any goroutine, and none of them waits.
type Player struct {
	effects    chan cue.Effect
	sentences  chan voice.Sentence // holds the newest only; an empty one asks for quiet
	inquiries  chan inquiry
	recordings chan recording
	region     string // of the system, which gives the voice its accent
	engine     atomic.Pointer[cue.Engine]
	volume     atomic.Int32
	noDevice   atomic.Bool
	noVoice    atomic.Bool
	stop       context.CancelFunc
}

// New starts a player at full volume, for a system with a locale such as "pt-BR".
// Only Android needs jvm; elsewhere it may be nil.
func New(jvm android.JVM, locale string) *Player {
	return start(&speaker{}, locale, func(l voice.Loudspeaker) voice.Voice { return voice.System(jvm, l) })
}

func start(d device, locale string, newVoice func(voice.Loudspeaker) voice.Voice) *Player {
	ctx, stop := context.WithCancel(context.Background())
	p := &Player{
		effects:    make(chan cue.Effect, maxAtOnce),
		sentences:  make(chan voice.Sentence, 1),
		inquiries:  make(chan inquiry, 1),
		recordings: make(chan recording),
		region:     voice.NewSentence("", locale, 0).Region,
		stop:       stop,
	}
	p.volume.Store(fullVolume)
	go p.playEffects(ctx, d)
	go p.readAloud(ctx, newVoice(loudspeaker{p, ctx.Done()}))
	return p
}

// Play starts an effect over any that are playing. It is dropped if the device has fallen behind.
func (p *Player) Play(effect cue.Effect) {
	if effect == cue.None || p.volume.Load() == 0 {
		return
	}
	select {
	case p.effects <- effect:
	default:
	}
}

// SetVolume sets the loudness of the effects and sentences to come, from 0 (silence at once) to 100.
func (p *Player) SetVolume(volume int) {
	p.volume.Store(int32(min(max(volume, 0), fullVolume)))
	if volume <= 0 {
		p.Hush()
	}
}

// Status tells what has been found missing so far.
func (p *Player) Status() cue.Status {
	status := cue.Status{NoDevice: p.noDevice.Load(), NoVoice: p.noVoice.Load()}
	if status.NoVoice {
		status.Remedy = voice.Remedy()
	}
	return status
}

// Close silences the player for good.
func (p *Player) Close() { p.stop() }
