package scene

import (
	"image/color"
	"slices"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
)

// Corner is the top left corner, where every screen has its way back.
var Corner = Rect{16, 12, 88, 88}

// FarCorner is the top right corner.
func (s *Scene) FarCorner() Rect { return Corner.Move(s.W-2*Corner.X-Corner.W, 0) }

// Panel paints a raised box.
func (s *Scene) Panel(r Rect, radius float32, colour color.NRGBA) {
	const drop = 6
	shadow := r.Move(0, drop)
	if colour.A == 255 { // the rest would be painted over
		shadow, _ = shadow.CutBottom(min(r.H, 2*radius+drop), 0)
	}
	s.Box(shadow, radius, Shadow)
	s.Box(r, radius, colour)
}

// Glow paints the light behind something that can be tapped now.
func (s *Scene) Glow(r Rect, radius float32) {
	s.Calling, s.glows = true, append(s.glows, r)
	if s.Aids.HighContrast {
		s.studdedGlow(r, radius)
		return
	}
	width := min(8, r.W/12) * (1 + 0.6*s.Pulse)
	s.Box(r.Inset(-2*width), radius+2*width, Alpha(Sun, 0.35))
	s.Box(r.Inset(-width), radius+width, Sun)
}

// Button is a round picture button.
func (s *Scene) Button(id TargetID, r Rect, icon art.Picture, label locales.ID, tap func()) {
	s.Panel(r, Round, Paper)
	s.Picture(icon, r.Scale(0.7))
	s.OnTap(id, r, AsButton(s.Say(label)), tap)
}

// WayBack is the button in the Corner. Escape and a tablet's Back tap it too.
func (s *Scene) WayBack(icon art.Picture, label locales.ID, tap func()) {
	s.Button("back", Corner, icon, label, tap)
	s.Shortcut(KeyBack)
}

// Onward is the glowing button that goes on. Enter taps it too.
func (s *Scene) Onward(id TargetID, r Rect, icon art.Picture, label locales.ID, tap func()) {
	s.Glow(r, Round)
	s.Box(r, Round, Paper)
	s.Picture(icon, r.Scale(0.7))
	s.Add(Target{ID: id, Rect: r, Meaning: AsButton(s.Say(label)), Tap: tap, Key: KeyEnter})
}

// Shortcut gives a key to the target that was added last.
func (s *Scene) Shortcut(key Key) { s.Targets[len(s.Targets)-1].Key = key }

// About adds to the label of the target that was added last whom or what it acts on.
func (s *Scene) About(subject string) {
	target := &s.Targets[len(s.Targets)-1]
	target.Label = s.Pair(target.Label, subject)
}

// Repeats lets the target that was added last be tapped quickly again and again.
func (s *Scene) Repeats() { s.Targets[len(s.Targets)-1].Repeat = true }

func (s *Scene) glowsAt(p Point) bool {
	return slices.ContainsFunc(s.glows, func(glow Rect) bool { return glow.Holds(p) })
}
