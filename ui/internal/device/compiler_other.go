//go:build !linux || android || mobile

package device

// ReleaseCompiler has nothing to give back without Mesa.
func ReleaseCompiler() {}
