package screens

import (
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"fmt"
	"testing"
	"time"
)

func TestZZ(t *testing.T) {
	shot := func(tab *tablet, n string) {
		scenetest.Shot(t, n+"-w", scenetest.Draw(tab.app.screen, scenetest.Sizes[0], "en"))
		scenetest.Shot(t, n+"-t", scenetest.Draw(tab.app.screen, scenetest.Sizes[1], "en"))
	}
	tab := newTablet(t)
	tab.tap("guest", "learn")
	shot(tab, "a0")
	for i, y := range []story{{scene: 1, spent: 1900 * time.Millisecond}, {scene: 2, spent: 3000 * time.Millisecond}, {scene: 3, spent: 4 * time.Second, over: true}} {
		tab.app.show(&y)
		shot(tab, fmt.Sprint("a", i+1))
	}
	for k, c := range [][2]int{{1, 1}, {3, 3}} {
		done := map[string]bool{}
		for seed := uint64(0); seed < 20 && !(done["endtrue"] && done["endfalse"]); seed++ {
			tab := newTablet(t)
			tab.seed = seed * 9
			tab.setUp(tab.enrol(sample(c[0])...), c[1])
			tab.shorten(1 + k)
			tab.tap("start")
			once := func(n string) {
				if !done[n] {
					done[n] = true
					shot(tab, fmt.Sprint("b", k, n))
				}
			}
			tab.watch = func(*scene.Scene) {
				g := tab.table()
				if g == nil {
					return
				}
				f := g.Frame()
				switch {
				case f.Stage == flow.AtSheet && g.flourish() == 1 && f.Round == 1+k:
					once("sheet")
				case f.Stage == flow.Finished && g.flourish() > 0.4:
					once(fmt.Sprint("end", g.isChild(f.Sheet.Winners[0])))
				case f.Stage == flow.AtTable && !g.Busy():
					for _, tr := range f.Traces {
						if tr.Deed == flow.Swapped {
							once("trace")
						}
					}
				}
			}
			tab.playTo(newSimulated(seed), flow.Finished)
			tab.tap("next")
			if k == 1 {
				once("reward")
			}
		}
	}
}
