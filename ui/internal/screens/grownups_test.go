package screens

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func (t *tablet) enterPIN(pin string) { t.press(append([]scene.Key(pin), scene.KeyEnter)...) }

func inCorner(t *testing.T) *tablet {
	tab := newTablet(t)
	_, err := tab.store.SetPIN("2718")
	tab.must(err)
	tab.tap("grown-ups")
	tab.enterPIN("2718")
	return tab
}

// atRecoveryCode has just changed the PIN to 1937.
func atRecoveryCode(t *testing.T) (tab *tablet, code string) {
	tab = inCorner(t)
	tab.tap("tab/settings", "change-pin")
	tab.enterPIN("1937")
	tab.enterPIN("1937")
	code = regexp.MustCompile(`\d{5} \d{5}`).FindString(strings.Join(scenetest.Texts(tab.app.shown), "|"))
	if code == "" {
		t.Fatal("no code is shown")
	}
	return tab, code
}

func TestTheRecoveryCodeOutlastsSwitchingAppsAndTheCornerLocksBehindIt(t *testing.T) {
	t.Parallel()
	tab, code := atRecoveryCode(t)
	tab.app.Background()
	tab.app.Background()
	tab.wait(time.Minute)
	tab.mustRead(code)
	tab.tap("noted")
	if tab.mustRead("Type your PIN"); tab.app.screen.(grownUps).Open() {
		t.Fatal("whoever picks the tablet up is let in")
	}
	if tab.enterPIN("1937"); !tab.has("tab/settings") {
		t.Fatal("the new PIN does not open the corner")
	}
	if tab.app.Background(); !tab.app.atWho() {
		t.Error("without a code on screen, the corner stays")
	}
}

func TestACodeThatWasLeftOnScreenIsHiddenAndThePINShowsItAgain(t *testing.T) {
	t.Parallel()
	tab, code := atRecoveryCode(t)
	tab.app.Background()
	tab.wait(idleLimit)
	if tab.tap("grown-ups"); tab.reads(code) {
		t.Fatal("a child is shown the code")
	}
	tab.enterPIN("1937")
	tab.mustRead(code)
	tab.tap("noted", "lock", "grown-ups")
	if tab.enterPIN("1937"); tab.reads(code) {
		t.Error("the code is shown after it was written down")
	}
	tab.must(tab.store.Recover(strings.ReplaceAll(code, " ", ""), tab.now))
}

func TestTheGateStaysOpenThroughItsLongestCountdown(t *testing.T) {
	t.Parallel()
	tab := inCorner(t)
	tab.tap("lock", "grown-ups")
	for waited, tries := time.Duration(0), 0; waited <= idleLimit; tries++ {
		from := tab.now
		tab.enterPIN("0000") // which waits out any countdown
		if waited = tab.now.Sub(from); tab.app.atWho() || tries > 60 {
			t.Fatalf("the gate closed after %d tries and %v", tries, waited)
		}
	}
	if tab.enterPIN("2718"); !tab.has("tab/settings") {
		t.Errorf("after the countdown the screen reads %q", scenetest.Texts(tab.app.shown))
	}
}

func TestNothingIsWrittenToAPlaceChosenAfterTheCornerLocked(t *testing.T) {
	t.Parallel()
	tab := inCorner(t)
	var choose func(Destination, error)
	tab.app.host.SaveFile = func(_ string, chosen func(Destination, error)) { choose = chosen }
	tab.tap("tab/files", "backup")
	tab.wait(idleLimit)
	var written strings.Builder
	var failure error
	choose(func(write func(io.Writer) error) (string, error) {
		failure = write(&written)
		return "", failure
	}, nil)
	if tab.rest(); written.Len() > 0 || failure == nil {
		t.Errorf("%d bytes were written, and the host was told %v", written.Len(), failure)
	}
}
