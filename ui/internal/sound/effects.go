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
	// rest stops feeding the device, which costs CPU even in silence.
	rest()
}

func (p *Player) playEffects(ctx context.Context, d device) {
	defer d.rest()
	p.noDevice.Store(d.wake() != nil)
	d.rest()

	clips := map[cue.Effect][]byte{}
	var quiet <-chan time.Time
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-quiet:
			d.rest()
		case effect := <-p.effects:
			err := d.wake()
			p.noDevice.Store(err != nil)
			if err != nil {
				continue
			}
			if clips[effect] == nil {
				clips[effect] = synth.Clip(effect)
			}
			d.play(clips[effect], float64(p.volume.Load())/fullVolume)
			quiet = time.After(restAfter)
		}
	}
}
