package corner

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

const (
	riddleDigits = 6
	riddlePause  = 5 * time.Second // after the first miss; it grows with each
)

// askRiddle is the gate until there is a PIN. The digits go in backwards, since
// a child who has just learnt to read can copy number words.
func (c *Corner) askRiddle() {
	k := &keys{prompt: "gate.riddle", hint: "gate.riddle-hint", least: riddleDigits, most: riddleDigits, riddle: newRiddle()}
	misses := 0
	k.enter = func(typed string) {
		if typed == backwards(k.riddle) {
			c.replace(c.newPINPage(c.enter))
			return
		}
		misses++
		k.riddle, c.pause = newRiddle(), time.Duration(min(misses, 6))*riddlePause
	}
	c.start(c.keysPage(k))
}

// newRiddle repeats no digit, so that drumming on one key never solves it.
func newRiddle() []int { return rand.Perm(10)[:riddleDigits] }

func backwards(digits []int) (text string) {
	for _, digit := range slices.Backward(digits) {
		text += strconv.Itoa(digit)
	}
	return text
}

func (c *Corner) askPIN() {
	k := &keys{prompt: "gate.pin", hint: "gate.pin-hint", least: profiles.MinPIN, most: profiles.MaxPIN, secret: true}
	k.enter = func(pin string) { c.try(k, c.host.Store.CheckPIN, pin, c.enter) }
	k.other = &action{"forgot", "gate.forgot", plain, c.askRecovery}
	c.start(c.keysPage(k))
}

func (c *Corner) askRecovery() {
	k := &keys{prompt: "gate.recover", hint: "gate.recover-hint", least: profiles.RecoveryDigits, most: profiles.RecoveryDigits}
	k.enter = func(code string) { c.try(k, c.host.Store.Recover, code, func() { c.replace(c.newPINPage(c.enter)) }) }
	c.visit(c.keysPage(k))
}

func (c *Corner) try(k *keys, check func(string, time.Time) error, typed string, pass func()) {
	now := c.host.Now()
	c.work(func() error { return check(typed, now) }, func(err error) {
		var wait *profiles.WaitError
		switch {
		case err == nil:
			pass()
		case errors.As(err, &wait):
			c.pause = wait.Wait
		case errors.Is(err, profiles.ErrWrongPIN):
			k.problem = "gate.wrong"
		case errors.Is(err, profiles.ErrNoPIN):
			c.askRiddle()
		default:
			c.fail(err)
		}
	})
}

// newPINPage has a new PIN typed twice.
func (c *Corner) newPINPage(then func()) view {
	first := &keys{prompt: "gate.choose", hint: "gate.choose-hint", least: profiles.MinPIN, most: profiles.MaxPIN, secret: true}
	second := *first
	second.prompt = "gate.repeat"
	first.enter = func(pin string) {
		second.enter = func(again string) {
			if again == pin {
				c.setPIN(pin, then)
				return
			}
			first.problem = "gate.differ"
			c.replace(c.keysPage(first))
		}
		c.replace(c.keysPage(&second))
	}
	return c.keysPage(first)
}

func (c *Corner) setPIN(pin string, then func()) {
	var code string
	c.work(func() (err error) {
		code, err = c.host.Store.SetPIN(pin)
		return err
	}, func(err error) {
		if err != nil {
			// A full disk must not keep a grown-up from making a backup, or from quitting.
			c.replace(func(s *scene.Scene) {
				r := card(s, c.frame(s, gateBanner)).Inset(20)
				foot, r := r.CutBottom(touch, gap)
				drawParagraphs(s, r, []string{s.Say("gate.not-set"), cause(s, err)})
				actions(s, foot, action{"ok", "corner.ok", primary, then})
			})
			return
		}
		c.replace(func(s *scene.Scene) { c.drawRecoveryCode(s, code, then) })
	})
}

func (c *Corner) drawRecoveryCode(s *scene.Scene, code string, then func()) {
	top := gateBanner
	top.noWayOut = true // the code is shown only once, so no slip may lead away from it
	r := c.frame(s, top)
	r = card(s, r.Sized(min(r.W, 900), 600)).Inset(14)
	icon, r := r.CutTop(80, 0)
	s.Picture(art.Pencil, icon)
	title, r := r.CutTop(90, 0)
	s.Prose(s.Say("gate.code"), title, scene.Strong(34, scene.DeepPond))
	digits, r := r.CutTop(130, gap)
	s.Box(digits, radius, scene.Paper)
	s.Prose(code[:len(code)/2]+" "+code[len(code)/2:], digits, scene.Strong(84, scene.Bark))
	foot, r := r.CutBottom(touch, gap)
	s.Prose(s.Say("gate.code-hint"), r, scene.Style{Size: 26})
	action{"noted", "gate.noted", primary, then}.draw(s, foot.Sized(480, touch))
}
