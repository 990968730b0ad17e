package river

import (
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// DrawPurse shows how many logs the child has to spend. It suits a box about twice as wide as high.
func DrawPurse(s *scene.Scene, r scene.Rect, logs int) {
	s.Panel(r, scene.Round, scene.Paper)
	log, count := r.Pad(r.H*0.16, r.H*0.1).CutLeft(min(r.H*0.74, r.W*0.36), 0)
	s.Picture(art.Log, log)
	drawNumeral(s, logs, count)
	s.Describe(r, s.Say("river.purse", locales.Number("count", logs)))
}

// drawNumeral writes a number as large as fits.
func drawNumeral(s *scene.Scene, n int, r scene.Rect) {
	digits := strconv.Itoa(n)
	size := min(r.H*0.8, 0.96*r.W/scene.Strong(1, scene.Bark).Width(digits))
	s.Name(digits, r, scene.Strong(size, scene.Bark))
}

// DrawNextPrize shows what the child is saving up for, and its price as logs filling ten frames.
// It suits a box about twice as wide as high, and draws nothing once all on offer is theirs.
func DrawNextPrize(s *scene.Scene, r scene.Rect, river *world.River) {
	if prize, ok := river.NextPrize(); ok {
		DrawSaving(s, r, prize, river.Logs())
		s.Describe(r, savingLabel(s, prize, river.Logs()))
	}
}

// DrawSaving is DrawNextPrize for any thing and any number of logs, such as those that have landed so far.
func DrawSaving(s *scene.Scene, r scene.Rect, prize world.Thing, logs int) {
	s.Panel(r, r.H/4, scene.Paper)
	drawPrize(s, r, prize, logs)
}

func drawPrize(s *scene.Scene, r scene.Rect, prize world.Thing, logs int) {
	picture, price := r.Inset(r.H*0.07).CutLeft(min(r.H*0.86, r.W*0.38), r.H*0.04)
	s.Picture(prize.Picture(), picture)
	drawPrice(s, price, prize.Price, logs)
}

func savingLabel(s *scene.Scene, prize world.Thing, logs int) string {
	saved := s.Say("corner.out-of", locales.Number("right", min(logs, prize.Price)), locales.Number("of", prize.Price))
	return s.Pair(s.Pair(s.Say("river.next-prize"), s.Say(prize.Name)), saved)
}

// drawPrice shows a price in ten frames, one under the other. Logs that the child has are solid, and the rest are ghosts.
func drawPrice(s *scene.Scene, r scene.Rect, price, logs int) {
	const gap = 0.16 // between frames, in cells
	frames := (price + 9) / 10
	// A last frame that uses only its top row shows only that, which leaves the logs larger.
	rows := (price + 4) / 5
	if frames == 1 {
		rows = 2
	}
	cell := min(r.W/5, r.H/(float32(rows)+gap*float32(frames-1)))
	all := r.Sized(5*cell, cell*(float32(rows)+gap*float32(frames-1)))
	for frame := range frames {
		box := scene.At(all.X, all.Y+float32(frame)*(2+gap)*cell, all.W, cell*float32(min(2, rows-2*frame)))
		s.Box(box, cell*0.2, scene.White)
		for column := float32(1); column < 5; column++ {
			s.Box(scene.At(box.X+column*cell-1, box.Y, 2, box.H), 0, s.Edge(scene.Sand))
		}
		if box.H > cell*1.5 {
			s.Box(box.Sized(box.W, 2), 0, s.Edge(scene.Sand))
		}
		s.Outline(box.Inset(-1), cell*0.2, 2, scene.Timber)
		for i := range min(10, price-10*frame) {
			place := scene.At(box.X+float32(i%5)*cell, box.Y+float32(i/5)*cell, cell, cell).Scale(0.92)
			if 10*frame+i < logs {
				s.Picture(art.Log, place)
			} else {
				s.Faded(art.Log, place, 0.72)
			}
		}
	}
}
