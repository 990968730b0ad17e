package scene

import (
	"image/color"
	"slices"

	"beaver-gang/ui/internal/art/palette"
)

// frameColour is used for nothing else, and is bright enough for the darkest ground.
var frameColour = color.NRGBA{R: 0xFF, G: 0x4F, B: 0xE0, A: 0xFF}

// The frame's widths, of which the black edges that show on a light ground are part.
const boldFrame, slimFrame, frameEdge = 22, 16, 3

// highlight frames a stop. A target that a press would tap
// has square corner marks too. A group has one frame, or one for each target if others lie between them.
func (s *Scene) highlight(st stop) {
	targets := st.targets()
	if i := slices.IndexFunc(targets, func(t Target) bool { return t.ID == againID }); i >= 0 {
		targets[i].Rect = targets[i].Inset(15).Move(-4, 0) // clear of the sentence's first letter
	}
	around := targets[0].Rect
	for _, t := range targets {
		s.Scanned, around = append(s.Scanned, t.ID), around.with(t.Rect)
	}
	if !st.isGroup() {
		s.markCorners(s.scanFrame(around, boldFrame))
		return
	}
	between := func(t Target) bool { return around.Holds(t.Centre()) && !slices.Contains(s.Scanned, t.ID) }
	if st.name.kind != allElse && !slices.ContainsFunc(s.Targets, between) {
		s.scanFrame(around, boldFrame)
		return
	}
	for _, t := range targets {
		s.scanFrame(t.Rect, slimFrame)
	}
}

// scanFrame keeps to the screen, and returns where it lies.
func (s *Scene) scanFrame(r Rect, width float32) Rect {
	r = r.Inset(frameEdge + 1 - width)
	left, top := max(r.X, 0), max(r.Y, 0)
	r = Rect{left, top, min(r.Right(), s.W) - left, min(r.Bottom(), s.H) - top}
	s.Outline(r, width, width, black)
	s.Outline(r.Inset(frameEdge), width-frameEdge, width-2*frameEdge, frameColour)
	return r
}

func (s *Scene) markCorners(frame Rect) {
	const size = 34
	at := frame.Inset(boldFrame / 2)
	for _, corner := range []Point{{at.X, at.Y}, {at.Right(), at.Y}, {at.X, at.Bottom()}, {at.Right(), at.Bottom()}} {
		mark := Around(corner.X, corner.Y, size, size)
		s.Box(mark, 4, black)
		s.Box(mark.Inset(frameEdge+1), 2, White)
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
