package corner

import (
	"bytes"
	"context"
	"flag"
	"maps"
	"math/rand/v2"
	"path"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

var (
	monkeySteps = flag.Int("monkey.steps", 3000, "how many taps, drags, keys and resizes the monkey makes")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the monkey's seed")
)

// monkey does anything that a grown-up could behind the gate.
type monkey struct {
	*tablet
	*rand.Rand
	input    scene.Input
	size     scenetest.Size
	language locales.Tag
	files    [][]byte // for the picker to give
	visited  map[string]int
}

func TestAMonkeyBehindTheGateBreaksNothing(t *testing.T) {
	t.Parallel()
	const stepsInAClass = 1000 // by when it has deleted or archived much of it
	random, visited := rand.New(rand.NewPCG(*monkeySeed, 0)), map[string]int{}
	for done := 0; done < *monkeySteps && !t.Failed(); done += stepsInAClass {
		t.Run("", func(t *testing.T) {
			m := newMonkey(t, random, visited)
			for range stepsInAClass {
				m.act(m.look())
			}
			m.release()
			must(t, m.store.Maintain(m.now))
			if damage, found := m.store.Damage(); found {
				t.Errorf("the store is damaged: %+v", damage)
			}
		})
	}
	const fewestViews = 30
	if t.Logf("%d pages and dialogs", len(visited)); len(visited) < fewestViews {
		t.Errorf("the monkey saw only %v", slices.Sorted(maps.Keys(visited)))
	}
}

func newMonkey(t *testing.T, random *rand.Rand, visited map[string]int) *monkey {
	tab := sharingTablet(t, "Laptop", "1a/Sample A", "1a/Sample B", "1a/Sample B", "1a/عينة", "2b/Sample C", "/")
	facts := map[profiles.ChildID]tutor.History{}
	for i, child := range tab.children()[:4] {
		facts[child.ID] = simulated(uint64(i), 12)
	}
	must(t, tab.store.Commit(profiles.Change{Facts: facts}))
	if random.IntN(2) == 0 {
		tab.host()
	}
	// Whatever it types for an address, it reaches nothing.
	offline, cancel := context.WithCancel(t.Context())
	cancel()
	tab.sharing.Reach = func(job func(context.Context), done func()) { job(offline); done() }

	var backup bytes.Buffer
	must(t, tab.store.Backup(&backup))
	files := [][]byte{[]byte("Name,Class\nSample A,1a\nSample D,3c\n"), backup.Bytes(), backup.Bytes()[:backup.Len()/2], nil}
	tab.walkIn()
	return &monkey{tablet: tab, Rand: random, size: scenetest.Size{W: 1280, H: 800}, language: locales.English, files: files, visited: visited}
}

// look draws what is on screen, which must offer a way on.
func (m *monkey) look() *scene.Scene {
	if m.left || !m.corner.Open() {
		m.release()
		m.walkIn()
	}
	s := scene.New(m.size.W, m.size.H, locales.For(m.language))
	m.input.Draw(s, m.corner)
	nav := m.corner.nav
	top := nav.dialog
	if top == nil {
		top = nav.pages[len(nav.pages)-1]
	}
	name := path.Base(runtime.FuncForPC(reflect.ValueOf(top).Pointer()).Name())
	if m.visited[name]++; len(s.Targets) == 0 && len(m.held) == 0 {
		m.t.Fatalf("there is nothing to tap at %s, which reads %q", name, scenetest.Texts(s))
	}
	return s
}

var monkeyKeys = []scene.Key{scene.KeyEnter, scene.KeyErase, scene.KeyTab, scene.KeyDown, scene.KeyBack, ' ', '0', '7', 'q', '=', '"', 'ž', 'ع', '木'}

func (m *monkey) act(s *scene.Scene) {
	anywhere := func() scene.Point { return scene.Point{X: m.Float32() * s.W, Y: m.Float32() * s.H} }
	m.now = m.now.Add(time.Second)
	m.picked = m.files[m.IntN(len(m.files))]
	switch roll := m.IntN(1000); {
	case roll < 2:
		m.now = m.now.AddDate(0, 0, 1+m.IntN(20))
	case roll < 10:
		m.left = true
	case roll < 20:
		m.size = scenetest.Size{W: float32(200 + m.IntN(2400)), H: float32(200 + m.IntN(2400))}
	case roll < 30:
		m.language = locales.Tags()[m.IntN(len(locales.Tags()))]
	case roll < 130:
		m.input.Press(s, monkeyKeys[m.IntN(len(monkeyKeys))])
	case roll < 200 || len(s.Targets) == 0:
		for _, phase := range []scene.Phase{scene.PointerDown, scene.PointerMove, scene.PointerUp} {
			m.input.Point(m.look(), scene.Pointer{Phase: phase, At: anywhere()}, m.now)
		}
	default:
		m.input.Tap(s, s.Targets[m.IntN(len(s.Targets))].Centre(), m.now)
	}
	if m.IntN(3) > 0 { // the disk is sometimes slower than the next tap
		m.release()
		m.hold = true
	}
	m.corner.Tick(time.Second)
}
