// Package synth makes the game's effects from sine waves and soft noise.
package synth

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"time"

	"beaver-gang/ui/internal/sound/cue"
)

// SampleRate is the number of samples in a second of a clip.
const SampleRate = 44100

// Length is how long a clip plays, at four bytes to a sample.
func Length(clip []byte) time.Duration { return time.Duration(len(clip)/4) * time.Second / SampleRate }

// Pitches in hertz, all from one pentatonic scale, so that effects that overlap agree.
const (
	g3 = 196.00
	c4 = 261.63
	g4 = 392.00
	a4 = 440.00
	c5 = 523.25
	e5 = 659.26
	g5 = 783.99
	c6 = 1046.50
)

// note is one sound within an effect. Times are in seconds.
type note struct {
	wave                    func(pitch float64) wave
	pitch, at, length, gain float64
}

// wave gives the sample at t seconds into a note that is the fraction done through.
type wave func(t, done float64) float64

// TryAgain rises like a question and is softer than Right: a wrong answer never gets a buzzer.
var scores = map[cue.Effect][]note{
	cue.Tap:  {{wood, e5, 0, 0.07, 0.16}},
	cue.Deal: {{paper, 2200, 0, 0.11, 0.2}, {wood, c4, 0.08, 0.06, 0.1}},
	cue.Flip: {{paper, 3200, 0, 0.06, 0.16}, {wood, g5, 0.04, 0.05, 0.1}},
	cue.Knock: {
		{wood, g3, 0, 0.14, 0.3}, {wood, g4, 0, 0.08, 0.2},
		{wood, g3, 0.18, 0.14, 0.3}, {wood, g4, 0.18, 0.08, 0.2},
	},
	cue.Right:    {{chime, g5, 0, 0.3, 0.22}, {chime, c6, 0.1, 0.45, 0.22}},
	cue.TryAgain: {{chime, g4, 0, 0.25, 0.15}, {chime, a4, 0.17, 0.35, 0.15}},
	cue.Squeak:   {{chime, e5, 0, 0.09, 0.14}, {chime, c6, 0.07, 0.09, 0.14}, {chime, g5, 0.14, 0.09, 0.14}, {chime, c6, 0.21, 0.16, 0.14}},
	cue.Boing:    {{wood, c4, 0, 0.1, 0.18}, {chime, g4, 0.08, 0.12, 0.14}, {chime, c5, 0.17, 0.2, 0.14}},
	cue.Plop:     {{chime, e5, 0, 0.07, 0.15}, {chime, g4, 0.05, 0.16, 0.17}, {paper, 900, 0.06, 0.22, 0.1}},
	cue.Tinkle:   {{chime, c6, 0, 0.2, 0.12}, {chime, g5, 0.09, 0.2, 0.12}, {chime, c6, 0.18, 0.3, 0.12}},
	cue.Win: {
		{chime, c5, 0, 0.35, 0.2}, {chime, e5, 0.13, 0.35, 0.2}, {chime, g5, 0.26, 0.35, 0.2},
		{chime, e5, 0.46, 0.3, 0.18}, {chime, g5, 0.59, 0.3, 0.18},
		{chime, c6, 0.72, 0.8, 0.2}, {chime, e5, 0.72, 0.8, 0.1}, {chime, c4, 0.72, 0.8, 0.1},
	},
}

// Clip renders an effect as one channel of little-endian float32 samples.
func Clip(effect cue.Effect) []byte {
	var clip []byte
	for _, sample := range render(effect) {
		clip = binary.LittleEndian.AppendUint32(clip, math.Float32bits(float32(sample)))
	}
	return clip
}

func render(effect cue.Effect) []float64 {
	const attack = 0.004 // a note that starts or ends at once clicks
	var samples []float64
	for _, n := range scores[effect] {
		first, count := int(n.at*SampleRate), int(n.length*SampleRate)
		samples = append(samples, make([]float64, max(0, first+count-len(samples)))...)
		sample := n.wave(n.pitch)
		for i := range count {
			t, done := float64(i)/SampleRate, float64(i)/float64(count)
			samples[first+i] += n.gain * min(t/attack, 1) * (1 - done) * sample(t, done)
		}
	}
	return samples
}

func sine(pitch, t float64) float64 { return math.Sin(2 * math.Pi * pitch * t) }

// chime is a struck bar, whose overtone dies before its tone.
func chime(pitch float64) wave {
	return func(t, done float64) float64 {
		return math.Exp(-3*done)*sine(pitch, t) + 0.25*math.Exp(-9*done)*sine(4*pitch, t)
	}
}

// wood is a short knock with an overtone that is out of tune.
func wood(pitch float64) wave {
	return func(t, done float64) float64 {
		return math.Exp(-4*done)*sine(pitch, t) + 0.4*math.Exp(-8*done)*sine(2.7*pitch, t)
	}
}

// paper is a swell of noise, dulled above its pitch.
func paper(pitch float64) wave {
	noise := rand.New(rand.NewPCG(1, 2))
	follow := 1 - math.Exp(-2*math.Pi*pitch/SampleRate)
	var once, twice float64
	return func(_, done float64) float64 {
		once += follow * (2*noise.Float64() - 1 - once)
		twice += follow * (once - twice)
		return 3 * math.Sin(math.Pi*done) * twice
	}
}
