package scene

import (
	"strings"
	"testing"
)

func TestABubbleLeavesNoWordAloneOnItsSecondLine(t *testing.T) {
	s := draw(&Input{}, func(s *Scene) {
		s.Bubble(At(0, 0, 860, 84), "Knock if you have less than the beaver, or else play on.")
	})
	var lines []string
	for _, sprite := range s.Sprites {
		if sprite.Kind == TextSprite {
			lines = append(lines, sprite.Text)
		}
	}
	if len(lines) != 2 || len(strings.Fields(lines[1])) < 3 {
		t.Errorf("the lines are %q", lines)
	}
}
