package facts

import (
	"math/rand/v2"
	"testing"
)

func TestAFactsPlaceIsTheNumberOfItsKindBeforeIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for bits := range 63 { // few bits make ties, and many use every pass
		all := make([]Fact, random.IntN(200))
		for i := range all {
			all[i] = Fact{Kind: Kind(random.IntN(int(Kinds))), Order: 1 + random.Int64N(1<<bits)}
		}
		places, _ := placesOf(all)
		for i, fact := range all {
			var before int32
			for j, other := range all {
				if other.Kind == fact.Kind && (other.Order < fact.Order || other.Order == fact.Order && j < i) {
					before++
				}
			}
			if places[i] != before {
				t.Fatalf("orders of %d bits: fact %d has place %d, want %d", bits, i, places[i], before)
			}
		}
	}
}
