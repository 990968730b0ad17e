package river

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// traveller has earned ten logs a day, and arrived at the first few sites.
func traveller(days, arrivedAt int) *world.River {
	var past tutor.History
	for day := range days {
		past.Earnings = append(past.Earnings, tutor.Earning{
			Stamp: tutor.Stamp{At: time.Date(2026, 9, 1+day, 9, 0, 0, 0, time.UTC)}, For: tutor.ForSums, Logs: 10,
		})
	}
	for place, site := range world.Sites()[:arrivedAt] {
		past.Choices = append(past.Choices, tutor.Choice{Act: tutor.Arrive, Prize: site.ID})
		for _, thing := range site.Things[:max(len(site.Things)-4*place, 2)] {
			past.Choices = append(past.Choices, tutor.Choice{Act: tutor.Buy, Prize: thing.ID})
		}
	}
	return world.Of(past)
}

// mapTrial is a Map whose host notes what it is asked for.
type mapTrial struct {
	*Map
	asked  []string
	stored func()
}

func newMapTrial(r *world.River, calm bool) *mapTrial {
	trial := &mapTrial{}
	note := func(what string) func(*world.Site) {
		return func(site *world.Site) { trial.asked = append(trial.asked, what+" "+string(site.ID)) }
	}
	trial.Map = NewMap(r, MapHost{
		Child: func(*scene.Scene) scene.Player { return scene.Player{Face: art.Face(0)} },
		Rival: func(_ *scene.Scene, site *world.Site) scene.Player {
			return scene.Player{Name: "Willow", Face: art.Beaver(site.Rival.Age, site.Rival.Hat)}
		},
		Calm: calm, Back: func() {}, Visit: note("visit"), Play: note("play"),
		Arrive: func(site *world.Site, stored func()) { note("arrive")(site); trial.stored = stored },
	})
	return trial
}

func (m *mapTrial) rest(t *testing.T) {
	t.Helper()
	for frames := 0; m.Moving(); frames++ {
		if m.Tick(50 * time.Millisecond); frames > 60 {
			t.Fatal("the map does not come to rest")
		}
	}
}

func (m *mapTrial) check(t *testing.T, name string) {
	t.Helper()
	m.rest(t)
	scenetest.CheckEverywhere(t, m)
	for _, size := range scenetest.Sizes {
		scenetest.Shot(t, fmt.Sprint("map-", name, "-", size.W), scenetest.Draw(m, size, locales.English))
	}
}

func TestTheMapFitsAllTheWayToTheSea(t *testing.T) {
	all := len(world.Sites())
	for name, r := range map[string]*world.River{"start": traveller(0, 0), "way": traveller(48, min(3, all)), "sea": traveller(180, all)} {
		m := newMapTrial(r, false)
		m.check(t, name)
		for _, id := range []scene.TargetID{"raft", "stars", "rival/0"} {
			scenetest.NewUser(t, m).Tap(id)
			m.check(t, name+"-"+string(id[:4]))
		}
	}
}

func TestTheRouteKeepsToTheWaterOfTheMapsPictures(t *testing.T) {
	for picture, size := range map[art.Picture]scenetest.Size{art.MapWide: {W: 1280, H: 800}, art.MapTall: {W: 800, H: 1280}} {
		bitmap, way := art.Bitmap(picture, math.MaxInt), routeOver(scene.New(size.W, size.H, nil))
		for place := float32(0); place <= float32(len(world.Sites())-1); place += 0.02 {
			at := way.around(place, 0)
			if c := bitmap.RGBAAt(int(at.X), int(at.Y)); c.R > 110 || c.G < 140 || c.B < 185 {
				t.Fatalf("on %s the raft runs aground at %v, on %v", picture, place, c)
			}
		}
	}
}

func TestTheChildOnTheRaftKeepsClearOfSitesRivalsAndTheTopBar(t *testing.T) {
	const topBar = 100
	apart := func(a, b scene.Rect) bool {
		return math.Hypot(float64(a.Centre().X-b.Centre().X), float64(a.Centre().Y-b.Centre().Y)) >= float64(a.W+b.W)/2
	}
	for _, size := range scenetest.Sizes {
		way, sites := routeOver(scene.New(size.W, size.H, nil)), len(world.Sites())
		for reach := range sites - 1 {
			for part := float32(castOff); part <= landfall; part += 0.02 {
				raft := way.raft(float32(reach) + part)
				for site := range sites {
					child := raft.Scale(0.7)
					if raft.Y < topBar || !apart(child, way.around(float32(site), stopSide)) || !apart(child, way.rival(site)) {
						t.Errorf("at %v, %.2f along reach %d, the raft meets the bar or site %d", size, part, reach, site)
					}
				}
			}
		}
	}
}

func TestTheRaftNeverGoesBackAndEachDayTakesItOn(t *testing.T) {
	before := float32(0)
	for day := range 110 {
		r := traveller(day, len(traveller(day, 0).OpenSites()))
		if next, _ := r.Toward(); next == nil {
			return
		}
		place := newMapTrial(r, true).raft.place()
		if place <= before || int(place) != len(r.OpenSites())-1 {
			t.Fatalf("on day %d the raft is at %v, after %v", day, place, before)
		}
		before = place
	}
}

func TestASiteToComeSaysHowToGetThereAndARivalAsksBeforeAGame(t *testing.T) {
	m := newMapTrial(traveller(1, 1), true)
	child := scenetest.NewUser(t, m)
	if child.Tap("site/1"); child.Scene().Sentence != "Play and practise, and your raft sails on." || child.Has("rival/1") {
		t.Errorf("a site to come says %q", child.Scene().Sentence)
	}
	child.Tap("rival/0", "back", "site/0", "rival/0", "play")
	if want := []string{"visit dam", "play dam"}; !slices.Equal(m.asked, want) {
		t.Errorf("the map asked for %v, want %v", m.asked, want)
	}
}

func TestANewSiteGlowsAndWelcomesTheChildOnlyOnceThatIsStored(t *testing.T) {
	second := string(world.Sites()[1].ID)
	for _, calm := range []bool{false, true} {
		m := newMapTrial(traveller(14, 1), calm)
		child := scenetest.NewUser(t, m)
		m.check(t, "new")
		if stop, _ := child.Scene().Find("site/1"); !stop.Glows {
			t.Error("the new site does not glow")
		}
		if child.Tap("site/1"); m.Moving() || child.Has("next") {
			t.Error("the raft sails before the arrival is stored")
		}
		if m.stored(); m.Moving() == calm {
			t.Errorf("with reduced motion %v, moving is %v", calm, m.Moving())
		}
		m.check(t, "welcome")
		child.Tap("next")
		if want := []string{"arrive " + second, "visit " + second}; !slices.Equal(m.asked, want) {
			t.Errorf("the map asked for %v, want %v", m.asked, want)
		}
	}
}
