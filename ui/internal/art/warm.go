package art

import "slices"

// InPlay lists the pictures that can appear, or change size, in the middle of an animation.
func InPlay() []Picture {
	return slices.Concat(numberCards, bareCards, []Picture{
		"card-back", "card-swap", "card-peek", "card-draw-twice",
		GuideHappy, GuideThinking, GuideCheering, GuideHiding,
		MarkLow, MarkMiddle, MarkHigh, MarkSpecial, MarkSeen,
		Paw, Speaker, Eye, Knock, GoOn, Bulb, Think, Question, ArrowDown, Book, Skip,
		Erase, Tick, TickGreen, Star, Sparkle, Crown, Log, LilyFlower,
	})
}

// Warm makes every size of the pictures now, so that Bitmap has them at hand later.
func Warm(pictures []Picture) {
	for _, p := range pictures {
		for level := range levels {
			Bitmap(p, p.pyramid().size.Y>>level)
		}
	}
}
