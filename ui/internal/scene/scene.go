// Package scene is what is on screen, as plain values: sprites to paint and
// targets to tap. A Screen draws a new Scene whenever anything changes, so
// screens keep no widgets and are tested without a window.
//
// Lengths are in units, which are pixels at 1280 x 800. A landscape scene is
// at least 1280 x 768 units and a portrait one at least 768 x 1280.
package scene

import (
	"image/color"
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/sound/cue"
)

// Screen is anything that can fill the window. Draw changes no state; the targets' taps do.
type Screen interface {
	Draw(s *Scene)
}

// Mover is a Screen that time changes. It is ticked only while it is moving.
type Mover interface {
	Screen
	Moving() bool
	Tick(elapsed time.Duration)
}

// Sound is an effect, played once each time that it or its serial number changes.
type Sound struct {
	Effect cue.Effect
	Serial int
}

// Play asks for an effect, even if it is the one that was played last.
func (s *Sound) Play(effect cue.Effect) { s.Effect, s.Serial = effect, s.Serial+1 }

// Scene is one frame.
type Scene struct {
	W, H   float32
	Unit   float32 // pixels to a unit
	Words  *locales.Words
	Pulse  float32 // from 0 to 1 and back, while an idle child is being called
	Waited bool    // the child has not tapped for a few seconds
	Calm   bool    // grown-ups have asked for reduced motion
	Unread bool    // no screen reader will read it, so labels may be left short or out
	Aids   Aids    // see Aided
	Again  func()  // reads the sentence aloud again
	Drag   Drag    // what a finger is carrying

	ArabicDigits bool // numbers and cards are written in ٠١٢٣, and sums run from right to left

	Sprites      []Sprite // back to front
	Targets      []Target
	Descriptions []Description // of what is shown and takes no tap
	Sentence     string        // read aloud when it changes
	News         string        // what only movement shows, for a screen reader to say when it changes
	Sound        Sound
	Calling      bool       // something glows, so it may pulse
	Pointed      TargetID   // where the paw is
	Scanned      []TargetID // what a scan's highlight is on
	Trial        *Scanning  // how the keypad is scanned, on a page where a grown-up tries a child's switches
	Secret       bool       // a private card shows, so no label may be said aloud
	Clipped      []string   // messages that did not fit

	editing TargetID
	glows   []Rect
	swipes  []swipeArea
	veils   int
	flipped bool // what is being drawn will be turned round
}

const (
	longSide  = 1280
	shortSide = 768
)

// New returns an empty scene for a window of the given size.
func New(width, height float32, words *locales.Words) *Scene {
	width, height = max(width, 1), max(height, 1)
	unit := min(max(width, height)/longSide, min(width, height)/shortSide)
	return &Scene{
		W: width / unit, H: height / unit, Unit: unit, Words: words,
		Again: func() {}, Sprites: make([]Sprite, 0, 256),
	}
}

// Bounds is the whole scene.
func (s *Scene) Bounds() Rect { return Rect{0, 0, s.W, s.H} }

// Tall reports whether the scene is in portrait.
func (s *Scene) Tall() bool { return s.H > s.W }

// Veil dims all that was drawn so far, and takes its targets, descriptions and sentence away.
func (s *Scene) Veil(colour color.NRGBA) {
	if s.Aids.HighContrast && colour.A > 0 {
		colour = Alpha(plainGround, 0.9)
	}
	s.Box(s.Bounds(), 0, colour)
	s.veils++
	s.Targets, s.Sentence, s.Calling, s.Pointed = nil, "", false, ""
	s.Descriptions, s.News, s.Trial, s.glows, s.swipes = nil, "", nil, nil, nil
}
