//go:build !js

package browsertest

import (
	"context"
	"slices"
	"strings"
	"testing"

	"beaver-gang/packaging/chromium"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/sharing"
)

// laptop shares a class of two, with a PIN, through the built-in place.
type laptop struct {
	*sharing.Sharer
	tb    testing.TB
	store *profiles.Store
	ada   profiles.Child
}

func newLaptop(tb testing.TB) *laptop {
	tb.Helper()
	app, data := current.packed(tb), tb.TempDir()
	store, err := profiles.Open(data)
	must(tb, err)
	l := &laptop{tb: tb, store: store}
	l.ada, err = store.AddChild(profiles.Child{Name: "Ada", Class: "1a"})
	must(tb, err)
	_, err = store.AddChild(profiles.Child{Name: "Ben", Class: "1a", Face: 1})
	must(tb, err)
	_, err = store.SetPIN(pin)
	must(tb, err)
	l.Sharer, err = sharing.New(store, sharing.Config{Data: data, Name: "Laptop", App: app, Listen: sharing.Options{Address: "127.0.0.1:0"}})
	must(tb, err)
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		l.Run(ctx)
	}()
	tb.Cleanup(func() {
		stop()
		<-stopped
		must(tb, store.Close())
	})
	must(tb, l.Host(ctx, nil))
	return l
}

func (l *laptop) link(host string) string {
	return strings.Replace(l.Status().Links[0], "127.0.0.1", host, 1)
}

// blankTablet has not yet opened the link, and may ask for nothing outside its address.
func blankTablet(tb testing.TB, link string) *tablet {
	tb.Helper()
	address, _, _ := strings.Cut(link, "#")
	return newTab(tb, chromium.Start(tb, chromium.Options{}), &site{link: address})
}

func (t *tablet) awaitCleanAddress() {
	t.tb.Helper()
	chromium.Await(t.tb, "the link to leave the address bar", func() bool { return t.Text("location.href") == t.site.link })
}

const countPaints = `{
	const canvas = CanvasRenderingContext2D.prototype, paint = canvas.drawImage
	window.painted = 0
	canvas.drawImage = function (...picture) { painted++; paint.apply(this, picture) }
}`

// paintedAtRest waits for pictures that are still arriving, and counts all that were painted.
func (t *tablet) paintedAtRest() (painted int) {
	t.tb.Helper()
	chromium.Await(t.tb, "the painting to end", func() bool {
		painted = chromium.Eval[int](t.tab, "painted")
		return painted > 0 && chromium.Eval[int](t.tab, "new Promise(then => setTimeout(() => then(painted), 2000))") == painted
	})
	return painted
}

func TestAChildMovesBetweenTwoBrowsersThatJoinedByTheLink(t *testing.T) {
	t.Parallel()
	laptop := newLaptop(t)
	first, second := blankTablet(t, laptop.link("127.0.0.1")), blankTablet(t, laptop.link(chromium.PlainHost))
	first.Open(laptop.link("127.0.0.1"))
	first.read("Ada")
	first.awaitCleanAddress()
	first.awaitOfflineCopy() // so that its sync passes through the service worker

	second.tab.Prepare(countPaints)
	second.Open(second.site.link)
	second.see("new-child")
	if slices.ContainsFunc(second.tab.Requests(), func(address string) bool { return strings.Contains(address, "/shared/") }) {
		t.Error("a browser that has not joined asks the place")
	}
	second.Text("location.href = '" + laptop.link(chromium.PlainHost) + "'") // as a camera does, if the app is open
	second.read("Ada")
	second.awaitCleanAddress()
	if chromium.Eval[bool](second.tab, "isSecureContext") {
		t.Fatal("the second address is a secure one")
	}

	first.tap("child/0", "learn", firstLesson)
	painted := second.paintedAtRest()
	first.playToTheEnd()
	chromium.Await(t, "the lesson to reach the laptop", func() bool {
		past, err := laptop.store.History(laptop.ada.ID)
		return err == nil && len(past.Lessons) == 1
	})
	if more := chromium.Eval[int](second.tab, "painted") - painted; more > 0 {
		t.Errorf("the idle tablet painted %d pictures", more)
	}
	second.tap("child/0", "learn")
	second.await("the first lesson to be finished", func(v view) bool {
		stone, _ := v.find(firstLesson)
		return strings.HasSuffix(stone.Label, "finished")
	})

	second.audit()
	second.tap("back", "back", "grown-ups")
	second.key(pin)
	second.tap("tab/sharing", "devices")
	for _, name := range []string{"Laptop", "Tablet 1", "Tablet 2"} {
		second.read(name + ": Last sync")
	}
	second.shoot("devices")
}

// Chromium is told to answer as an iPad's Safari does. What a real one keeps of the address is not tried.
func TestTheLinkStaysForAnIPadsHomeScreenAndIsFollowedOnlyOnce(t *testing.T) {
	t.Parallel()
	laptop := newLaptop(t)
	link := laptop.link(chromium.PlainHost)
	safari := blankTablet(t, link)
	safari.tab.Prepare("navigator.standalone = false")
	safari.Open(link)
	safari.read("Add to Home Screen")
	safari.shoot("safari")
	added := safari.Text("document.querySelector('link[rel=manifest]') ? 'the manifest’s start' : location.href")
	if added != link {
		t.Fatalf("the Home Screen would start at %s", added)
	}
	safari.tap("back")
	safari.awaitCleanAddress()
	safari.tab.Close()

	homeScreen := newTab(t, safari.browser, safari.site) // the tab has stored nothing of the class
	homeScreen.tab.Prepare("navigator.standalone = true")
	homeScreen.Open(added)
	homeScreen.read("Ada")
	must(t, laptop.NewLink(t.Context()))
	homeScreen.Open("about:blank")
	homeScreen.Open(added)
	homeScreen.tap("grown-ups")
	homeScreen.key(pin)
	homeScreen.tap("tab/sharing")
	homeScreen.read("was replaced")
	homeScreen.tap("join-class")
	homeScreen.poke("link")
	homeScreen.await("the keyboard", func(v view) bool { field, _ := v.find("link"); return field.Focused })
	homeScreen.tab.Type(laptop.link(chromium.PlainHost))
	homeScreen.tap("confirm", "ok")
	homeScreen.read("The class is shared")
}
