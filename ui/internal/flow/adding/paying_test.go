package adding

import (
	"testing"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/commit"
)

func TestPayingIsEvidenceOnlyIfTheAnswerIsNotThePrice(t *testing.T) {
	missingPart, ok := tutor.NewQuestion(tutor.MissingPart, 5, tutor.Gap, 7)
	if !ok {
		t.Fatal("5 + ? = 7 is no question")
	}
	for tries, q := range []tutor.Question{tutor.Sum{A: 4, B: 3}.Question(), missingPart} {
		gate := commit.NewGate(func() tutor.Stamp { return tutor.Stamp{} })
		till := NewPaying(Adder{ID: "a", Model: tutor.Assess(tutor.History{}, tutor.Guidance{})}, q, nil, gate)
		till.Tap(Tap{Digit, 9})
		till.Tap(Tap{Control: Enter})
		change, _ := gate.Unsaved()
		if got := change.Facts["a"].Tries; len(got) != tries || tries > 0 && (got[0].Source != tutor.InShop || got[0].Right()) {
			t.Errorf("a wrong try at %s left %+v", q.Text(), got)
		}
	}
}
