//go:build !android && !jni

package android

// Without a JVM every call is refused.

func create(_, _ uintptr) uintptr                          { return 0 }
func speak(_, _ uintptr, _, _, _ []uint16, _ float32) bool { return false }
func stop(_, _ uintptr) bool                               { return false }
func shutdown(_, _ uintptr) bool                           { return false }
