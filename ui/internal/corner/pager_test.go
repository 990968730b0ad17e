package corner

import (
	"slices"
	"testing"

	"beaver-gang/ui/internal/scene"
)

func TestASwipeTurnsWhatIsOnTopAsItsArrowsDo(t *testing.T) {
	tab := newTablet(t)
	tab.school()
	tab.walkIn()
	turns := func(from scene.TargetID, way scene.Direction, arrowBack scene.TargetID) {
		t.Helper()
		before := tab.Scene().Sprites
		if tab.Swipe(from, way); slices.Equal(before, tab.Scene().Sprites) {
			t.Errorf("a swipe from %s turns nothing", from)
		}
		if tab.Tap(arrowBack); !slices.Equal(before, tab.Scene().Sprites) {
			t.Errorf("%s does not undo a swipe from %s", arrowBack, from)
		}
	}
	turns("child/1", scene.Leftward, "page/back")
	turns("child/1", scene.Downward, "page/next")
	tab.Tap("child/0", "tab/profile", "page/next", "join")
	turns("option/1", scene.Upward, "page/back")
}

func TestASwipeAcrossTheSettingsFlipsNoSwitch(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.Tap("tab/settings")
	tab.Swipe("motion", scene.Downward)
	tab.Tap("kiosk")
	motion, _ := tab.Scene().Find("motion")
	kiosk, _ := tab.Scene().Find("kiosk")
	if motion.Meaning != scene.AsSwitch("Reduced motion", false) || kiosk.Meaning != scene.AsSwitch("Kiosk: Full screen. Only you can quit.", true) {
		t.Errorf("the switches are %+v and %+v", motion.Meaning, kiosk.Meaning)
	}
}
