//go:build !linux || android || mobile

package device

// ReleaseCompiler has nothing to give back without Mesa.
func ReleaseCompiler() {}

// ReturnFreedTextures has nothing to set without glibc.
func ReturnFreedTextures() {}

// Trim has nothing to give back without glibc.
func Trim() {}
