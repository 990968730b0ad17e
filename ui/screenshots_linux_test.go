//go:build !android

package ui

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

var screenshots = flag.String("screenshots", "", "the folder for the manual's pictures")

// TestScreenshots is make screenshots. It fails if a screen of the manual can no longer be reached.
func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("only with -screenshots")
	}
	c, data, copied := newComputer(t), sampleClass(t), t.TempDir()
	c.must(os.CopyFS(copied, os.DirFS(data)))
	twin := openTwin(t, copied)
	c.keep(c.program(data))
	c.hears("Who is playing?", time.Minute)
	tap := func(wait time.Duration, ids ...scene.TargetID) {
		for _, id := range ids {
			c.press(twin.tap(id))
			time.Sleep(wait)
		}
	}
	const brief, deal = time.Second / 2, 3 * time.Second

	c.photograph("who")
	tap(deal, "child/0")
	c.photograph("home")
	tap(deal, "dam")
	c.photograph("river")
	tap(brief, "back", "play", "seat/new", "beaver/medium")
	tap(deal, "start")
	tap(brief, "card/1/1", "card/1/1", "card/1/4", "card/1/4")
	tap(deal/2, "pile")
	c.photograph("table")
	tap(brief, "back")
	tap(deal, "practise")
	c.photograph("adding")
	tap(brief, "back", "learn")
	tap(3*deal, "lesson/draw") // the outer cards show by themselves
	cut := c.film("turn")
	tap(2*time.Second, "pile", "card/1/4")
	time.Sleep(2 * deal / 3)
	cut()
	tap(brief, "back", "back", "back", "grown-ups", "key/1", "key/2", "key/3", "key/4")
	tap(deal, "key/enter", "tab/class")
	c.photograph("class")
	tap(deal, "tab/children", "child/0")
	c.photograph("progress")
}

// sampleClass is simulated children who are learning to cross ten, behind the PIN 1234. The first has built on the river.
func sampleClass(t *testing.T) string {
	t.Helper()
	data := classroom(t, 40)
	store, err := profiles.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	children, _ := store.Children()
	for i := range children {
		children[i].Guidance = tutor.Guidance{
			Within: 20, Focus: tutor.AcrossTen,
			Help: tutor.FixedRung{Fixed: true, Rung: 2}, Memory: tutor.FixedRung{Fixed: true, Rung: 3},
		}
	}
	if _, err = store.SetPIN("1234"); err != nil || store.UpdateChildren(children...) != nil {
		t.Fatal("the sample class could not be set up")
	}
	if err := spendLogs(store, children[0].ID); err != nil {
		t.Fatal(err)
	}
	return data
}

// spendLogs takes a child to each open site, and buys there all that their logs allow, the furthest site first.
func spendLogs(store *profiles.Store, child profiles.ChildID) error {
	past, err := store.History(child)
	if err != nil {
		return err
	}
	var chosen tutor.History
	choose := func(act tutor.Act, prize tutor.Prize, spot int) {
		fact := world.Of(past).Choose(tutor.Stamp{ID: tutor.NewID(), At: time.Now()}, act, prize, spot)
		past.Add(fact)
		chosen.Add(fact)
	}
	for _, site := range slices.Backward(world.Of(past).OpenSites()) {
		choose(tutor.Arrive, site.ID, 0)
		for _, thing := range site.Things {
			if river := world.Of(past); river.CanBuy(thing) {
				choose(tutor.Buy, thing.ID, river.FreeSpots(thing)[0])
			}
		}
	}
	return store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child: chosen}})
}

func (c *computer) photograph(name string) {
	c.t.Helper()
	time.Sleep(time.Second)
	c.must(c.command("import", "-window", "root", "+dither", "-colors", "255", "-strip", filepath.Join(*screenshots, name+".png")).Run())
}

// film takes ten frames a second until it is cut.
func (c *computer) film(name string) (cut func()) {
	reel, stop, failure := c.t.TempDir(), make(chan struct{}), make(chan error)
	go func() {
		var err error
		for frame, shutter := 0, time.Tick(time.Second/10); err == nil; frame++ {
			select {
			case <-stop:
				failure <- c.command("convert", "-delay", "10", filepath.Join(reel, "*.ppm"), "-resize", "640x", "+dither",
					"-layers", "optimize", filepath.Join(*screenshots, name+".gif")).Run()
				return
			case <-shutter:
				err = c.command("import", "-silent", "-window", "root", "-depth", "8", filepath.Join(reel, fmt.Sprintf("%04d.ppm", frame))).Run()
			}
		}
		failure <- err
	}()
	return func() {
		close(stop)
		c.must(<-failure)
	}
}
