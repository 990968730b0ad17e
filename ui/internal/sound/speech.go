package sound

import (
	"context"

	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sound/internal/voice"
)

// Say stops the last sentence and reads text in the language of a BCP 47 tag, such as "lt".
// With no text it only finds out, for Status, whether that language has a voice.
func (p *Player) Say(text, languageTag string) { replace(p.sentences, p.sentence(text, languageTag)) }

// Hush stops the sentence that is being read.
func (p *Player) Hush() { p.Say("", "") }

// SetEngine chooses who reads. For none, or for a language that it lacks, the system's first choice does.
func (p *Player) SetEngine(engine cue.Engine) { p.engine.Store(&engine) }

// ListEngines calls back, on another goroutine, with the engines that read a language, the usual one first.
// With fewer than two there is nothing to choose. A call that is still waiting is dropped by the next.
func (p *Player) ListEngines(languageTag string, got func([]cue.Engine)) {
	replace(p.inquiries, inquiry{p.sentence("", languageTag), got})
}

type inquiry struct {
	about voice.Sentence
	got   func([]cue.Engine)
}

// replace puts a value in a channel of one, in place of any that is still waiting there.
func replace[T any](newest chan T, value T) {
	for {
		select {
		case newest <- value:
			return
		case <-newest:
		}
	}
}

func (p *Player) sentence(text, languageTag string) voice.Sentence {
	s := voice.NewSentence(text, languageTag, int(p.volume.Load()))
	if s.Region == "" {
		s.Region = p.region
	}
	if engine := p.engine.Load(); engine != nil {
		s.Engine = *engine
	}
	return s
}

func (p *Player) readAloud(ctx context.Context, v voice.Voice) {
	defer v.Close()
	p.noVoice.Store(v.Open() != nil)
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case asked := <-p.inquiries:
			asked.got(v.Engines(asked.about))
		case sentence := <-p.sentences:
			v.Hush()
			if sentence.Language != "" {
				p.noVoice.Store(v.Say(sentence) != nil)
			}
		}
	}
}

// recording is a sentence for the device to play. One with no clip only stops the last.
type recording struct {
	clip    []byte
	started chan<- error
}

// loudspeaker lends the player's device to a voice.
type loudspeaker struct {
	player *Player
	closed <-chan struct{}
}

func (l loudspeaker) Works() bool { return !l.player.noDevice.Load() }
func (l loudspeaker) Stop()       { _ = l.Play(nil) }

func (l loudspeaker) Play(clip []byte) error {
	started := make(chan error, 1)
	select {
	case l.player.recordings <- recording{clip, started}:
		return <-started
	case <-l.closed:
		return nil
	}
}
