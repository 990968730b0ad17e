package commit

import (
	"testing"

	"beaver-gang/tutor"
)

func TestAnOutcomeWaitsForTheCommitThatHoldsItsFacts(t *testing.T) {
	gate, shown := NewGate(nil), 0
	answer := func() {
		gate.Record("a", tutor.History{Runs: []tutor.Run{{Sums: 10}}})
		gate.Hold(func() { shown++ })
	}
	answer()
	if change, ok := gate.Unsaved(); !ok || len(change.Facts["a"].Runs) != 1 {
		t.Fatalf("the change is %+v", change)
	}
	answer()
	if _, ok := gate.Unsaved(); ok {
		t.Error("two commits are under way")
	}
	if gate.Saved(); shown > 0 || !gate.Closed() {
		t.Errorf("%d outcomes show while one is not stored", shown)
	}
	if change, _ := gate.Unsaved(); len(change.Facts["a"].Runs) != 1 {
		t.Errorf("the second change is %+v", change)
	}
	if gate.Saved(); shown != 2 || gate.Closed() {
		t.Errorf("%d outcomes show after both commits", shown)
	}
}
