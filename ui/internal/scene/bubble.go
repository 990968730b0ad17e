package scene

import (
	"slices"
	"strings"

	"beaver-gang/ui/internal/art"
)

const againID TargetID = "again"

// Bubble shows the screen's one sentence within r, and has it read aloud.
// Its loudspeaker is the target "again".
func (s *Scene) Bubble(r Rect, sentence string) {
	if sentence == "" {
		return
	}
	s.Sentence = sentence
	s.AsRead(r, func() {
		s.OnTap(againID, s.bubble(r, art.Speaker, sentence).Sized(80, 80), AsButton(s.Say("label.again")), func() { s.Again() })
	})
}

// Whisper is a Bubble that is not read aloud, since others may be listening.
func (s *Scene) Whisper(r Rect, sentence string) {
	s.Sentence = ""
	s.AsRead(r, func() { s.bubble(r, art.Eye, sentence) })
	s.Describe(r, sentence)
}

// The room that a bubble takes beyond its place, for large text that needs it.
const (
	BubbleGrowth = 13 // above and below
	TallGrowth   = 40 // more below, where it stands between the corners of a tall scene
)

// grown is a bubble's place for large text of the given height.
func (s *Scene) grown(r Rect, needed float32) Rect {
	if needed <= r.H {
		return r
	}
	narrow := s.Tall() && r.Bottom() <= Corner.Bottom()
	r = r.Pad(0, -BubbleGrowth)
	if r.Y = max(r.Y, 1); narrow && needed > r.H+BubbleGrowth {
		r.H += TallGrowth
	}
	return r
}

func (s *Scene) bubble(r Rect, icon art.Picture, sentence string) (iconAt Rect) {
	const iconWidth, margin = 76, 28
	style := s.Enlarged(Strong(32, Bark))
	written := s.paragraph(sentence, style).Text
	if s.Aids.LargeText {
		r = s.grown(r, style.Height(written, r.W-iconWidth-margin))
	}
	r = r.Sized(min(r.W, style.Width(written)+iconWidth+margin+4), r.H)
	iconAt, words := r.CutLeft(iconWidth, 0)
	if !s.Aids.HighContrast { // whose ring needs the room
		iconAt = iconAt.Move(4, 0)
	}
	s.Panel(r.Pad(0, s.ForText(0, 4)), 40, Paper) // a grown one would touch the screen's edge, and the paper below
	s.Picture(icon, iconAt.Sized(48, 48))
	words.W -= margin
	s.Text(sentence, evened(words.Pad(0, 3), written, style), style)
	return iconAt
}

// evened narrows the room for a sentence of just over a line, so that no word is left alone on the second.
func evened(room Rect, sentence string, style Style) Rect {
	const share, shrunk = 0.65, 0.9 // two lines are set a little smaller anyway
	whole := style.Width(sentence)
	even := whole * share
	tooWide := func(word string) bool { return style.Width(word) > even }
	if whole > room.W && even < room.W && style.Height(sentence, even)*shrunk <= room.H && !slices.ContainsFunc(strings.Fields(sentence), tooWide) {
		return room.Sized(even, room.H)
	}
	return room
}

// TopBubble is where a screen's sentence goes, between its corner buttons.
func (s *Scene) TopBubble() Rect { return At(120, 14, s.W-240, 84) }
