package corner

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/sound/cue"
)

var today = time.Date(2026, time.March, 13, 15, 0, 0, 0, time.UTC)

// tablet is a real store, and a host that does each job at once.
type tablet struct {
	*scenetest.User
	t      *testing.T
	store  *profiles.Store
	corner *Corner
	now    time.Time
	code   RecoveryCode

	picked    []byte // what the file picker gives
	saved     []byte
	savedAs   string
	saveError error
	applied   profiles.Settings
	sound     cue.Status
	voices    []cue.Engine
	heard     []string // the voice of each trial
	browser   func() Browser
	sharing   Sharing
	stopped   bool
	left      bool
	quit      bool
	held      []func() // jobs, while hold is set
	hold      bool
}

func newTablet(t *testing.T) *tablet { return tabletAt(t, t.TempDir()) }

func tabletAt(t *testing.T, dir string) *tablet {
	store, err := profiles.Open(dir)
	must(t, err)
	t.Cleanup(func() { store.Close() })
	return &tablet{t: t, store: store, now: today}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// knock comes to the gate.
func (tab *tablet) knock() { tab.open(New) }

func (tab *tablet) open(corner func(Host) *Corner) {
	tab.left = false
	tab.corner = corner(Host{
		Store: tab.store, Version: "1.0.0", Code: &tab.code, Now: func() time.Time { return tab.now },
		Work: func(job, done func()) {
			if tab.held = append(tab.held, job, done); !tab.hold {
				tab.release()
			}
		},
		Redraw: func() {},
		OpenFile: func(got func(string, io.ReadCloser, error)) {
			got("picked.csv", io.NopCloser(bytes.NewReader(tab.picked)), nil)
		},
		SaveFile: func(name string, chosen func(Destination, error)) {
			chosen(func(write func(io.Writer) error) (string, error) {
				var content bytes.Buffer
				if err := errors.Join(write(&content), tab.saveError); err != nil {
					return "", err
				}
				tab.savedAs, tab.saved = name, content.Bytes()
				return "/home/teacher/Documents/" + name, nil
			}, nil)
		},
		Sound: func() cue.Status { return tab.sound }, TrySound: func() { tab.heard = append(tab.heard, tab.applied.Voice) },
		Voices:   func(got func([]cue.Engine)) { got(tab.voices) },
		Settings: func(s profiles.Settings) { tab.applied = s },
		Leave:    func() { tab.left = true }, Quit: func() { tab.quit = true },
		SavingStopped: func() bool { return tab.stopped }, Browser: tab.browser,
		Sharing: tab.sharing, Words: func() *locales.Words { return locales.For(locales.English) },
	})
	tab.User = scenetest.NewUser(tab.t, waiting{tab.corner})
}

// waiting lets a user look at work under way, which would otherwise never come to rest.
type waiting struct{ *Corner }

func (w waiting) Moving() bool { return !w.records.working() && w.Corner.Moving() }

func (tab *tablet) release() {
	held := tab.held
	tab.held, tab.hold = nil, false
	for _, run := range held {
		run()
	}
}

// walkIn skips the gate, whose hashing is slow on purpose.
func (tab *tablet) walkIn() {
	tab.knock()
	tab.corner.home.enter()
}

func (tab *tablet) key(digits string) {
	tab.t.Helper()
	tab.Type(digits)
	tab.Tap("key/enter")
}

func (tab *tablet) text() string { return strings.Join(scenetest.Texts(tab.Scene()), " ") }

func (tab *tablet) wants(texts ...string) {
	tab.t.Helper()
	for _, text := range texts {
		if !tab.Reads(text) {
			tab.t.Fatalf("%q is not on the screen that reads %q", text, tab.text())
		}
	}
}

// tapOn taps the last line of text that starts so.
func (tab *tablet) tapOn(start string) {
	tab.t.Helper()
	s := tab.Scene()
	for _, sprite := range slices.Backward(s.Sprites) {
		if target, ok := s.Under(scene.Point{X: sprite.X + 2, Y: sprite.Y - 4}); ok && strings.HasPrefix(sprite.Text, start) {
			tab.Tap(target.ID)
			return
		}
	}
	tab.t.Fatalf("nothing to tap reads %q on the screen that reads %q", start, tab.text())
}

// look checks the layout of what is on screen, and paints it both ways up.
func (tab *tablet) look(name string) {
	tab.t.Helper()
	tab.t.Run(name, func(t *testing.T) {
		scenetest.CheckEverywhere(t, tab.corner)
		read, unread := scene.New(1280, 768, locales.For(locales.English)), scene.New(1280, 768, locales.For(locales.English))
		unread.Unread = true
		tab.corner.Draw(read)
		if tab.corner.Draw(unread); !slices.Equal(scenetest.Texts(read), scenetest.Texts(unread)) {
			t.Errorf("without a screen reader the screen shows %q", scenetest.Texts(unread))
		}
		scenetest.Shot(t, name+"-wide", scenetest.Draw(tab.corner, scenetest.Size{W: 1280, H: 768}, locales.English))
		scenetest.Shot(t, name+"-tall", scenetest.Draw(tab.corner, scenetest.Size{W: 768, H: 1280}, locales.English))
	})
}

func (tab *tablet) children() []profiles.Child {
	children, err := tab.store.Children()
	must(tab.t, err)
	return children
}

func (tab *tablet) child(name string) profiles.Child {
	tab.t.Helper()
	children := tab.children()
	i := slices.IndexFunc(children, func(child profiles.Child) bool { return child.Name == name })
	if i < 0 {
		tab.t.Fatalf("no child is called %q", name)
	}
	return children[i]
}

func (tab *tablet) add(child profiles.Child) profiles.Child {
	child, err := tab.store.AddChild(child)
	must(tab.t, err)
	return child
}

// answer stores one sitting in which 8 + 5 is answered so.
func (tab *tablet) answer(child profiles.Child, daysAgo int, typed ...int) {
	var history tutor.History
	sitting := tutor.NewID()
	for i, number := range typed {
		at := today.AddDate(0, 0, -daysAgo).Add(time.Duration(i-60) * time.Minute)
		history.Answers = append(history.Answers, tutor.Answer{
			Stamp: tutor.Stamp{ID: tutor.NewID(), At: at, Sitting: sitting}, Source: tutor.InPractice, Addends: []int{8, 5}, Typed: number,
		})
	}
	must(tab.t, tab.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: history}}))
}

// simulated is the play of a child who slowly improves, and is often one short across ten.
func simulated(seed uint64, days int) (history tutor.History) {
	random := rand.New(rand.NewPCG(seed, 1))
	for day := days; day >= 0; day -= 1 + random.IntN(3) {
		sitting, at := tutor.NewID(), today.AddDate(0, 0, -day).Add(-5*time.Hour)
		stamp := func() tutor.Stamp {
			at = at.Add(20 * time.Second)
			return tutor.Stamp{ID: tutor.NewID(), At: at, Sitting: sitting}
		}
		for range 24 {
			a, b := random.IntN(10), random.IntN(9)
			answer := tutor.Answer{Stamp: stamp(), Source: tutor.InPractice, Addends: []int{a, b}, Typed: a + b}
			if hard := (a+b)*(a+b)/int(4+seed%5) + day/8; random.IntN(100) < hard && a+b > 7 {
				answer.Typed -= 1 + int(seed%2)*random.IntN(4)
				answer.Help = tutor.Rung(random.IntN(3))
			}
			history.Answers = append(history.Answers, answer)
		}
		history.Recalls = append(history.Recalls, tutor.Recall{Stamp: stamp(), Card: rules.Number(1), Said: rules.Number(min(1, random.IntN(3)))})
		history.Results = append(history.Results, tutor.Result{Stamp: stamp(), Players: 2, Rounds: 2, Played: 7 * time.Minute})
		history.Runs = append(history.Runs, tutor.Run{Stamp: stamp(), Sums: 10, Played: 2 * time.Minute})
	}
	return history
}

const longName = "Annemarie-Maximiliane Wolkenschwammberge" // 40 letters

// school is ten classes of thirty simulated children. The first class has played.
func (tab *tablet) school() {
	var entries []profiles.Entry
	for i := range 300 {
		entries = append(entries, profiles.Entry{Name: fmt.Sprint("Sample child ", i+1), Class: fmt.Sprint(i/30+1, "a")})
	}
	entries[0].Name, entries[299].Class = longName, longName
	_, err := tab.store.Import(entries)
	must(tab.t, err)
	facts := map[profiles.ChildID]tutor.History{}
	for _, child := range tab.children() {
		if child.Class == "1a" && len(facts) < 24 {
			facts[child.ID] = simulated(uint64(len(facts)), 20)
		}
	}
	first := tab.child(entries[0].Name)
	first.Sample, facts[first.ID] = true, simulated(2, 260)
	must(tab.t, tab.store.UpdateChildren(first))
	must(tab.t, tab.store.Commit(profiles.Change{Facts: facts}))
}
