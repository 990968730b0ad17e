package voice

import (
	"encoding/binary"
	"math"

	"beaver-gang/ui/internal/sound/internal/synth"
)

// wavHeader is that of the plainest WAV file. Its sizes are false in one that was written to a pipe.
type wavHeader struct {
	RIFF             [4]byte
	_                uint32
	Kind             [8]byte
	_                uint32
	Format, Channels uint16
	Rate             uint32
	_                [6]byte
	Bits             uint16
	Data             [4]byte
	_                uint32
}

// clipOf turns a WAV file of one 16-bit channel into a clip like synth's.
func clipOf(wav []byte) ([]byte, bool) {
	const pcm = 1
	var h wavHeader
	size, err := binary.Decode(wav, binary.LittleEndian, &h)
	if err != nil || string(h.RIFF[:])+string(h.Kind[:])+string(h.Data[:]) != "RIFFWAVEfmt data" ||
		h.Format != pcm || h.Channels != 1 || h.Bits != 16 || h.Rate < 8000 {
		return nil, false
	}
	samples := wav[size:]
	level := func(i int) float64 { return float64(int16(binary.LittleEndian.Uint16(samples[2*i:]))) / -math.MinInt16 }
	step, last := float64(h.Rate)/synth.SampleRate, float64(len(samples)/2-1)
	clip := make([]byte, 0, 4*int((last+1)/step))
	for at := 0.0; at < last; at += step {
		i, part := math.Modf(at)
		between := level(int(i))*(1-part) + level(int(i)+1)*part
		clip = binary.LittleEndian.AppendUint32(clip, math.Float32bits(float32(between)))
	}
	return clip, len(clip) > 0
}
