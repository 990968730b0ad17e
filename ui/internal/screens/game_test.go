package screens

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

func TestWholeGamesByTapsAlone(t *testing.T) {
	for seats := rules.MinPlayers; seats <= rules.MaxPlayers; seats++ {
		for _, people := range slices.Compact([]int{1, (seats + 1) / 2, seats}) {
			t.Run(fmt.Sprintf("%d children in %d seats", people, seats), func(t *testing.T) {
				t.Parallel()
				tab := newTablet(t)
				children := tab.enrol(sample(people)...)
				tab.setUp(children, seats-people)
				if (seats+people)%3 == 0 {
					tab.tap("edges/open")
				}
				tab.shorten(2)
				tab.tap("start")
				tab.playTo(newSimulated(uint64(seats)), flow.Finished)

				sheet := tab.table().Frame().Sheet
				tab.restart()
				for i, child := range children {
					past, won := tab.history(child), slices.Contains(sheet.Winners, rules.Seat(i+1))
					if len(past.Results) != 1 || past.Results[0].Total != sheet.Totals[i] || past.Results[0].Won != won {
						t.Errorf("%s has the results %+v for the sheet %+v", child.Name, past.Results, sheet)
					}
					if len(past.Answers) == 0 {
						t.Errorf("%s added nothing", child.Name)
					}
				}
				if tab.tapChild(children[0].Name); tab.has("resume/0") {
					t.Error("the finished game is still offered")
				}
			})
		}
	}
}

func TestAGameAgainstOneBeaverIsTwoTapsFromHome(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "play", "start")
	if players := tab.table().Players(); len(players) != 2 || players[1].Beaver == "" {
		t.Errorf("the players are %+v", players)
	}
	tab.playTo(newSimulated(1), flow.Finished)
	for _, effect := range []cue.Effect{cue.Deal, cue.Flip, cue.Knock, cue.Right, cue.TryAgain, cue.Win} {
		if !slices.Contains(tab.ears.played, effect) {
			t.Errorf("effect %d was never played", effect)
		}
	}
}

// place is what must be the same after a restart.
type place struct {
	Round    int
	Sheet    rules.Sheet
	Pile     int
	Turn     rules.Seat
	Knocker  rules.Seat
	Adder    rules.Seat
	ToAdd    []int
	Answered int
}

func (t *tablet) place() place {
	f := t.table().Frame()
	p := place{Round: f.Round, Sheet: f.Sheet, Pile: f.Board.Pile, Turn: f.Board.Turn, Knocker: f.Board.Knocker}
	if f.Stage == flow.Adding {
		sums := t.table().Sums()
		p.Adder = sums.Seat
		for _, card := range sums.Cards {
			p.ToAdd = append(p.ToAdd, card.Value)
		}
		if sums.Stage == adding.Asking {
			p.Answered = sums.Question.Solution()
		}
	}
	return p
}

func TestAGameResumesAtEveryMoveAndEverySum(t *testing.T) {
	for people := 1; people <= 2; people++ {
		tab, child := newTablet(t), newSimulated(7)
		children := tab.enrol(sample(people)...)
		tab.setUp(children, 1)
		tab.shorten(2)
		tab.tap("start")
		for resumed := 0; ; resumed++ {
			before := tab.savedAt(children[0].ID)
			tab.playUntil(child, func() bool { return !tab.savedAt(children[0].ID).Equal(before) })
			if tab.savedAt(children[0].ID).IsZero() {
				t.Logf("resumed %d times", resumed)
				break
			}
			want := tab.place()
			tab.restart()
			tab.tapChild(children[resumed%people].Name)
			tab.tap("resume/0")
			if diff := cmp.Diff(want, tab.place()); diff != "" {
				t.Fatal(diff)
			}
		}
		if results := tab.history(children[0]).Results; len(results) != 1 {
			t.Errorf("the results are %+v", results)
		}
	}
}

func TestAFinishedLookIsNeverOfferedAgain(t *testing.T) {
	tab := newTablet(t)
	tab.enrol(sample(1)...)
	tab.tap("child/0", "play", "start", "card/1/1", "card/1/1", "card/1/4")
	tab.restart()
	tab.tap("child/0", "resume/0")
	f := tab.table().Frame()
	want := []flow.Tap{{On: flow.HandCard, Place: rules.Place{Seat: 1, Slot: 4}}}
	if !slices.Equal(f.Choices, want) || f.Board.Hands[0][3].Face != rules.Unseen {
		t.Errorf("the choices are %+v, with the hand %+v", f.Choices, f.Board.Hands[0])
	}
}

// An impatient child taps twice, and then all over the table while the cards move.
func TestExtraTapsMakeNoSecondMove(t *testing.T) {
	play := func(impatient bool) (trail []place) {
		tab, child := newTablet(t), newSimulated(3)
		tab.setUp(tab.enrol(sample(2)...), 1)
		tab.tap("start")
		for !tab.at(flow.Adding) {
			trail = append(trail, tab.place())
			s := tab.wait(time.Second)
			target, _ := s.Find(child.next(tab))
			tab.touch(target.ID)
			if impatient {
				for tab.work() {
					continue
				}
				tab.wait(200 * time.Millisecond)
				tab.app.Tap(target.Centre().X*s.Unit, target.Centre().Y*s.Unit)
				tab.mashWhileBusy(s.Targets)
			}
			tab.rest()
		}
		return append(trail, tab.place())
	}
	if diff := cmp.Diff(play(false), play(true)); diff != "" {
		t.Error(diff)
	}
}

func (t *tablet) mashWhileBusy(targets []scene.Target) {
	for t.at(flow.AtTable) && (t.table().Game.Moving() || len(t.jobs) > 0) {
		for _, target := range targets {
			if !slices.Contains([]scene.TargetID{"back", "book", "again"}, target.ID) {
				t.app.Tap(target.Centre().X*t.app.shown.Unit, target.Centre().Y*t.app.shown.Unit)
			}
		}
		if !t.work() {
			t.wait(t.step)
		}
	}
}

func TestAMoveShowsOnlyOnceItIsStored(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "play", "start", "card/1/1", "card/1/1", "card/1/4", "card/1/4")
	tab.wait(time.Second)
	tab.touch("pile")
	tab.wait(time.Second)
	if f := tab.table().Frame(); f.Part != 0 || f.Board.Held.There {
		t.Errorf("the card moved before the save ended: %+v", f)
	}
	if tab.rest(); !tab.table().Frame().Board.Held.There {
		t.Error("the card never came")
	}
}

func TestAWrongAnswerBringsHelpAndNeverChangesTheScore(t *testing.T) {
	tab, child := newTablet(t), newSimulated(5)
	children := sample(1)
	children[0].Guidance.Help.Fixed, children[0].Guidance.Help.Rung = true, 1
	ana := tab.enrol(children...)[0]
	tab.tap("child/0", "play", "start")
	tab.playUntil(child, func() bool { return tab.at(flow.Adding) && tab.table().Sums().Stage == adding.Asking })
	sheet, total := tab.table().Frame().Sheet, tab.table().Sums().Question.Solution()
	tab.tap("key/7", "key/7", "key/enter")
	if q := tab.table().Sums().Question; q.Help != 2 || q.Solution() != total {
		t.Errorf("after a wrong answer the question is %+v", q)
	}
	if answers := tab.history(ana).Answers; len(answers) != 1 || answers[0].Typed != 77 {
		t.Errorf("the stored answers are %+v", answers)
	}
	tab.playTo(child, flow.AtSheet)
	if diff := cmp.Diff(sheet, tab.table().Frame().Sheet); diff != "" {
		t.Error(diff)
	}
}

func TestAWholeGameByKeyboard(t *testing.T) {
	tab, child := newTablet(t), newSimulated(2)
	reach := func(id scene.TargetID) {
		tab.wait(time.Second)
		target, _ := tab.app.shown.Find(id)
		for tabs := 0; !tab.focused(target); tabs++ {
			if tabs > 100 {
				t.Fatalf("Tab never reaches %s", id)
			}
			tab.press(scene.KeyTab)
		}
		tab.press(scene.KeyEnter)
	}
	for _, id := range []scene.TargetID{"guest", "play", "start"} {
		reach(id)
	}
	for !tab.at(flow.AtSheet) {
		reach(child.next(tab))
	}
}

// focused reports whether the keyboard's ring is drawn round the target.
func (t *tablet) focused(target scene.Target) bool {
	return slices.ContainsFunc(t.app.shown.Sprites, func(s scene.Sprite) bool { return s.Stroke > 0 && s.Rect == target.Inset(-7) })
}
