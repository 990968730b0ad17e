//go:build !android

package ui

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"beaver-gang/packaging/xvfb"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

var (
	packaged = flag.String("program", "", "the stripped program, for the benchmarks beside GCompris")
	minutes  = flag.Int("minutes", 10, "how long BenchmarkFeltMemory plays")
	stills   = flag.String("stills", "", "a folder for a picture of each minute of that")
)

// pupil uses the packaged program on a screen of 1280 x 800. The twin, on a copy of its data, knows where things are.
type pupil struct {
	*twin
	screen  *xvfb.Screen
	program *exec.Cmd
	data    string
}

func succeed(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func openScreen(b *testing.B) *xvfb.Screen {
	b.Helper()
	if *packaged == "" {
		b.Skip("make side-by-side builds the program, and installs GCompris")
	}
	screen, err := xvfb.Open(b.Context(), b.TempDir(), 1280, 800)
	succeed(b, err)
	b.Cleanup(screen.Close)
	return screen
}

func startOn(b *testing.B, screen *xvfb.Screen, command ...string) *exec.Cmd {
	b.Helper()
	program := screen.Command(command...)
	succeed(b, program.Start())
	b.Cleanup(func() { xvfb.End(program) })
	succeed(b, xvfb.Await(b.Context(), "the first frame", func() bool { return screen.Sample().IsPicture() }))
	time.Sleep(3 * time.Second)
	return program
}

func newPupil(b *testing.B, screen *xvfb.Screen) *pupil {
	b.Helper()
	data, copied := classroom(b, 365), b.TempDir()
	succeed(b, os.CopyFS(copied, os.DirFS(data)))
	return &pupil{twin: openTwin(b, copied), screen: screen, data: data, program: startOn(b, screen, *packaged, "--data", data)}
}

func pixelOf(target scene.Target) image.Point {
	return image.Pt(int(target.Centre().X), int(target.Centre().Y))
}

// tap taps in both, and waits for as long as the twin's cards move.
func (p *pupil) tap(ids ...scene.TargetID) {
	p.tb.Helper()
	for _, id := range ids {
		p.rest()
		began := p.now
		succeed(p.tb, p.screen.Tap(pixelOf(p.twin.tap(id))))
		p.rest()
		time.Sleep(p.now.Sub(began))
	}
}

// BenchmarkFeltPress runs from a press on a keypad until the screen changes there.
func BenchmarkFeltPress(b *testing.B) {
	const presses = 60
	screen := openScreen(b)
	var ours, theirs []time.Duration
	for b.Loop() {
		p := newPupil(b, screen)
		p.tap("guest", "practise")
		digit, _ := p.rest().Find("key/7")
		erase, _ := p.rest().Find("key/erase")
		var err error
		ours, err = screen.TimePresses(b.Context(), presses, pixelOf(digit), pixelOf(erase))
		succeed(b, err)
		xvfb.End(p.program)
		theirs, err = screen.TimeGComprisPresses(b.Context(), presses)
		succeed(b, err)
	}
	for _, nth := range []int{50, 90} {
		percentile(b, "app", ours, nth)
		percentile(b, "GCompris", theirs, nth)
	}
}

// BenchmarkFeltMemory has another child play each minute, while cards are turned in GCompris's memory game of sums.
func BenchmarkFeltMemory(b *testing.B) {
	p, theirScreen := newPupil(b, openScreen(b)), openScreen(b)
	command, err := theirScreen.GCompris(xvfb.DebiansGCompris)
	succeed(b, err)
	peer := startOn(b, theirScreen, append(command, "--launch", "memory-math-add")...)
	go func() {
		for b.Context().Err() == nil && theirScreen.Tap(image.Pt(rand.IntN(1080), rand.IntN(600))) == nil { // above its buttons
			time.Sleep(time.Second / 2)
		}
	}()

	var ours, theirs memory
	pastimes := []func(until time.Time){p.game, p.river, p.practice, p.lesson, p.puzzles}
	for b.Loop() {
		for minute := range *minutes {
			p.tap(scene.Nth("child", minute%30))
			pastimes[minute%len(pastimes)](time.Now().Add(55 * time.Second))
			ours.note(b, p.program)
			theirs.note(b, peer)
			if *stills != "" {
				succeed(b, p.screen.Photograph(filepath.Join(*stills, fmt.Sprintf("app-%02d.png", minute))))
				succeed(b, theirScreen.Photograph(filepath.Join(*stills, fmt.Sprintf("GCompris-%02d.png", minute))))
			}
			p.leave()
		}
	}
	ours.report(b, "app")
	theirs.report(b, "GCompris")
	b.ReportMetric(ours.resident[*minutes-1]/theirs.resident[*minutes-1], "last-app/GCompris")
	b.ReportMetric(slices.Max(ours.resident)/slices.Max(theirs.resident), "most-app/GCompris")
	b.ReportMetric(float64(p.factsStored()), "facts")
}

// memory is a program's, in MB at the end of each minute.
type memory struct{ resident, private []float64 }

func (m *memory) note(b *testing.B, program *exec.Cmd) {
	b.Helper()
	_, resident, err := xvfb.Usage(program.Process.Pid)
	succeed(b, err)
	private, err := xvfb.Private(program.Process.Pid)
	succeed(b, err)
	m.resident, m.private = append(m.resident, float64(resident)/1e6), append(m.private, float64(private)/1e6)
}

func (m *memory) report(b *testing.B, name string) {
	b.Helper()
	b.Logf("%s, by the minute: resident %.0f, private %.0f", name, m.resident, m.private)
	b.ReportMetric(slices.Max(m.resident), name+"-most-MB")
	b.ReportMetric(m.resident[len(m.resident)-1], name+"-last-MB")
}

// potter follows the paw, or taps at random. The program has other deals than the twin, so some taps miss.
func (p *pupil) potter(until time.Time) {
	for time.Now().Before(until) {
		moves := slices.DeleteFunc(slices.Clone(p.rest().Targets), func(target scene.Target) bool {
			return slices.Contains([]scene.TargetID{"back", "again", "book", "language"}, target.ID)
		})
		switch {
		case p.shown.Pointed != "":
			p.tap(p.shown.Pointed)
		case p.has("key/enter") && p.random.IntN(2) == 0:
			p.tap("key/enter")
		case len(moves) == 0:
			p.tap("back")
		default:
			p.tap(moves[p.random.IntN(len(moves))].ID)
		}
	}
}

func (p *pupil) game(until time.Time)     { p.tap("play", "start"); p.potter(until) }
func (p *pupil) practice(until time.Time) { p.tap("practise"); p.potter(until) }
func (p *pupil) lesson(until time.Time)   { p.tap("learn", "lesson/swap"); p.potter(until) }
func (p *pupil) puzzles(until time.Time)  { p.tap("puzzles"); p.potter(until) }

// river goes to every site, which is what takes most pictures.
func (p *pupil) river(until time.Time) {
	p.tap("dam")
	for site := range world.Sites() {
		for !p.has(scene.Nth("site", site)) {
			way := slices.IndexFunc(p.shown.Targets, func(target scene.Target) bool { return target.ID == "map" || target.Key == scene.KeyEnter })
			if way < 0 {
				p.tb.Fatalf("no way to the map at %q", p.shown.Sentence)
			}
			p.tap(p.shown.Targets[way].ID)
		}
		p.tap(scene.Nth("site", site))
	}
	p.potter(until)
}

// leave goes back to "who is playing" from wherever each has got to.
func (p *pupil) leave() {
	const deepest = 6
	for range deepest {
		p.app.Press(scene.KeyBack)
		p.draw()
		p.rest()
		succeed(p.tb, p.screen.Escape())
		time.Sleep(time.Second / 2)
	}
}

// factsStored ends the program, and fails if the taps led to no play.
func (p *pupil) factsStored() (facts int) {
	xvfb.End(p.program)
	count := func(data string) (facts int) {
		store, err := profiles.Open(data)
		succeed(p.tb, err)
		defer store.Close()
		children, err := store.Children()
		succeed(p.tb, err)
		for _, child := range children {
			past, err := store.History(child.ID)
			succeed(p.tb, err)
			facts += len(past.Answers) + len(past.Tries) + len(past.Choices) + len(past.Lessons)
		}
		return facts
	}
	if facts = count(p.data) - count(classroom(p.tb, 365)); facts <= 0 {
		p.tb.Error("nothing was played")
	}
	return facts
}
