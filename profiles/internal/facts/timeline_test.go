package facts

import (
	"math/rand/v2"
	"testing"
)

func TestFactsSortByOrderAndThenAsGiven(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for bits := range 63 { // few bits make ties and near ties
		all := make([]Fact, random.IntN(200))
		for i := range all {
			all[i].Order = 1 + random.Int64N(1<<bits)
		}
		line := storedOrder(all)
		for i, fact := range all {
			before := 0
			for j, other := range all {
				if other.Order < fact.Order || other.Order == fact.Order && j < i {
					before++
				}
			}
			if int(line[before].index) != i {
				t.Fatalf("orders of %d bits: place %d holds fact %d, want %d", bits, before, line[before].index, i)
			}
		}
	}
}
