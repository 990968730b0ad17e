package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"beaver-gang/ui/internal/scene"
)

func TestAHeldSwitchIsReportedAsOnePressAndItsRepeats(t *testing.T) {
	var pressed, held []scene.Key
	k := keys{pressed: func(key, _ scene.Key) { pressed = append(pressed, key) }, held: func(key scene.Key) { held = append(held, key) }}
	space := &fyne.KeyEvent{Name: fyne.KeySpace}
	typeSpace := func(times int) {
		for range times {
			k.TypedKey(space)
			k.TypedRune(' ')
		}
	}
	k.KeyDown(space)
	typeSpace(4)
	k.KeyUp(space)
	typeSpace(2) // as a tablet reports two presses
	if !slices.Equal(pressed, []scene.Key("   ")) || len(held) != 3 {
		t.Errorf("pressed %q, and held %q", pressed, held)
	}
}
