//go:build js

package browser

import (
	"slices"
	"syscall/js"
	"time"

	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sound/internal/synth"
)

const (
	// maxAtOnce keeps a burst of taps from adding up to a loud noise.
	maxAtOnce = 4
	// restAfter is how long the device stays awake, which costs CPU even in silence. It outlasts
	// a beaver's turn, since an iPad may refuse to wake it without a tap.
	restAfter = 30 * time.Second
)

type effects struct {
	context js.Value // made at the first gesture
	missing bool
	clips   map[cue.Effect]js.Value
	latest  []js.Value // the sources that may still be playing
	rest    *time.Timer
}

func newEffects() effects { return effects{clips: map[cue.Effect]js.Value{}} }

func (e *effects) wake() {
	if !e.context.Truthy() {
		kind := dom.Window.Get("AudioContext")
		if e.missing = !kind.Truthy() || dom.Try(func() { e.context = kind.New() }) != nil; e.missing {
			return
		}
		e.rest = time.AfterFunc(restAfter, func() { dom.Ignore(e.context.Call("suspend")) })
	}
	if e.context.Get("state").String() != "running" {
		dom.Ignore(e.context.Call("resume"))
	}
	e.rest.Reset(restAfter)
}

func (e *effects) play(effect cue.Effect, gain float64) {
	if !e.context.Truthy() {
		return
	}
	e.wake()
	if len(e.latest) == maxAtOnce {
		e.latest[0].Call("stop")
		e.latest = slices.Delete(e.latest, 0, 1)
	}
	source, volume := e.context.Call("createBufferSource"), e.context.Call("createGain")
	source.Set("buffer", e.clip(effect))
	volume.Get("gain").Set("value", gain)
	source.Call("connect", volume).Call("connect", e.context.Get("destination"))
	source.Call("start")
	e.latest = append(e.latest, source)
}

func (e *effects) clip(effect cue.Effect) js.Value {
	if _, made := e.clips[effect]; !made {
		samples := dom.Window.Get("Float32Array").New(dom.Bytes(synth.Clip(effect)).Get("buffer"))
		e.clips[effect] = e.context.Call("createBuffer", 1, samples.Length(), synth.SampleRate)
		e.clips[effect].Call("copyToChannel", samples, 0)
	}
	return e.clips[effect]
}
