package art

import "slices"

// InPlay lists the pictures that can appear, or change size, in the middle of an animation.
func InPlay() []Picture {
	return slices.Concat(numberCards, bareCards, []Picture{
		"card-back", "card-swap", "card-peek", "card-draw-twice",
		GuideHappy, GuideThinking, GuideCheering, GuideHiding,
		MarkLow, MarkMiddle, MarkHigh, MarkSpecial, MarkSeen,
		Paw, PawDown, PawLeft, PawRight, Speaker, Eye, Knock, GoOn, Bulb, Think, Question, ArrowDown, Book, Skip,
		LetGo, Swapped, GuideSoaked, Drop, Leak, LeakyDam, Flood, MarkBlank, Stump, Rays, Bunting, Replay, TileDam,
		Erase, Tick, TickGreen, Star, Sparkle, Heart, Crown, Log, Tree, GnawedTree, LilyFlower, Sister, Fish, Cross, Plus,
	})
}
