package sums

import (
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/tutor"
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

func TestHelpKeepsTheQuestionsSignAndAddsUpNoSide(t *testing.T) {
	for want, screen := range map[string]practiceScreen{
		"Hops from 7: − 0":             posed(question(t, tutor.TakeAway, []int{7, 0}), 1),
		"Hops from 13: − 3 − 2":        posed(question(t, tutor.TakeAway, []int{13, 5}), 1),
		"Two rows, lined up: 4 + 3, 6": posed(question(t, tutor.MoreOrLess, []int{4, 3, 6}), 3),
	} {
		if labels := scenetest.Labels(scenetest.Draw(screen, landscape, locales.English)); !slices.Contains(labels, want) {
			t.Errorf("%q lacks %q", labels, want)
		}
	}
}
