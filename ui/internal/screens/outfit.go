package screens

import (
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// outfits remembers what each child of a sitting wears, since every frame asks.
type outfits map[profiles.ChildID]knownOutfit

type knownOutfit struct {
	art.Outfit
	choices int // how many it was worked out from
}

// dressed is a child's portrait in their outfit. One whose past the sitting has not read keeps a plain face.
func (a *App) dressed(s *scene.Scene, child profiles.Child) scene.Player {
	player := portrait(s, child)
	if a.sitting != nil {
		player.Outfit = a.sitting.outfit(child.ID)
	}
	return player
}

func (s *sitting) outfit(child profiles.ChildID) art.Outfit {
	if choices := s.pasts[child].Choices; len(choices) != s.outfits[child].choices {
		if s.outfits == nil {
			s.outfits = outfits{}
		}
		s.outfits[child] = knownOutfit{world.OutfitOf(choices), len(choices)}
	}
	return s.outfits[child].Outfit
}
