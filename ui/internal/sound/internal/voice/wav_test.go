package voice

import (
	"encoding/binary"
	"slices"
	"testing"
)

// As espeak-ng writes it: 22,050 samples a second, and sizes that mean "unknown".
const espeakHeader = "RIFF\x24\xf0\xff\x7fWAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x22\x56\x00\x00\x44\xac\x00\x00\x02\x00\x10\x00data\x00\xf0\xff\x7f"

func TestARecordingKeepsItsPitchAtTheDevicesRate(t *testing.T) {
	clip, ok := clipOf([]byte(espeakHeader + "\x00\x00" + "\x00\x40" + "\x00\x80"))
	levels := make([]float32, len(clip)/4)
	if _, err := binary.Decode(clip, binary.LittleEndian, levels); err != nil || !ok || !slices.Equal(levels, []float32{0, 0.25, 0.5, -0.25}) {
		t.Errorf("the levels are %v, %v", levels, err)
	}
}

func TestWhatIsNoRecordingIsNotPlayed(t *testing.T) {
	for _, printed := range []string{"", espeakHeader, espeakHeader + "\x01", "espeak-ng: unrecognized option '--stdout', and so it says nothing"} {
		if _, ok := clipOf([]byte(printed)); ok {
			t.Errorf("%q would be played", printed)
		}
	}
}
