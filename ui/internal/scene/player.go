package scene

import (
	"strings"

	"beaver-gang/ui/internal/art"
)

// Player is someone at the table.
type Player struct {
	Name   string      // may be empty
	Face   art.Picture // paint it with Portrait
	Outfit art.Outfit
}

// Called is a player's name, or the animal of one who has none.
func (s *Scene) Called(p Player) string {
	if p.Name != "" {
		return p.Name
	}
	for i := range art.Faces {
		if art.Face(i) == p.Face {
			return s.Animal(i)
		}
	}
	return s.Say("who.guest")
}

// Animal names art.Face(i).
func (s *Scene) Animal(i int) string {
	animals := strings.Split(s.Say("label.animals"), ",")
	return strings.TrimSpace(animals[i%len(animals)])
}

// Portrait paints a player's face as large as fits r, in whatever they wear. A tall hat rises a little above r.
func (s *Scene) Portrait(p Player, r Rect) {
	s.Picture(p.Face, r)
	s.Dress(p, r)
}

// Dress paints what a player wears, over a face that is already in r.
func (s *Scene) Dress(p Player, r Rect) {
	r = r.Fit(1)
	s.FromTheLeft(r, func() {
		for _, worn := range p.Outfit.On(p.Face) {
			s.Stretch(worn.Picture, Rect{r.X + worn.X*r.W, r.Y + worn.Y*r.H, worn.W * r.W, worn.H * r.H})
		}
	})
}

// Express paints the layers of a beaver's expression over its head.
func (s *Scene) Express(layers []art.Layer, head Rect) {
	for _, layer := range layers {
		s.Stretch(layer.Picture, At(head.X+layer.X*head.W, head.Y+layer.Y*head.H, layer.Size*head.W, layer.Size*head.H))
	}
}
