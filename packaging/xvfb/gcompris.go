//go:build linux

package xvfb

import "path/filepath"

// DebiansGCompris is the program that Beaver Gang is measured beside.
const DebiansGCompris = "/usr/games/gcompris-qt"

// gcomprisSettings skip the welcome dialogs and keep GCompris off the network.
const gcomprisSettings = `[%General]
enableAutomaticDownloads=false
fullscreen=false
[Internal]
exeCount=10
lastGCVersionRan=999999
`

// GCompris sets that program up on this screen, and returns the command line that starts it.
func (s *Screen) GCompris(program string) ([]string, error) {
	err := write(filepath.Join(s.home, ".config", "gcompris", "gcompris-qt.conf"), gcomprisSettings)
	return []string{program, "--opengl-renderer", "--window", "--mute"}, err
}
