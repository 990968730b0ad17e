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

func TestYY(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest", "play")
	for _, l := range []scene.TargetID{"medium", "hard", "easy", "medium"} {
		tab.tap("seat/new", "beaver/"+l)
	}
	tab.tap("start")
	done := map[flow.Mood]bool{}
	tab.watch = func(s *scene.Scene) {
		f := tab.table().Frame()
		for _, m := range f.Moods {
			if !done[m] && f.Part > 0.3 && f.Stage == flow.AtTable && m != flow.Calm {
				done[m] = true
				scenetest.Shot(t, fmt.Sprint("m", m), s)
			}
		}
	}
	for i := uint64(0); i < 3; i++ {
		tab.playTo(newSimulated(i), flow.AtSheet)
		tab.tap("onward")
	}
	tab.wait(time.Second)
	tab.touch("poke/3")
	tab.wait(tab.step)
	tab.wait(tab.step)
	scenetest.Shot(t, "m9", tab.wait(tab.step))
}
