package scene

// Aids are what a child's own settings change in drawing and tapping.
type Aids struct {
	LargeText     bool
	HighContrast  bool
	KeypadLeft    bool
	IgnoreRepeats bool
	Switches      bool // a scan's frame shows what can be chosen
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
