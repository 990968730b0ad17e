//go:build mobile || android || ios

package device

// LeanBuffers does nothing, since the tablet driver chooses its own buffers.
func LeanBuffers() {}
