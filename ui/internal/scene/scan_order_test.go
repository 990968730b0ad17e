package scene

import (
	"slices"
	"testing"
	"time"
)

func TestScatteredPlacesAreGroupedWithTheirNeighbours(t *testing.T) {
	s := New(1280, 800, nil)
	for i, x := range []float32{1100, 0, 550, 1000, 100, 650, 200} {
		s.OnTap(Nth("spot", i), At(x, 200+float32(i)*70, 64, 64), AsButton("a place"), func() {})
	}
	new(Scanner).Follow(s, Scanning{}, time.Time{})
	if want := []TargetID{"spot/1", "spot/4", "spot/6"}; !slices.Equal(s.Scanned, want) {
		t.Errorf("the first group is %v, not %v", s.Scanned, want)
	}
}
