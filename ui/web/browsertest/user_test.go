//go:build !js

package browsertest

import (
	"encoding/json"
	"flag"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"beaver-gang/packaging/chromium"
)

var shots = flag.String("shots", "", "a folder for screenshots")

// device is a page in any of the browsers.
type device interface {
	Open(address string)
	Text(expression string) string
	Touch(x, y float64)
	Screenshot(path string)
}

// The app drops a second tap that comes sooner and nearer than this, so a user leaves a little more.
const (
	doubleTapTime  = 450 * time.Millisecond
	doubleTapReach = 80
)

// user is somebody in front of the app, who taps once and then waits to see what it did.
type user struct {
	tb testing.TB
	device
	activate func(target) // by finger, unless a test takes up the keyboard
	onSee    func(view)

	last     view
	tapped   target
	tappedAt time.Time
}

func newUser(tb testing.TB, d device) *user {
	u := &user{tb: tb, device: d, onSee: func(view) {}}
	u.activate = u.touch
	tb.Cleanup(func() {
		if tb.Failed() {
			tb.Logf("after [%s], the page last read (busy: %v):\n%v", u.tapped.ID, u.last.Busy, u.last)
		}
	})
	return u
}

// await looks until the page is as wanted.
func (u *user) await(what string, wanted func(view) bool) view {
	u.tb.Helper()
	chromium.Await(u.tb, what, func() bool {
		u.last = view{}
		must(u.tb, json.Unmarshal([]byte(u.Text(readView)), &u.last))
		return wanted(u.last)
	})
	return u.last
}

// read waits until the page says these words.
func (u *user) read(words string) view {
	u.tb.Helper()
	return u.await("the words "+words, func(v view) bool { return v.reads(words) })
}

// see waits until the page is at rest, with that target.
func (u *user) see(id string) view {
	u.tb.Helper()
	v := u.await("the target "+id, func(v view) bool { return !v.Busy && v.has(id) })
	u.onSee(v)
	return v
}

// tap taps each target in turn. Every tap must change what the page says.
func (u *user) tap(ids ...string) {
	u.tb.Helper()
	for _, id := range ids {
		before := u.see(id)
		u.poke(id)
		u.await("an answer to the tap on "+id, func(v view) bool { return v.Busy || v.String() != before.String() })
		u.tappedAt = time.Now() // a busy page may have got to it only now
	}
}

// poke taps a target whose effect is outside the page, or on the keyboard.
func (u *user) poke(id string) {
	u.tb.Helper()
	t, _ := u.see(id).find(id)
	u.activate(t)
	u.tapped, u.tappedAt = t, time.Now()
}

func (u *user) touch(t target) {
	if math.Hypot(t.X-u.tapped.X, t.Y-u.tapped.Y) < doubleTapReach {
		time.Sleep(doubleTapTime - time.Since(u.tappedAt))
	}
	u.Touch(t.X, t.Y)
}

// shoot takes a screenshot, if they were asked for.
func (u *user) shoot(name string) {
	if *shots != "" {
		u.Screenshot(filepath.Join(*shots, strings.ReplaceAll(u.tb.Name()+"-"+name, "/", "-")+".png"))
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
