package scene

import "time"

// Aids are what a child's own settings change in drawing and tapping.
type Aids struct {
	LargeText     bool
	HighContrast  bool
	KeypadLeft    bool
	IgnoreRepeats bool
	Switches      bool // a scan's frame shows what can be chosen, and nothing can be held
}

// Aided draws a screen, or a part of one, with aids.
func (s *Scene) Aided(aids Aids, draw func()) {
	before, first := s.Aids, len(s.Sprites)
	s.Aids = aids
	if draw(); aids.HighContrast {
		s.sharpen(first)
	}
	s.Aids = before
}

// textGrowth is how much larger large text is, where its box has the room.
const textGrowth = 0.4

// Enlarged is the style in which text is first tried. A screen needs it only to measure.
func (s *Scene) Enlarged(style Style) Style {
	if s.Aids.LargeText && style.usual == 0 {
		// Whole steps, so that text which has to shrink passes through its usual size.
		style.usual, style.Size = style.Size, style.Size+shrinkStep*float32(int(style.Size*textGrowth/shrinkStep+0.5))
	}
	return style
}

// ForText picks a length by the size of the text.
func (s *Scene) ForText(usual, large float32) float32 {
	if s.Aids.LargeText {
		return large
	}
	return usual
}

const (
	repeatTime = 800 * time.Millisecond // before the same thing can be tapped again, as for 11 or 99
	tremorTime = 300 * time.Millisecond // taps this close together are one shake, wherever they land and however long it lasts
)

// tremor tells a child's taps from their repeats.
type tremor struct {
	meant, latest time.Time
}

// repeats notes a tap, and reports whether it is to be ignored. It is again if it is where the last one was.
func (t *tremor) repeats(again bool, now time.Time) bool {
	within := func(limit time.Duration, of time.Time) bool { return now.Sub(of) >= 0 && now.Sub(of) < limit }
	repeated := within(tremorTime, t.latest) || again && within(repeatTime, t.meant)
	if t.latest = now; !repeated {
		t.meant = now
	}
	return repeated
}

// RepeatsKey notes a key, and reports whether a child who has repeats ignored did not mean it. A field takes every key.
func (in *Input) RepeatsKey(key Key, now time.Time) bool {
	if in.Typing() || key <= KeyTab {
		return false
	}
	repeated := in.tremor.repeats(key == in.lastKey, now)
	if !repeated {
		in.lastKey = key
	}
	return repeated
}
