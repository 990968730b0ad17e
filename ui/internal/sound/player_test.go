package sound

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sound/internal/synth"
	"beaver-gang/ui/internal/sound/internal/voice"
)

// standIn is a device and a voice that writes down what it is asked.
type standIn struct {
	sync.Mutex
	asked     []string
	awake     bool
	unplugged bool
	speaker   voice.Loudspeaker
	stuck     chan struct{} // if set, opening waits for it
}

func (s *standIn) note(format string, values ...any) {
	s.Lock()
	defer s.Unlock()
	s.asked = append(s.asked, fmt.Sprintf(format, values...))
}

func (s *standIn) Open() error {
	if s.stuck != nil {
		<-s.stuck
	}
	return nil
}

func (s *standIn) wake() error {
	if s.unplugged {
		return errNoDevice
	}
	s.awake = true
	return s.Open()
}

func (s *standIn) Say(sentence voice.Sentence) error {
	if sentence.Language == "uk" {
		return errors.New("no voice")
	}
	if sentence.Text != "" {
		s.note("%s %d %s", sentence.Tag()+string(sentence.Engine), sentence.Volume, sentence.Text)
	}
	return nil
}

func (s *standIn) play(_ []byte, gain float64) { s.note("play %v", gain) }
func (s *standIn) speak(clip []byte)           { s.note("speak %v", synth.Length(clip)) }
func (s *standIn) rest()                       { s.awake = false }
func (s *standIn) Hush()                       { s.note("hush") }
func (s *standIn) Close()                      { s.note("close") }

func (s *standIn) Engines(about voice.Sentence) []cue.Engine {
	return []cue.Engine{cue.Engine(about.Tag())}
}

func (s *standIn) lend(speaker voice.Loudspeaker) voice.Voice {
	s.speaker = speaker
	return s
}

func (s *standIn) expect(t *testing.T, want ...string) {
	t.Helper()
	synctest.Wait()
	if !slices.Equal(s.asked, want) {
		t.Errorf("asked %q, want %q", s.asked, want)
	}
	s.asked = nil
}

func withPlayer(t *testing.T, test func(*testing.T, *Player, *standIn)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := &standIn{}
		p := start(s, "", s.lend)
		defer p.Close()
		synctest.Wait()
		test(t, p, s)
	})
}

func TestANewSentenceStopsTheLast(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, s *standIn) {
		p.Say("Seven and five.", "en-GB")
		s.expect(t, "hush", "en-GB 100 Seven and five.")
		p.Say("Dvylika.", "lt")
		s.expect(t, "hush", "lt 100 Dvylika.")
		p.Hush()
		s.expect(t, "hush")
		p.Close()
		s.expect(t, "close")
	})
}

func TestTheVoiceHasTheSystemsAccentAndTheChosenEngine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &standIn{}
		p := start(s, "en-BR", s.lend)
		defer p.Close()
		p.Say("Dez.", "pt")
		s.expect(t, "hush", "pt-BR 100 Dez.")
		p.SetEngine("+pico")
		p.Say("Dez.", "pt-PT")
		s.expect(t, "hush", "pt-PT+pico 100 Dez.")
		p.ListEngines("es", func(engines []cue.Engine) { s.note("%s", engines) })
		s.expect(t, "[es-BR]")
	})
}

func TestTheDeviceStaysAwakeForAWholeRecordedSentence(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, s *standIn) {
		if err := s.speaker.Play(make([]byte, 10*4*synth.SampleRate)); err != nil {
			t.Fatal(err)
		}
		p.Play(cue.Tap)
		s.expect(t, "speak 10s", "play 1")
		time.Sleep(10 * time.Second)
		if synctest.Wait(); !s.awake {
			t.Error("the sentence was cut short")
		}
		s.speaker.Stop()
		s.expect(t, "speak 0s")
		time.Sleep(restAfter)
		if synctest.Wait(); s.awake {
			t.Error("the device never rests")
		}
	})
}

func TestTheVolumeHoldsForEffectsAndSpeech(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, s *standIn) {
		p.SetVolume(40)
		p.Play(cue.Tap)
		p.Play(cue.None)
		s.expect(t, "play 0.4")
		p.Say("Ten.", "en")
		s.expect(t, "hush", "en 40 Ten.")
		p.SetVolume(900)
		p.Play(cue.Tap)
		s.expect(t, "play 1")
		p.SetVolume(-3)
		s.expect(t, "hush")
		p.Play(cue.Win)
		p.Say("Ten.", "en")
		s.expect(t, "hush")
	})
}

func TestAStuckSystemKeepsNobodyWaitingAndThenSaysOnlyTheNewest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, v := &standIn{stuck: make(chan struct{})}, &standIn{stuck: make(chan struct{})}
		p := start(d, "", v.lend)
		defer p.Close()
		for i := range 100 {
			p.Play(cue.Tap)
			p.Say(fmt.Sprint(i), "en")
		}
		close(d.stuck)
		close(v.stuck)
		d.expect(t, slices.Repeat([]string{"play 1"}, maxAtOnce)...)
		v.expect(t, "hush", "en 100 99")
	})
}

func TestTheDeviceIsAwakeOnlyAroundAnEffect(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, s *standIn) {
		for effect := cue.Tap; effect <= cue.Win; effect++ {
			if s.awake {
				t.Fatalf("awake in the silence before effect %d", effect)
			}
			p.Play(effect)
			time.Sleep(synth.Length(synth.Clip(effect)))
			synctest.Wait()
			if !s.awake {
				t.Fatalf("effect %d was cut short", effect)
			}
			time.Sleep(restAfter)
			synctest.Wait()
		}
	})
}

func TestStatusFollowsWhatIsMissing(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, s *standIn) {
		s.unplugged = true
		p.Play(cue.Tap)
		p.Say("", "uk")
		s.expect(t, "hush")
		if got, want := p.Status(), (cue.Status{NoDevice: true, NoVoice: true, Remedy: voice.Remedy()}); got != want {
			t.Errorf("status %+v, want %+v", got, want)
		}
		s.unplugged = false
		p.Play(cue.Tap)
		p.Say("", "lt")
		synctest.Wait()
		if got := p.Status(); got != (cue.Status{}) {
			t.Errorf("status %+v with nothing missing", got)
		}
	})
}
