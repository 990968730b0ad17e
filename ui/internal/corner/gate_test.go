package corner

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// riddle reads the digits off the screen, in the order written.
func (tab *tablet) riddle() (digits []int) {
	names := strings.Fields("zero one two three four five six seven eight nine")
	for _, word := range regexp.MustCompile(`[a-z]+`).FindAllString(tab.text(), -1) {
		if digit := slices.Index(names, word); digit >= 0 {
			digits = append(digits, digit)
		}
	}
	return digits
}

func (tab *tablet) recoveryCode() string {
	return strings.ReplaceAll(regexp.MustCompile(`\d{5} \d{5}`).FindString(tab.text()), " ", "")
}

func TestFirstVisitSetsAPINAndShowsItsRecoveryCode(t *testing.T) {
	tab := newTablet(t)
	tab.knock()
	tab.look("riddle")
	tab.key(backwards(tab.riddle()))
	tab.key("2718")
	tab.look("pin-again")
	tab.key("2581")
	tab.wants("The two were different")
	tab.look("pin-differ")
	tab.key("2718")
	tab.key("2718")
	tab.look("recovery-code")
	code := tab.recoveryCode()
	if tab.corner.Open() || tab.Has("back") {
		t.Fatal("there is a way past the recovery code")
	}
	tab.Tap("noted")
	if !tab.corner.Open() {
		t.Fatal("the corner is still locked")
	}
	must(t, tab.store.CheckPIN("2718", today))

	tab.knock()
	tab.look("pin")
	tab.Tap("forgot")
	tab.Type(code)
	tab.look("recover")
	tab.Tap("key/enter")
	tab.key("31415")
	tab.key("31415")
	tab.Tap("noted", "tab/settings", "change-pin")
	must(t, tab.store.CheckPIN("31415", today))
	tab.key("8093")
	tab.key("8093")
	tab.Tap("noted", "lock")
	must(t, tab.store.CheckPIN("8093", today))
	if !tab.left {
		t.Error("the lock does not lead back to the children")
	}
}

func TestCopyingTheRiddleBringsAPauseAndANewOne(t *testing.T) {
	tab := newTablet(t)
	tab.knock()
	first := tab.riddle()
	for _, digit := range first {
		tab.Type(strconv.Itoa(digit))
	}
	tab.Tap("key/enter")
	if texts := scenetest.Texts(scenetest.Draw(tab.corner, scenetest.Sizes[0], locales.English)); !slices.Contains(texts, "Try again in 5 seconds.") {
		t.Errorf("no pause is shown: %q", texts)
	}
	tab.look("riddle-pause")
	if next := tab.riddle(); len(next) != riddleDigits || slices.Equal(next, first) {
		t.Errorf("after %v came %v", first, next)
	}
}

func TestWrongPINsBringAWaitThatOutlastsLeaving(t *testing.T) {
	tab := newTablet(t)
	_, err := tab.store.SetPIN("2718")
	must(t, err)
	tab.knock()
	for range 3 {
		tab.key("0000")
		tab.wants("That is not right")
	}
	tab.knock()
	tab.key("2718")
	if tab.corner.Open() || !tab.corner.Moving() {
		t.Fatal("the right PIN did not have to wait")
	}
	tab.now = tab.now.Add(time.Minute)
	tab.key("2718")
	if !tab.corner.Open() {
		t.Fatal("the right PIN is refused after the wait")
	}
}

func TestAMonkeyNeverPassesTheGate(t *testing.T) {
	for _, pin := range []string{"", "2718"} {
		tab := newTablet(t)
		taps := 100_000
		if pin != "" {
			_, err := tab.store.SetPIN(pin)
			must(t, err)
			taps = 3000 // each try is hashed, slowly
		}
		tab.knock()
		random := rand.New(rand.NewPCG(1, 2))
		var input scene.Input
		words, paused := locales.For(locales.English), 0
		for range taps {
			s := scene.New(1280, 800, words)
			input.Draw(s, tab.corner)
			if tab.corner.Open() || slices.Contains(scenetest.Texts(s), words.Say("gate.choose")) {
				t.Fatalf("the monkey got in, with the PIN %q", pin)
			}
			const beat = 500 * time.Millisecond
			tab.now = tab.now.Add(beat)
			if tab.corner.Moving() {
				paused++
				tab.corner.Tick(beat)
			}
			input.Tap(s, s.Targets[random.IntN(len(s.Targets))].Centre(), tab.now)
			if tab.left {
				tab.knock()
			}
		}
		if paused == 0 {
			t.Errorf("the monkey never even tried, with the PIN %q", pin)
		}
	}
}
