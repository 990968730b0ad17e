package corner

import (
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
		g.nav.replace(g.view(&second))
	}
	return g.view(first)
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
	s.Prose(code[:len(code)/2]+" "+code[len(code)/2:], digits, scene.Strong(84, scene.Bark))
	foot, r := r.CutBottom(buttonHeight, gap)
	s.Prose(s.Say("gate.code-hint"), r, scene.Style{Size: 26})
	action{"noted", "gate.noted", primary, then}.draw(s, foot.Sized(480, buttonHeight))
}
