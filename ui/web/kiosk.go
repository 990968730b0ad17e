//go:build js

package main

import (
	"syscall/js"

	"beaver-gang/ui/internal/dom"
)

// kiosk keeps the page full screen and the screen awake, as far as a page may. A browser gives
// both only to a tap or a key, and takes them back at will, so each tap asks again.
type kiosk struct {
	on     bool
	awake  js.Value // the wake lock
	asking bool
}

func newKiosk() *kiosk {
	k := &kiosk{}
	for _, name := range []string{"pointerup", "keyup", "visibilitychange"} {
		dom.On(dom.Document, name, func(js.Value) { k.insist() })
	}
	return k
}

func (k *kiosk) set(on bool) {
	if on == k.on {
		return
	}
	if k.on = on; on {
		k.insist()
		return
	}
	if isFullScreen() {
		callEither(dom.Document, "exitFullscreen", "webkitExitFullscreen")
	}
	k.letSleep()
}

func (k *kiosk) insist() {
	if !k.on || dom.Hidden() {
		return
	}
	// Safari leaves full screen for its keyboard, and a field would lose the focus if it came back.
	if typing := dom.Document.Get("activeElement").Get("localName").String() == "input"; !typing && !isFullScreen() {
		callEither(root, "requestFullscreen", "webkitRequestFullscreen")
	}
	locks := dom.Navigator.Get("wakeLock")
	if held := k.awake.Truthy() && !k.awake.Get("released").Truthy(); held || k.asking || !locks.Truthy() {
		return
	}
	k.asking = true
	request := locks.Call("request", "screen")
	go func() {
		k.awake, _ = dom.Await(request) // refused on a low battery
		if k.asking = false; !k.on {
			k.letSleep()
		}
	}()
}

func (k *kiosk) letSleep() {
	if k.awake.Truthy() {
		dom.Ignore(k.awake.Call("release"))
	}
}

func isFullScreen() bool {
	return dom.Document.Get("fullscreenElement").Truthy() || dom.Document.Get("webkitFullscreenElement").Truthy()
}

// callEither calls the first of the methods that an object has. An iPhone has neither name for full screen.
func callEither(object js.Value, methods ...string) {
	for _, method := range methods {
		if object.Get(method).Truthy() {
			dom.Ignore(object.Call(method))
			return
		}
	}
}
