package synth

import (
	"math"
	"testing"

	"beaver-gang/ui/internal/sound/cue"
)

func peak(samples []float64) (peak float64) {
	for _, sample := range samples {
		peak = max(peak, math.Abs(sample))
	}
	return peak
}

func TestEveryEffectIsAudibleGentleAndFreeOfClicks(t *testing.T) {
	for effect := cue.Tap; effect <= cue.Win; effect++ {
		samples := render(effect)
		if p := peak(samples); p < 0.08 || p > 0.5 {
			t.Fatalf("effect %d peaks at %.2f", effect, p)
		}
		if first, last := peak(samples[:2]), peak(samples[len(samples)-2:]); first > 0.002 || last > 0.002 {
			t.Errorf("effect %d starts at %.3f and ends at %.3f", effect, first, last)
		}
	}
}

func TestTryAgainIsSofterThanRight(t *testing.T) {
	if tryAgain, right := peak(render(cue.TryAgain)), peak(render(cue.Right)); tryAgain >= right {
		t.Errorf("try again peaks at %.2f, right at %.2f", tryAgain, right)
	}
}
