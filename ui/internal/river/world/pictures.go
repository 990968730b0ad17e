package world

import (
	"slices"

	"beaver-gang/ui/internal/art"
)

// Pictures lists all that can stand at the site, and the site itself.
func (s *Site) Pictures() []art.Picture {
	pictures := []art.Picture{s.Wide, s.Tall, s.Emblem, s.Postcard}
	for _, thing := range s.Things {
		pictures = append(pictures, thing.Picture(), thing.Awake)
	}
	for _, resident := range s.Residents {
		pictures = append(pictures, resident.Left, resident.Right)
	}
	if s.Wall != (Wall{}) {
		pictures = append(pictures, WallOutline)
		for _, part := range wallPlan {
			pictures = append(pictures, part.Picture)
		}
	}
	slices.Sort(pictures)
	return slices.DeleteFunc(slices.Compact(pictures), func(p art.Picture) bool { return p == "" })
}
