package sound

import (
	"context"
	"time"

	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sound/internal/synth"
)

const (
	// maxAtOnce keeps a burst of taps from adding up to a loud noise.
	maxAtOnce = 4
	// restAfter is how long the device stays awake after an effect starts. No effect lasts that long.
	restAfter = 2 * time.Second
)

// device plays clips made by synth.
type device interface {
	// wake opens the device or ends its rest.
	wake() error
	play(clip []byte, gain float64)
	// speak plays a sentence in place of the last, beside the effects. No clip is silence.
	speak(clip []byte)
	// rest stops feeding the device, which costs CPU even in silence.
	rest()
}

func (p *Player) playEffects(ctx context.Context, d device) {
	defer d.rest()
	p.noDevice.Store(d.wake() != nil)
	d.rest()

	clips := map[cue.Effect][]byte{}
	var quiet <-chan time.Time
	var spokenBy time.Time // when the recorded sentence ends
	wake := func() error {
		err := d.wake()
		p.noDevice.Store(err != nil)
		return err
	}
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-quiet:
			d.rest()
			continue
		case effect := <-p.effects:
			if wake() != nil {
				continue
			}
			if clips[effect] == nil {
				clips[effect] = synth.Clip(effect)
			}
			d.play(clips[effect], float64(p.volume.Load())/fullVolume)
		case sentence := <-p.recordings:
			var err error
			if sentence.clip != nil {
				err = wake()
			}
			if sentence.started <- err; err != nil {
				continue
			}
			d.speak(sentence.clip)
			spokenBy = time.Now().Add(synth.Length(sentence.clip))
		}
		quiet = time.After(max(time.Until(spokenBy), 0) + restAfter)
	}
}
