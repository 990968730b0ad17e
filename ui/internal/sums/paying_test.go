package sums

import (
	"fmt"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

type payingScreen struct {
	*adding.Paying
	down int
}

func (p payingScreen) Draw(s *scene.Scene) {
	DrawPaying(s, p.Frame(), scene.Player{Face: art.Face(0)}, Purchase{Picture: art.Fish, Name: "Fish", Down: p.down}, p.Tap)
}

func TestEveryWayToPayFitsAtEveryRungAndBuysOnce(t *testing.T) {
	bills := []struct {
		form    tutor.Form
		numbers []int
		down    int
	}{
		{tutor.HowMany, []int{9}, 5}, {tutor.Add, []int{7, 7}, 0}, {tutor.Add, []int{2, 2}, 10}, {tutor.MissingPart, []int{8, tutor.Gap, 14}, 0},
		{tutor.TakeAway, []int{7, 7}, 0}, {tutor.TakeAway, []int{23, 7}, 0}, {tutor.TakeAway, []int{100, 14}, 0},
	}
	for i, bill := range bills {
		for rung := range tutor.TopRung + 1 {
			q, _ := tutor.NewQuestion(bill.form, bill.numbers...)
			child := adding.Adder{Model: tutor.Assess(tutor.History{}, tutor.Guidance{Help: tutor.FixedRung{Fixed: true, Rung: rung}})}
			gate, purchases := commit.NewGate(func() tutor.Stamp { return tutor.Stamp{} }), 0
			p := payingScreen{adding.NewPaying(child, q.In(tutor.Paying), func() tutor.History { purchases++; return tutor.History{} }, gate), bill.down}
			tap := func(taps ...adding.Tap) {
				for _, tap := range taps {
					p.Tap(tap)
					gate.Unsaved()
					gate.Saved()
					p.Tick(time.Minute)
				}
			}
			p.Tick(time.Minute)
			scenetest.CheckEverywhere(t, p)
			scenetest.Shot(t, fmt.Sprint("paying-", i, "-", rung), scenetest.Draw(p, scenetest.Sizes[0], locales.English))

			wrong, enter := adding.Tap{Control: adding.Digit, N: 1}, adding.Tap{Control: adding.Enter}
			if tap(wrong, enter, wrong, enter); purchases > 0 || !p.Frame().Question.Told() {
				t.Fatalf("two wrong answers to %s made %d purchases, or brought no worked example", q.Text(), purchases)
			}
			for range 4 {
				tap(p.Frame().Pointer)
			}
			if tap(enter); purchases != 1 || !p.Done() {
				t.Errorf("%s made %d purchases", q.Text(), purchases)
			}
		}
	}
}
