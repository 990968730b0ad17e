package world

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
)

// Dress puts things on in turn, each in place of what was worn there.
func Dress(things ...Thing) art.Outfit {
	var outfit art.Outfit
	parts := map[Home]*art.Picture{Neck: &outfit.Neckwear, Eyes: &outfit.Glasses, Head: &outfit.Hat, Badge: &outfit.Badge}
	for _, thing := range things {
		if part, worn := parts[thing.Home]; worn {
			*part = thing.Picture()
		}
	}
	return outfit
}

// OutfitOf is what a child wears after their choices. Unlike Of, it reads no answers.
func OutfitOf(choices []tutor.Choice) art.Outfit {
	return Dress(Of(tutor.History{Choices: choices}).Outfit()...)
}
