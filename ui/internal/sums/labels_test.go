package sums

import (
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene/scenetest"
)

func TestEveryRungCanBeReadAndKeepsTheAnswerBack(t *testing.T) {
	for rung, help := range []string{"Help me", "Hops from 8: + 1 + 1 + 1 + 1 + 1", "Ten frames: 8 + 5", "A dot to count"} {
		labels := scenetest.Labels(scenetest.Draw(asking(unaided, []int{5, 8}, rung), landscape, locales.English))
		if !slices.Contains(labels, "5 + 8 = ?") || !slices.Contains(labels, help) || strings.Contains(strings.Join(labels, " "), "13") {
			t.Errorf("rung %d reads %q", rung, labels)
		}
	}
}
