//go:build linux

package xvfb

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"time"
)

// DebiansGCompris is the program that Beaver Gang is measured beside.
const DebiansGCompris = "/usr/games/gcompris-qt"

// gcomprisSettings skip the welcome dialogs and keep GCompris off the network.
const gcomprisSettings = `[%%General]
enableAutomaticDownloads=false
fullscreen=false
virtualKeyboard=%t
[Internal]
exeCount=10
lastGCVersionRan=999999
`

// GCompris sets that program up on this screen, and returns the command line that starts it.
func (s *Screen) GCompris(program string) ([]string, error) { return s.gcompris(program, false) }

// gcompris starts more slowly with the keypad of a touch screen.
func (s *Screen) gcompris(program string, keypad bool) ([]string, error) {
	err := write(filepath.Join(s.home, ".config", "gcompris", "gcompris-qt.conf"), fmt.Sprintf(gcomprisSettings, keypad))
	return []string{program, "--opengl-renderer", "--window", "--mute"}, err
}

// TimeGComprisPresses times presses on the keypad of its sums, on a screen of 1280 x 800.
// That is its quickest answer: nothing else moves, and a key darkens as the finger lands.
func (s *Screen) TimeGComprisPresses(ctx context.Context, presses int) ([]time.Duration, error) {
	const startsWithin = 10 * time.Second
	command, err := s.gcompris(DebiansGCompris, true)
	if err != nil {
		return nil, err
	}
	program := s.Command(append(command, "--launch", "algebra_plus")...)
	if err := program.Start(); err != nil {
		return nil, err
	}
	defer End(program)
	time.Sleep(startsWithin)
	return s.TimePresses(ctx, presses, image.Pt(60, 160), image.Pt(1220, 260))
}
