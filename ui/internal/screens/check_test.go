package screens

import (
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/sound/cue"
	"beaver-gang/ui/internal/sums"
)

func dueForACheck(t *testing.T) (*tablet, profiles.Child) {
	tab, child := newTablet(t), sample(1)[0]
	child.Guidance.Check = tutor.NewID()
	return tab, tab.enrol(child)[0]
}

// answerRightly answers so many questions of the check on screen.
func (t *tablet) answerRightly(questions int) {
	run := t.app.screen.(*check)
	for until := run.Frame().Solved + questions; run.Frame().Solved < until; {
		t.tap(sums.TargetOf(run.Frame().Pointer))
	}
}

func TestHomeLeadsToADueCheckWhichFitsEverywhereAndIsScoredOnce(t *testing.T) {
	t.Parallel()
	tab, child := dueForACheck(t)
	tab.inspect("check")
	if tab.tap("child/0"); tab.app.shown.Pointed != "check" {
		t.Fatalf("the paw is at %q", tab.app.shown.Pointed)
	}
	tab.tap("check", "onward")
	for range tutor.CheckLength {
		if tab.has("help") || tab.has("dot/0") {
			t.Fatal("the check offers help")
		}
		tab.answerRightly(1)
	}
	if past := tab.history(child); len(past.Tries) != 20 || len(past.Checks) != 1 || past.Checks[0].Score != 20 || tab.reads("20") {
		t.Errorf("the screen reads %q, with %+v stored", scenetest.Texts(tab.app.shown), past)
	}
	if tab.tap("onward"); tab.has("check") || !tab.has("practise") {
		t.Error("the check is still due")
	}
}

func TestTheCheckSoundsTheSameRightOrWrongAndStopsBeforeItDiscourages(t *testing.T) {
	tab, child := dueForACheck(t)
	tab.tap("child/0", "check", "onward")
	tab.answerRightly(2)
	tab.tap("key/9", "key/enter", "pass", "pass")
	if slices.Contains(tab.ears.played, cue.Right) || slices.Contains(tab.ears.played, cue.TryAgain) {
		t.Errorf("it played %v", tab.ears.played)
	}
	tab.tap("pass")
	tab.mustRead("Thank you")
	if past := tab.history(child); len(past.Checks) != 1 || past.Checks[0].Score != 2 || past.Checks[0].Asked != 6 || past.Tries[5].Typed != tutor.Gap {
		t.Errorf("%+v is stored", past)
	}
}

func TestACheckThatIsLeftStaysDueAndGoesOnThatDay(t *testing.T) {
	tab, child := dueForACheck(t)
	tab.tap("child/0", "check", "onward")
	tab.answerRightly(3)
	tab.restart()
	tab.tap("child/0", "check", "onward")
	if tab.answerRightly(1); tab.app.screen.(*check).Frame().Solved != 4 || len(tab.history(child).Tries) != 4 {
		t.Fatalf("after a kill, %+v is stored", tab.history(child))
	}
	tab.tap("back")
	tab.wait(24 * time.Hour)
	tab.tap("child/0", "check", "onward", "pass", "pass", "pass", "pass")
	if past := tab.history(child); len(past.Tries) != 8 || len(past.Checks) != 1 || past.Checks[0].Score != 0 {
		t.Errorf("on the next day, %+v is stored", past)
	}
}
