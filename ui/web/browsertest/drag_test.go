//go:build !js

package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"beaver-gang/packaging/chromium"
)

// finger lands on a target, moves to it, or with no target lifts.
func (t *tablet) finger(event input.DispatchTouchEventType, at ...target) {
	t.tb.Helper()
	points := []*input.TouchPoint{}
	for _, target := range at {
		points = append(points, &input.TouchPoint{X: target.X, Y: target.Y})
	}
	chromium.Call(t.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: points})
}

// carry drags from where the finger is, by way of the middle of the table, and drops on a target.
func (t *tablet) carry(from target, onto string) {
	t.tb.Helper()
	t.finger(input.DispatchTouchEventTypeTouchMove, target{X: from.X + 90, Y: from.Y - 90})
	to, _ := t.await("a glow on "+onto, func(v view) bool { to, _ := v.find(onto); return to.Glows && !v.has("coach") }).find(onto)
	t.finger(input.DispatchTouchEventTypeTouchMove, to)
	t.shoot("carrying-to-" + onto)
	t.finger(input.DispatchTouchEventTypeTouchEnd)
}

func TestAFingerDrawsHoldsAndThrowsAwayACardAtAFamilyTable(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSite(t))
	tab.tap("guest", "play", "seat/2", "grown-up", "done", "edges/open", "start")
	pile, _ := tab.see("pile").find("pile")
	tab.finger(input.DispatchTouchEventTypeTouchStart, pile)
	tab.carry(pile, "held")

	tab.read("Hold your new card")
	held, _ := tab.see("held").find("held")
	if !strings.HasSuffix(held.Label, "face down") {
		t.Fatalf("before it is held, the card reads %q", held.Label)
	}
	tab.finger(input.DispatchTouchEventTypeTouchStart, held)
	tab.await("the card's face", func(v view) bool { now, ok := v.find("held"); return ok && now.Label != held.Label })
	tab.carry(held, "away")
	tab.await("the next step", func(v view) bool { return !v.Busy && !v.reads("let it go") })
}
