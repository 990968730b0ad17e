//go:build !linux || android

package sound

// hasDevice leaves the search to oto.
func hasDevice() bool { return true }
