package screens

import (
	"math/rand/v2"
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

// paying hosts the sum that pays for a thing.
type paying struct {
	*adding.Paying
	app        *App
	gate       *commit.Gate
	thing      world.Thing
	down       int
	paid, left func()
}

// payFor asks the sum that pays for a thing. Once it is stored as bought it calls paid; if the child goes back, left.
func (a *App) payFor(thing world.Thing, paid, left func()) {
	s, own := a.sitting, a.ownRiver()
	if !own.CanBuy(thing) {
		left()
		return
	}
	// The purchase names a spot, so a thing that is paid for stands somewhere whatever happens next.
	spot := 0
	if !thing.Home.IsWorn() {
		spot = own.FreeSpots(thing)[0]
	}
	purchase := func() tutor.History { return own.Choose(s.stamp(), tutor.Buy, thing.ID, spot) }

	gate := commit.NewGate(s.stamp)
	child := adding.Adder{ID: commit.ChildID(s.pupil.ID), Model: tutor.Assess(s.past(), s.pupil.Guidance)}
	bill := child.Model.Bill(thing.Price, own.Logs(), rand.New(rand.NewPCG(a.host.Seed(), 0)))
	a.show(&paying{adding.NewPaying(child, bill.Question, purchase, gate), a, gate, thing, bill.Down, paid, left})
}

func (p *paying) Draw(s *scene.Scene) {
	s.Pond(s.H - 150)
	bought := sums.Purchase{Picture: p.thing.Picture(), Name: s.Say(p.thing.Name), Down: p.down}
	sums.DrawPaying(s, p.Frame(), p.app.dressed(s, p.app.sitting.pupil), bought, p.tap)
	s.WayBack(art.Back, "label.back", p.leave)
}

func (p *paying) leave() {
	switch {
	case p.gate.Closed(): // whether it is bought is not known yet
	case p.Paid():
		p.paid()
	default:
		p.left()
	}
}

func (p *paying) Tick(elapsed time.Duration) {
	if p.Paying.Tick(elapsed); p.Done() {
		p.paid()
	}
}

func (p *paying) tap(tap adding.Tap) {
	p.Tap(tap)
	p.app.sitting.save(p.gate, func() bool { return p.app.screen == p })
}
