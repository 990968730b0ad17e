package ui

import (
	"runtime/debug"
	"sync/atomic"
	"time"

	"beaver-gang/ui/internal/device"
)

// tuneMemory holds the collector back for the first frame, and then has it run often:
// most of the heap is pictures, which cost it nothing.
func tuneMemory() {
	debug.SetGCPercent(400)
	time.AfterFunc(time.Second, func() { debug.SetGCPercent(25) })
	device.ReturnFreedTextures()
}

func (w *window) releaseCompiler() {
	if gl, ok := w.Window.(interface{ RunWithContext(func()) }); ok {
		gl.RunWithContext(device.ReleaseCompiler)
	}
}

// giveBackMemory hurries what Go and the C library would take minutes over, or never do.
func giveBackMemory() {
	debug.FreeOSMemory()
	device.Trim()
}

// tidier gives back the memory of pictures that have gone, a while after a frame. At rest it does nothing.
type tidier struct{ due atomic.Bool }

func (t *tidier) painted() {
	const after = 10 * time.Second
	if !t.due.Swap(true) {
		time.AfterFunc(after, func() {
			t.due.Store(false)
			giveBackMemory()
		})
	}
}
