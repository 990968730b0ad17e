//go:build !(linux || freebsd || openbsd || netbsd) || android || wayland

package device

// CheckDisplay finds no fault: only X11 can be missing.
func CheckDisplay() error { return nil }
