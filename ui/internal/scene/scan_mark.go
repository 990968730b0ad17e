package scene

import (
	"slices"

	"beaver-gang/ui/internal/art/palette"
)

// highlight frames a stop in dark and light, which shows on any ground. A target that a press would tap
// has square corner marks too. A group has one frame, or one for each target if others lie between them.
func (s *Scene) highlight(st stop) {
	targets := st.targets()
	if i := slices.IndexFunc(targets, func(t Target) bool { return t.ID == againID }); i >= 0 {
		targets[i].Rect = targets[i].Inset(14) // clear of the sentence's first letter
	}
	around := targets[0].Rect
	for _, t := range targets {
		s.Scanned, around = append(s.Scanned, t.ID), around.with(t.Rect)
	}
	if !st.isGroup() {
		s.markCorners(s.scanFrame(around, 18))
		return
	}
	between := func(t Target) bool { return around.Holds(t.Centre()) && !slices.Contains(s.Scanned, t.ID) }
	if st.name.kind != allElse && !slices.ContainsFunc(s.Targets, between) {
		s.scanFrame(around, 18)
		return
	}
	for _, t := range targets {
		s.scanFrame(t.Rect, 12)
	}
}

// scanFrame keeps to the screen, and returns where it lies.
func (s *Scene) scanFrame(r Rect, width float32) Rect {
	r = r.Inset(2 - width)
	left, top := max(r.X, 0), max(r.Y, 0)
	r = Rect{left, top, min(r.Right(), s.W) - left, min(r.Bottom(), s.H) - top}
	s.Outline(r, width, width, palette.Night)
	s.Outline(r.Inset(width/3), width*2/3, width/3, White)
	return r
}

func (s *Scene) markCorners(frame Rect) {
	const size = 34
	at := frame.Inset(9)
	for _, corner := range []Point{{at.X, at.Y}, {at.Right(), at.Y}, {at.X, at.Bottom()}, {at.Right(), at.Bottom()}} {
		mark := Around(corner.X, corner.Y, size, size)
		s.Box(mark, 4, White)
		s.Box(mark.Inset(4), 2, palette.Night)
	}
}

// SwitchSign pictures a switch at the foot of the screen, to say that a press will start the scan again.
func (s *Scene) SwitchSign() {
	sign := Around(s.W/2, s.H-26, 104, 64)
	s.Box(sign, 20, palette.Night)
	s.Box(sign.Inset(4), 16, White)
	s.Box(sign.Sized(52, 36).Move(0, -4), Round, Berry)
	s.Box(sign.Sized(76, 16).Move(0, 10), 5, palette.Night)
}

// with is the least rectangle that holds both.
func (r Rect) with(other Rect) Rect {
	left, top := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{left, top, max(r.Right(), other.Right()) - left, max(r.Bottom(), other.Bottom()) - top}
}
