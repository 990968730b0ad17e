package screens

import "beaver-gang/ui/internal/scene"

// during is how far a movement has come that takes from one share of the whole to another.
func during(part, from, to float32) float32 { return min(max((part-from)/(to-from), 0), 1) }

// still makes a movement a jump, for reduced motion.
func still(s *scene.Scene, part float32) float32 {
	if s.Calm {
		return float32(int(part + 0.5))
	}
	return part
}
