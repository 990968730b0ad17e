// Package device holds what one system needs and the others do not.
package device

import "runtime"

// The systems that differ in more than a file can.
const (
	IOS    = runtime.GOOS == "ios"
	Tablet = IOS || runtime.GOOS == "android"
)
