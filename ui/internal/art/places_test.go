package art

import (
	"slices"
	"testing"
)

func TestLeavingAPlaceLetsGoOfItsDecodedPicturesAndNoOthers(t *testing.T) {
	var visitor Visitor
	visitor.Sees(slices.Values([]Picture{"forest-wide"}))
	Warm([]Picture{"forest-wide", "forest-kite", "sea-wide", "sea-ship", Paw})
	visitor.Sees(slices.Values([]Picture{"sea-wide"}))
	for picture, want := range map[Picture]bool{"forest-wide": false, "forest-kite": false, "sea-wide": true, "sea-ship": true, Paw: true} {
		if _, held := pyramids.Load(picture); held != want {
			t.Errorf("%s is held: %v", picture, held)
		}
	}
}
