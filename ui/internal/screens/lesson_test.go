package screens

import (
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// followPaw taps what the paw points at, waiting for it if need be.
func (t *tablet) followPaw() {
	t.tb.Helper()
	if t.rest().Pointed == "" {
		t.wait(callAfter + callFor)
	}
	if t.app.shown.Pointed == "" {
		t.tb.Fatalf("no paw on the screen that reads %q", scenetest.Texts(t.app.shown))
	}
	t.tap(t.app.shown.Pointed)
}

func (t *tablet) followPawUntil(done func() bool) (taps int) {
	t.tb.Helper()
	for ; !done(); taps++ {
		if taps > 2000 {
			t.tb.Fatal("the paw leads nowhere")
		}
		t.followPaw()
	}
	return taps
}

func (t *tablet) finished() bool { return t.at(flow.Finished) }

func stone(lesson tutor.Lesson) scene.TargetID { return "lesson/" + scene.TargetID(lesson.ID) }

func TestThePawAloneLeadsThroughEveryLesson(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0", "learn")
	tab.followPawUntil(tab.atHome)
	past := tab.history(ana)
	for i, lesson := range tutor.Lessons() {
		if end := past.Lessons[i]; end.Lesson != lesson.ID || end.Skipped {
			t.Errorf("lesson %d ended as %+v", i+1, end)
		}
	}
	if len(past.Answers) > 0 {
		t.Errorf("answers that the paw gave were stored as the child's: %+v", past.Answers)
	}
	if logs := tab.storedLogs(ana); logs != 2*len(tutor.Lessons()) {
		t.Errorf("the lessons earned %d logs", logs)
	}
}

func TestNoWrongTapLeadsToADeadEnd(t *testing.T) {
	for _, lesson := range tutor.Lessons() {
		t.Run(string(lesson.ID), func(t *testing.T) {
			t.Parallel()
			tab := newTablet(t)
			tab.tap("guest", "learn", stone(lesson))
			tab.followPawUntil(func() bool {
				tab.tapAllButThePaw()
				return tab.finished()
			})
		})
	}
}

// tapAllButThePaw makes every wrong tap that the step offers, and comes back from the book.
func (t *tablet) tapAllButThePaw() {
	s := t.rest()
	if t.at(flow.Adding) && t.table().Sums().Question.Told() || t.finished() {
		return // by now only the answer can be typed, and erasing would undo the paw's work for ever
	}
	for _, target := range s.Targets {
		if !slices.Contains([]scene.TargetID{s.Pointed, "back", "skip"}, target.ID) && t.has(target.ID) && !t.finished() {
			if t.tap(target.ID); t.table() == nil {
				t.tap("back")
			}
		}
	}
}

func TestALessonResumesAtEveryStep(t *testing.T) {
	for _, lesson := range tutor.Lessons() {
		tab := newTablet(t)
		ana := tab.enrol(sample(1)...)[0]
		tab.tap("child/0", "learn", stone(lesson))
		for !tab.finished() && !tab.at(flow.Adding) {
			before := tab.savedAt(ana.ID)
			tab.followPawUntil(func() bool { return !tab.savedAt(ana.ID).Equal(before) })
			if tab.finished() {
				break
			}
			want := tab.table().Frame()
			tab.restart()
			tab.tap("child/0", "learn", stone(lesson))
			got := tab.table().Frame()
			if got.Board.Pile != want.Board.Pile || got.Board.Discard != want.Board.Discard || got.Stage != want.Stage {
				t.Fatalf("%s went on at %+v, not at %+v", lesson.ID, got, want)
			}
		}
	}
}

func TestASkippedLessonStaysOnThePathAndAFinishedOneCanBeReplayed(t *testing.T) {
	tab, lessons := newTablet(t), tutor.Lessons()
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0", "learn", stone(lessons[0]), "skip")
	if pointed := tab.app.shown.Pointed; pointed != stone(lessons[1]) {
		t.Errorf("after a skip the paw is at %q", pointed)
	}
	tab.tap(stone(lessons[0]))
	first := tab.followPawUntil(tab.finished)
	tab.tap("replay")
	if again := tab.followPawUntil(tab.finished); again != first {
		t.Errorf("the lesson took %d taps, and then %d", first, again)
	}
	if ends := tab.history(ana).Lessons; len(ends) != 3 || !ends[0].Skipped || ends[1].Skipped {
		t.Errorf("the lessons ended as %+v", ends)
	}
}

func TestTheBookIsOneTapAwayAndASpecialExplainsItself(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "play", "start", "book")
	tab.mustRead("The smallest total wins.")
	tab.tap("back")
	child := newSimulated(1)
	tab.playUntil(child, func() bool {
		f := tab.table().Frame()
		if f.Stage == flow.Finished {
			tab.tap("replay")
		}
		return f.Stage == flow.AtTable && f.Board.Held.Face == rules.Peek
	})
	tab.tap("held")
	tab.mustRead("Peek: look at one of your own cards.")
	if tab.tap("back"); tab.table().Frame().Board.Held.Face != rules.Peek {
		t.Error("reading about the Peek used it")
	}
}

func TestTheChildsOwnFaceAnswersWhoHasLess(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "learn", stone(tutor.Lessons()[0]))
	tab.followPawUntil(func() bool { return tab.has("hand/1") })
	if tab.tap("face/1"); !tab.finished() {
		t.Errorf("the screen reads %q", scenetest.Texts(tab.app.shown))
	}
}

func TestTheGuideOffersHelpAloudToAChildWhoHesitatesEvenWithReducedMotion(t *testing.T) {
	tab := newTablet(t)
	tab.set(func(s *profiles.Settings) { s.ReducedMotion = true })
	tab.tap("guest", "play", "start")
	for !tab.has("coach") {
		tab.tap(targetOf(tab.table().Frame().Choices[0]))
	}
	if tab.tap("pile"); tab.app.shown.Pointed != "" {
		t.Errorf("the paw is at %s at once", tab.app.shown.Pointed)
	}
	for start := tab.now; tab.app.shown.Pointed != "coach"; {
		sleep, _ := tab.app.Wake() // as a host would
		if tab.wait(max(sleep, time.Second/10)); tab.now.Sub(start) > 15*time.Second {
			t.Fatal("no help is offered")
		}
	}
	if said := tab.app.shown.Sentence; !strings.Contains(said, "light bulb") {
		t.Errorf("the guide says %q", said)
	}
}
