// Package sound plays the game's effects and reads its sentences aloud.
// Whatever is missing or fails stays silent, and shows in Status.
package sound

import (
	"context"
	"sync/atomic"

	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sound/internal/voice"
)

const fullVolume = 100

// JVM calls back with Android's JavaVM, JNIEnv and Context, on a thread attached to the JVM.
type JVM = func(callback func(vm, env, context uintptr) error) error

// Player is the app's loudspeaker. Its methods are safe on any goroutine, and none of them waits.
type Player struct {
	effects   chan cue.Effect
	sentences chan voice.Sentence // holds the newest only; an empty one asks for quiet
	volume    atomic.Int32
	noDevice  atomic.Bool
	noVoice   atomic.Bool
	stop      context.CancelFunc
}

// New starts a player at full volume. Only Android needs jvm; elsewhere it may be nil.
func New(jvm JVM) *Player {
	return start(&speaker{}, voice.System(jvm))
}

func start(d device, v voice.Voice) *Player {
	ctx, stop := context.WithCancel(context.Background())
	p := &Player{
		effects:   make(chan cue.Effect, maxAtOnce),
		sentences: make(chan voice.Sentence, 1),
		stop:      stop,
	}
	p.volume.Store(fullVolume)
	go p.playEffects(ctx, d)
	go p.readAloud(ctx, v)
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

// Say stops the last sentence and reads text in the language of a BCP 47 tag, such as "lt".
// With no text it only finds out, for Status, whether that language has a voice.
func (p *Player) Say(text, languageTag string) {
	sentence := voice.NewSentence(text, languageTag, int(p.volume.Load()))
	for {
		select {
		case p.sentences <- sentence:
			return
		case <-p.sentences: // nobody wants the one that was still waiting
		}
	}
}

// Hush stops the sentence that is being read.
func (p *Player) Hush() { p.Say("", "") }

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

func (p *Player) readAloud(ctx context.Context, v voice.Voice) {
	defer v.Close()
	p.noVoice.Store(v.Open() != nil)
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case sentence := <-p.sentences:
			v.Hush()
			if sentence.Language != "" {
				p.noVoice.Store(v.Say(sentence) != nil)
			}
		}
	}
}
