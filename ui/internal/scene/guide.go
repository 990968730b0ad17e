package scene

import (
	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/telling"
)

// Player is someone at the table.
type Player struct {
	Name   string      // may be empty
	Face   art.Picture // paint it with Portrait
	Outfit art.Outfit
}

// Tell words what the tutor has to say, in the scene's language.
func (s *Scene) Tell(sentence tutor.Sentence, more ...locales.Value) string {
	return telling.Sentence(s.Words, sentence, more...)
}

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
	s.Text(sentence, words.Pad(0, 3), style)
	return iconAt
}

// Pond paints the water and its far bank behind a child's screen. The deep water starts at shore.
func (s *Scene) Pond(shore float32) {
	if s.Aids.HighContrast {
		s.Box(s.Bounds(), 0, plainGround)
		return
	}
	s.Box(Rect{0, 0, s.W, shore}, 0, Pond)
	across := max(s.W, longSide)
	s.Stretch(art.Bank, Rect{(s.W - across) / 2, 0, across, 150})
	at := func(x, y, size float32) Rect { return Around(s.W*x, 150+(shore-190)*y, size, size) }
	s.Picture(art.LilyFlower, at(0.055, 0.62, 120))
	s.Picture(art.LilyPad, at(0.95, 0.5, 104))
	s.Faded(art.Fish, at(0.86, 0.84, 80), 0.45)
	for _, ripple := range []Rect{at(0.17, 0.86, 96), at(0.84, 0.3, 84), at(0.12, 0.22, 72)} {
		s.Picture(art.Ripple, ripple)
	}
	s.Stretch(art.Shore, Rect{(s.W - across) / 2, shore - 46, across, 48})
	s.Box(Rect{0, shore, s.W, s.H - shore}, 0, DeepPond)
}
