package scenetest

import (
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
)

// User taps and types on one screen, unhurried, in English at 1280 x 800.
type User struct {
	tb     testing.TB
	screen scene.Screen
	input  scene.Input
	now    time.Time
}

// NewUser sits a user down at a screen.
func NewUser(tb testing.TB, screen scene.Screen) *User { return &User{tb: tb, screen: screen} }

// Scene waits until nothing moves, and returns what is on screen.
func (u *User) Scene() *scene.Scene {
	u.tb.Helper()
	mover, moves := u.screen.(scene.Mover)
	for ticks := 0; moves && mover.Moving(); ticks++ {
		if ticks > 10000 {
			u.tb.Fatal("the screen never comes to rest")
		}
		mover.Tick(100 * time.Millisecond)
	}
	s := scene.New(1280, 800, locales.For(locales.English))
	u.input.Draw(s, u.screen)
	return s
}

// Tap taps the middle of each target in turn, and fails the test if one is missing.
func (u *User) Tap(ids ...scene.TargetID) {
	u.tb.Helper()
	for _, id := range ids {
		s := u.Scene()
		at := u.centre(s, id)
		u.stroke(s, at, at)
	}
}

// Swipe swipes from the middle of a target.
func (u *User) Swipe(from scene.TargetID, way scene.Direction) {
	u.tb.Helper()
	const length = 300
	by := map[scene.Direction]scene.Point{
		scene.Leftward: {X: -length}, scene.Rightward: {X: length}, scene.Upward: {Y: -length}, scene.Downward: {Y: length},
	}[way]
	s := u.Scene()
	at := u.centre(s, from)
	u.stroke(s, at, scene.Point{X: at.X + by.X, Y: at.Y + by.Y})
}

// Drag drags one target onto another.
func (u *User) Drag(from, onto scene.TargetID) {
	u.tb.Helper()
	s := u.Scene()
	u.stroke(s, u.centre(s, from), u.centre(s, onto))
}

func (u *User) centre(s *scene.Scene, id scene.TargetID) scene.Point {
	u.tb.Helper()
	target, ok := s.Find(id)
	if !ok {
		u.tb.Fatalf("no target %s on the screen that reads %q", id, Texts(s))
	}
	return target.Centre()
}

func (u *User) stroke(s *scene.Scene, from, to scene.Point) {
	u.now = u.now.Add(time.Second)
	u.input.Point(s, scene.Pointer{Phase: scene.PointerDown, At: from}, u.now)
	u.input.Point(s, scene.Pointer{Phase: scene.PointerUp, At: to}, u.now)
}

// Press presses keys.
func (u *User) Press(keys ...scene.Key) {
	u.tb.Helper()
	for _, key := range keys {
		u.input.Press(u.Scene(), key)
	}
}

// Type presses the key of each letter.
func (u *User) Type(text string) {
	u.tb.Helper()
	u.Press([]scene.Key(text)...)
}

// Has reports whether a target is on screen.
func (u *User) Has(id scene.TargetID) bool {
	u.tb.Helper()
	_, ok := u.Scene().Find(id)
	return ok
}

// Reads reports whether the text is on screen, on one line or several.
func (u *User) Reads(text string) bool {
	u.tb.Helper()
	return strings.Contains(strings.Join(Texts(u.Scene()), " "), text)
}
