package river

import (
	"fmt"
	"slices"
	"testing"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func TestAPostcardShowsTheFurthestSiteAloneAndNoBackdrop(t *testing.T) {
	for days := 0; days <= 180; days += 12 {
		own := traveller(days, len(traveller(days, 0).OpenSites()))
		site, s := own.Furthest(), scene.New(1280, 800, nil)
		DrawPostcard(s, scene.At(0, 0, 262, 228), own)
		scenetest.Shot(t, fmt.Sprint("postcard-", site.ID), s)
		shown := slices.Collect(s.Pictures)
		strays := slices.ContainsFunc(shown, func(p art.Picture) bool {
			return p == site.Wide || p == site.Tall || !slices.Contains(site.Pictures(), p)
		})
		if built := own.Built(site); strays || !slices.Contains(shown, built[len(built)-1].Picture()) {
			t.Errorf("the postcard of %s shows %v", site.ID, shown)
		}
	}
}
