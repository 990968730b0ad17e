//go:build (linux || freebsd || openbsd || netbsd) && !android && !wayland

package device

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
)

// CheckDisplay finds a missing display before Fyne does, which would panic.
func CheckDisplay() error {
	name := os.Getenv("DISPLAY")
	if name == "" {
		return errors.New("there is no display: DISPLAY is not set; start the app from a desktop, or see --help for what works without one")
	}
	C.XInitThreads()
	// It stays open, since an X server with no other client resets when its last one leaves.
	if C.XOpenDisplay(nil) == nil {
		return fmt.Errorf("cannot open the display %q; check DISPLAY, or start the app from a desktop", name)
	}
	return nil
}
