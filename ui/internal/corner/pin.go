package corner

import (
	"slices"
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// RecoveryCode holds a new code until a grown-up says that it is written down. The store keeps only
// its hash, so the app keeps this from one corner to the next, and the right PIN shows it again.
type RecoveryCode struct{ digits string }

func (g *gate) changePIN() { g.nav.visit(g.newPINPage(g.nav.back)) }

// newPINPage has a new PIN typed twice.
func (g *gate) newPINPage(then func()) view {
	first := &numberPage{prompt: "gate.choose", hint: "gate.choose-hint", least: profiles.MinPIN, most: profiles.MaxPIN, secret: true}
	second := *first
	second.prompt = "gate.repeat"
	first.enter = func(pin string) {
		second.enter = func(again string) {
			if again == pin {
				g.setPIN(pin, then)
				return
			}
			first.problem = "gate.differ"
			g.nav.replace(g.view(first))
		}
		repeat := func() { g.nav.replace(g.view(&second)) }
		if isEasyPIN(pin) {
			g.warnOfEasyPIN(repeat)
		} else {
			repeat()
		}
	}
	return g.view(first)
}

func (g *gate) warnOfEasyPIN(keep func()) {
	g.nav.show(func(s *scene.Scene) {
		g.nav.ask(s, art.Warning, "gate.easy", []string{s.Say("gate.easy-why")},
			action{"another", "gate.another", primary, g.nav.dismiss},
			action{"keep", "gate.keep", plain, func() {
				g.nav.dismiss()
				keep()
			}})
	})
}

// isEasyPIN reports whether a child might hit on a PIN by drumming, counting or following the keys.
func isEasyPIN(pin string) bool {
	keys := slices.Compact([]byte(pin)) // 1122 is 12
	different := slices.Compact(slices.Sorted(slices.Values(keys)))
	repeats := strings.Contains((pin + pin)[1:2*len(pin)-1], pin) // as 123123 does
	if len(different) <= 2 || repeats {
		return true
	}
	runs := []string{"01234567890", "0246810", "13579", "2580", "147258369"}
	forwards := string(keys)
	slices.Reverse(keys)
	return slices.ContainsFunc(runs, func(run string) bool { return strings.Contains(run, forwards) || strings.Contains(run, string(keys)) })
}

func (g *gate) setPIN(pin string, then func()) {
	var code string
	g.records.work(func() (err error) {
		code, err = g.records.store.SetPIN(pin)
		return err
	}, func(err error) {
		if err != nil {
			// A full disk must not keep a grown-up from making a backup, or from quitting.
			g.nav.replace(func(s *scene.Scene) {
				r := card(s, g.nav.frame(s, gateBanner)).Inset(20)
				foot, r := r.CutBottom(buttonHeight, gap)
				drawParagraphs(s, r, []string{s.Say("gate.not-set"), cause(s, err)})
				actions(s, foot, action{"ok", "corner.ok", primary, then})
			})
			return
		}
		g.code.digits = code
		g.showCode(then)
	})
}

// showCode goes on at once unless a code is still to be written down.
func (g *gate) showCode(then func()) {
	code := g.code.digits
	if code == "" {
		then()
		return
	}
	g.showsCode = true
	g.nav.replace(func(s *scene.Scene) {
		g.drawRecoveryCode(s, code, func() {
			g.code.digits, g.showsCode = "", false
			then()
		})
	})
}

// lockBehindCode leaves the code on screen with the gate behind it, since anyone may pick the tablet up next.
func (g *gate) lockBehindCode() bool {
	if g.showsCode {
		g.askPIN()
		g.showCode(g.askPIN)
	}
	return g.showsCode
}

func (g *gate) drawRecoveryCode(s *scene.Scene, code string, then func()) {
	top := gateBanner
	top.noWayOut = true // no slip may lead away from the code
	r := g.nav.frame(s, top)
	r = card(s, r.Sized(min(r.W, 900), 600)).Inset(14)
	icon, r := r.CutTop(80, 0)
	s.Picture(art.Pencil, icon)
	title, r := r.CutTop(90, 0)
	s.Prose(s.Say("gate.code"), title, scene.Strong(34, scene.DeepPond))
	digits, r := r.CutTop(130, gap)
	s.Box(digits, radius, scene.Paper)
	if !s.ArabicDigits { // in which two groups would swap places
		code = code[:len(code)/2] + " " + code[len(code)/2:]
	}
	s.Prose(code, digits, scene.Strong(84, scene.Bark))
	foot, r := r.CutBottom(buttonHeight, gap)
	s.Prose(s.Say("gate.code-hint"), r, scene.Style{Size: 26})
	action{"noted", "gate.noted", primary, then}.draw(s, foot.Sized(480, buttonHeight))
}
