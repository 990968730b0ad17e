package ui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"beaver-gang/ui/internal/scene"
)

func along(x float32) fyne.PointEvent {
	return fyne.PointEvent{Position: fyne.NewPos(x, 50), AbsolutePosition: fyne.NewPos(x, 50)}
}

func touch(x float32) *mobile.TouchEvent { return &mobile.TouchEvent{PointEvent: along(x)} }

func step(to, by float32) *fyne.DragEvent {
	return &fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(to, 50)}, Dragged: fyne.NewDelta(by, 0)}
}

// The events are in the order in which Fyne 2.7's drivers send them.
func TestEachFingerIsFollowedThroughFynesEvents(t *testing.T) {
	for name, c := range map[string]struct {
		events func(p *pointers)
		want   string
	}{
		"a mouse drags": {func(p *pointers) {
			p.MouseDown(&desktop.MouseEvent{PointEvent: along(10)})
			p.Dragged(&fyne.DragEvent{PointEvent: along(90), Dragged: fyne.NewDelta(80, 0)})
			p.MouseUp(&desktop.MouseEvent{PointEvent: along(90)})
			p.DragEnd()
		}, "0 down 10, 0 move 90, 0 up 90"},
		"the older of two still fingers lifts first": {func(p *pointers) {
			p.TouchDown(touch(10))
			p.TouchDown(touch(500))
			p.TouchUp(touch(11))
			p.TouchUp(touch(500))
		}, "1 down 10, 2 down 500, 1 up 11, 2 up 500"},
		"a hand stirs while a finger taps": {func(p *pointers) {
			p.TouchDown(touch(10))
			p.TouchDown(touch(500))
			p.Dragged(step(20, 5))
			p.Dragged(step(506, 1))
			p.DragEnd()
			p.TouchUp(touch(15))
		}, "1 down 10, 2 down 500, 1 move 15, 2 move 501, 2 up 501, 1 up 15"},
		"a fling ends where the finger lifted, and lifts no other": {func(p *pointers) {
			p.TouchDown(touch(100))
			p.Dragged(step(200, 50))
			p.Dragged(step(300, 100))
			fling := &fyne.DragEvent{PointEvent: along(300), Dragged: fyne.NewDelta(90, 0)}
			p.Dragged(fling)
			p.TouchDown(touch(310))
			p.Dragged(fling)
			p.DragEnd()
		}, "1 down 100, 1 move 150, 1 move 250, 1 up 250, 2 down 310"},
		"a finger slides off the stage": {func(p *pointers) {
			p.TouchDown(touch(10))
			p.TouchCancel(touch(-5))
			p.DragEnd()
		}, "1 down 10, 1 cancel 10"},
	} {
		var got []string
		c.events(&pointers{report: func(p scene.Pointer) {
			got = append(got, fmt.Sprint(p.ID, " ", []string{"down", "move", "up", "cancel"}[p.Phase], " ", p.At.X))
		}})
		if got := strings.Join(got, ", "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
