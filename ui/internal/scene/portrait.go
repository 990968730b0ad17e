package scene

import "beaver-gang/ui/internal/art"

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
