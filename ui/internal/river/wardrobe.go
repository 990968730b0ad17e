package river

import (
	"slices"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// Wardrobe is where a child dresses their animal. What is not theirs they try on, which stores nothing.
type Wardrobe struct {
	site   *world.Site // behind it
	river  *world.River
	choose func(tutor.Act, world.Thing)

	drawer  world.Home  // which is open, once there is too much to show together
	trying  world.Thing // zero if nothing
	waiting bool        // for a choice to be stored
	hopLeft time.Duration
	sound   scene.Sound
}

const dressedHopLasts = 450 * time.Millisecond

// NewWardrobe opens the wardrobe at a site. Each call of choose must be answered by Show, whatever came of it.
func NewWardrobe(site *world.Site, r *world.River, choose func(tutor.Act, world.Thing)) *Wardrobe {
	w := &Wardrobe{site: site, river: r, choose: choose, drawer: world.Head}
	if prize, ok := r.NextPrize(); ok && prize.Home.IsWorn() {
		w.drawer = prize.Home
	}
	return w
}

// Show takes the river as it is now stored.
func (w *Wardrobe) Show(r *world.River) {
	before := w.river
	w.river, w.waiting = r, false
	switch {
	case r.Has(w.trying):
		w.trying = world.Thing{}
		w.hop(cue.Right)
	case !slices.Equal(before.Outfit(), r.Outfit()):
		w.hop(cue.Flip)
	}
}

// Moving reports whether the animal is in mid-hop.
func (w *Wardrobe) Moving() bool { return w.hopLeft > 0 }

// Tick moves the hop on.
func (w *Wardrobe) Tick(elapsed time.Duration) { w.hopLeft = max(w.hopLeft-elapsed, 0) }

func (w *Wardrobe) hop(effect cue.Effect) {
	w.hopLeft = dressedHopLasts
	w.sound.Play(effect)
}

// Draw paints all but the way back.
func (w *Wardrobe) Draw(s *scene.Scene, child scene.Player) {
	drawSite(s, w.site, w.river)
	s.Veil(scene.Alpha(scene.DeepPond, 0.3))
	s.Sound = w.sound
	purse := scene.At(s.W-176, 16, 160, 80)
	s.Bubble(scene.At(120, 14, purse.X-136, 84), w.sentence(s))
	DrawPurse(s, purse, w.river.Logs())

	room := scene.At(24, 118, s.W-48, s.H-142)
	fitting, cupboard := room.CutLeft(440, 24)
	if s.Tall() {
		fitting, cupboard = room.CutTop(590, 16)
	}
	till, mirror := fitting.Sized(440, min(fitting.H, 620)).CutBottom(132, 18)
	mirror = mirror.Fit(1)
	w.drawCupboard(s, cupboard, mirror, child.Face)
	w.drawMirror(s, mirror, child)
	if w.trying.ID != "" {
		w.drawTill(s, till)
	}
	w.drawCarried(s)
}

func (w *Wardrobe) sentence(s *scene.Scene) string {
	if w.trying.ID == "" {
		return s.Say("wardrobe.pick")
	}
	thing := locales.Text("thing", s.Say(w.trying.Name))
	switch {
	case w.river.CanBuy(w.trying):
		return s.Say("wardrobe.buy", thing)
	case w.savesFor(w.trying):
		return s.Say("wardrobe.saving", thing)
	default:
		return s.Say("wardrobe.wish", thing)
	}
}

// drawTill shows the price of what is being tried on, and the one thing to do about it.
func (w *Wardrobe) drawTill(s *scene.Scene, r scene.Rect) {
	thing := w.trying
	s.Panel(r, 36, scene.Paper)
	button, price := r.Inset(16).CutRight(r.H-32, 24)
	numeral, frames := price.CutLeft(64, 6)
	drawNumeral(s, thing.Price, numeral)
	drawPrice(s, frames, thing.Price, w.river.Logs())
	s.Describe(price, w.label(s, thing))
	switch {
	case w.river.CanBuy(thing):
		s.Onward("buy", button, art.TickGreen, "shop.buy", func() { w.act(tutor.Buy, thing) })
	case w.savesFor(thing):
		s.Picture(art.Heart, button.Scale(0.8))
	default:
		s.Onward("wish", button, art.Heart, "shop.wish", func() { w.act(tutor.Wish, thing) })
	}
}

func (w *Wardrobe) savesFor(thing world.Thing) bool {
	prize, _ := w.river.NextPrize()
	return prize.ID == thing.ID
}

// shown is what the animal has on: its outfit, with what is being tried in place of what was there.
func (w *Wardrobe) shown() []world.Thing {
	things := slices.DeleteFunc(w.river.Outfit(), func(worn world.Thing) bool { return worn.Home == w.trying.Home })
	if w.trying.ID != "" {
		things = append(things, w.trying)
	}
	return things
}

func (w *Wardrobe) hasOn(thing world.Thing) bool { return slices.Contains(w.shown(), thing) }

func (w *Wardrobe) toggle(thing world.Thing) {
	if w.hasOn(thing) {
		w.takeOff(thing)
	} else {
		w.putOn(thing)
	}
}

func (w *Wardrobe) putOn(thing world.Thing) {
	if w.waiting || w.hasOn(thing) {
		return
	}
	switch {
	case !w.river.Has(thing):
		w.trying = thing
		w.hop(cue.Flip)
	case slices.Contains(w.river.Outfit(), thing): // it lay under what was being tried
		w.trying = world.Thing{}
		w.hop(cue.Flip)
	default:
		w.trying = world.Thing{}
		w.act(tutor.Put, thing)
	}
}

func (w *Wardrobe) takeOff(thing world.Thing) {
	if thing != w.trying {
		w.act(tutor.PutAway, thing)
	} else if !w.waiting {
		w.trying = world.Thing{}
		w.hop(cue.Flip)
	}
}

func (w *Wardrobe) act(act tutor.Act, thing world.Thing) {
	if !w.waiting {
		w.waiting = true
		w.choose(act, thing)
	}
}
