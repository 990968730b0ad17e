package river

import (
	"fmt"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func TestTheDamIsDrawnWithinTheScreenAndOutlinedUntilItIsWhole(t *testing.T) {
	for pieces, whole := range map[int]bool{0: false, 15: false, 60: true} {
		r, dam := world.Of(tutor.History{Runs: make([]tutor.Run, pieces)}), world.Sites()[0]
		for _, size := range []scene.Point{{X: 1280, Y: 800}, {X: 480, Y: 800}} {
			s := scene.New(size.X, size.Y, locales.For(locales.English))
			drawSite(s, dam, r)
			scenetest.Shot(t, fmt.Sprint("dam-", pieces, "-", size.X), s)
			outlined := false
			for _, sprite := range s.Sprites {
				outlined = outlined || sprite.Picture == world.WallOutline
				if sprite.X < 0 || sprite.Y < 0 || sprite.Right() > s.W+1 || sprite.Bottom() > s.H+1 {
					t.Errorf("%s is cut off at %v", sprite.Picture, size)
				}
			}
			if outlined == whole {
				t.Errorf("with %d old pieces, outlined is %v", pieces, outlined)
			}
		}
	}
}
