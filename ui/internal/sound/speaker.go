package sound

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"

	"beaver-gang/ui/internal/sound/internal/synth"
)

// lookAgainAfter lets a speaker that is plugged in later, or a sound server that starts late, be found.
const lookAgainAfter = 5 * time.Second

var errNoDevice = errors.New("no sound device")

// speaker is the system's sound device. A process can open it only once.
type speaker struct {
	context  *oto.Context
	looked   time.Time
	playing  []*oto.Player // oto cuts off a player that is garbage collected
	sentence *oto.Player
}

func (s *speaker) wake() error {
	if s.context == nil {
		if err := s.open(); err != nil {
			return err
		}
	}
	return errors.Join(s.context.Resume(), s.context.Err())
}

func (s *speaker) open() error {
	if time.Since(s.looked) < lookAgainAfter {
		return errNoDevice
	}
	s.looked = time.Now()
	if !hasDevice() {
		return errNoDevice
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   synth.SampleRate,
		ChannelCount: 1,
		Format:       oto.FormatFloat32LE,
	})
	if err != nil {
		return err
	}
	<-ready
	s.context = context
	return nil
}

func (s *speaker) play(clip []byte, gain float64) {
	s.playing = slices.DeleteFunc(s.playing, func(p *oto.Player) bool { return !p.IsPlaying() })
	if len(s.playing) == maxAtOnce {
		s.playing[0].Pause()
		s.playing = slices.Delete(s.playing, 0, 1)
	}
	s.playing = append(s.playing, s.start(clip, gain))
}

func (s *speaker) speak(clip []byte) {
	if s.sentence != nil {
		s.sentence.Pause()
		s.sentence = nil
	}
	if clip != nil {
		s.sentence = s.start(clip, 1) // the voice has set its own volume
	}
}

func (s *speaker) start(clip []byte, gain float64) *oto.Player {
	player := s.context.NewPlayer(bytes.NewReader(clip))
	player.SetBufferSize(len(clip)) // read whole, so that a busy processor cannot leave a gap in it
	player.SetVolume(gain)
	player.Play()
	return player
}

func (s *speaker) rest() {
	if s.context != nil {
		_ = s.context.Suspend() // a broken device reports again at the next wake
	}
}
