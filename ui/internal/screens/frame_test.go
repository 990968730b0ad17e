package screens

import (
	"fmt"
	"slices"
	"testing"

	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

func TestAnUnreadScenePaintsAndAnswersAsALabelledOne(t *testing.T) {
	tab := newTablet(t)
	sameTarget := func(a, b scene.Target) bool { return a.ID == b.ID && a.Rect == b.Rect }
	children := tab.enrol(sample(1)...)
	tab.watch = func(labelled *scene.Scene) {
		tab.app.host.Unread = true
		unread := tab.app.Draw(tab.size.W, tab.size.H)
		tab.app.host.Unread = false
		if !slices.Equal(unread.Sprites, labelled.Sprites) || !slices.EqualFunc(unread.Targets, labelled.Targets, sameTarget) || unread.Sentence != labelled.Sentence {
			t.Fatalf("the scene that says %q differs without its labels", labelled.Sentence)
		}
		if len(unread.Descriptions) > 0 || unread.News != "" {
			t.Fatalf("%+v and %q were worded for no one", unread.Descriptions, unread.News)
		}
	}
	tab.setUp(children, 2)
	tab.shorten(1)
	tab.tap("start")
	tab.playTo(newSimulated(1), flow.Finished)
}

func TestATapsLightGoesOutEvenIfItsFrameWasSlowToPaint(t *testing.T) {
	tab := newTablet(t)
	tab.enrol(sample(1)...)
	tab.touch("grown-ups")
	tab.work()
	lit := tab.draw()
	tab.now = tab.now.Add(2 * litFor)
	if wait, needed := tab.app.Wake(); !needed || wait > 0 {
		t.Fatalf("the light stays on screen: the next frame is in %v (%t)", wait, needed)
	}
	if dark := tab.draw(); len(dark.Sprites) != len(lit.Sprites)-1 {
		t.Errorf("%d sprites with the light and %d after it", len(lit.Sprites), len(dark.Sprites))
	}
	if wait, _ := tab.app.Wake(); wait == 0 {
		t.Error("a still screen goes on drawing")
	}
}

// BenchmarkFrame builds the scene of a table just dealt.
func BenchmarkFrame(b *testing.B) {
	for _, seats := range []int{2, 6} {
		for _, unread := range []bool{true, false} {
			b.Run(fmt.Sprintf("seats=%d/labelled=%t", seats, !unread), func(b *testing.B) {
				tab := newTablet(b)
				tab.setUp(tab.enrol(sample(1)...), seats-1)
				tab.tap("start")
				tab.app.host.Unread = unread
				for b.Loop() {
					tab.app.Draw(tab.size.W, tab.size.H)
				}
			})
		}
	}
}
