package corner

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

const (
	riddleDigits = 6
	riddlePause  = 5 * time.Second // after the first miss; it grows with each
	riddleSteps  = 6               // up to half a minute: enough to bore a child, and no burden to a grown-up
)

// gate lets a grown-up in, and keeps the PIN.
type gate struct {
	nav     *navigator
	records *records
	passed  func()
	hint    locales.ID    // what the PIN is asked for
	pause   time.Duration // until it takes another try

	code      *RecoveryCode
	showsCode bool
}

// ask puts the gate on screen.
func (g *gate) ask() {
	g.nav.lock(func(s *scene.Scene) { g.nav.frame(s, gateBanner) })
	fetch(g.records.worker, g.records.store.HasPIN, func(set bool) {
		if set {
			g.askPIN()
		} else {
			g.askRiddle()
		}
	})
}

// askRiddle is the gate until there is a PIN. The digits go in backwards, since
// a child who has just learnt to read can copy number words.
func (g *gate) askRiddle() {
	page := &numberPage{prompt: "gate.riddle", hint: "gate.riddle-hint", least: riddleDigits, most: riddleDigits, riddle: newRiddle()}
	misses := 0
	page.enter = func(typed string) {
		if typed == backwards(page.riddle) {
			g.nav.replace(g.newPINPage(g.passed))
			return
		}
		misses++
		page.riddle, g.pause = newRiddle(), time.Duration(min(misses, riddleSteps))*riddlePause
	}
	g.nav.lock(g.view(page))
}

// newRiddle repeats no digit, so that drumming on one key never solves it.
func newRiddle() []int { return rand.Perm(10)[:riddleDigits] }

func backwards(digits []int) (text string) {
	for _, digit := range slices.Backward(digits) {
		text += strconv.Itoa(digit)
	}
	return text
}

func (g *gate) askPIN() {
	page := &numberPage{prompt: "gate.pin", hint: g.hint, least: profiles.MinPIN, most: profiles.MaxPIN, secret: true}
	page.enter = func(pin string) { g.try(page, g.records.store.CheckPIN, pin, func() { g.showCode(g.passed) }) }
	page.other = &action{"forgot", "gate.forgot", plain, g.askRecovery}
	g.nav.lock(g.view(page))
}

func (g *gate) askRecovery() {
	page := &numberPage{prompt: "gate.recover", hint: "gate.recover-hint", least: profiles.RecoveryDigits, most: profiles.RecoveryDigits}
	page.enter = func(code string) {
		g.try(page, g.records.store.Recover, code, func() { g.nav.replace(g.newPINPage(g.passed)) })
	}
	g.nav.visit(g.view(page))
}

func (g *gate) try(page *numberPage, check func(string, time.Time) error, typed string, pass func()) {
	now := g.records.now()
	g.records.work(func() error { return check(typed, now) }, func(err error) {
		var wait *profiles.WaitError
		switch {
		case err == nil:
			pass()
		case errors.As(err, &wait):
			g.pause = wait.Wait
		case errors.Is(err, profiles.ErrWrongPIN):
			page.problem = "gate.wrong"
		case errors.Is(err, profiles.ErrNoPIN):
			g.askRiddle()
		default:
			g.nav.fail(err)
		}
	})
}
