package idb

import (
	"syscall/js"
	"time"

	"beaver-gang/profiles/internal/kv"
)

// lockPatience is how long a page that was reloaded or has crashed may take to let go.
const lockPatience = 2 * time.Second

// lock takes a Web Lock, which the browser frees when the page ends.
// Where there are none, as on plain HTTP, it returns a nil unlock.
func lock(name string) (unlock func(), err error) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return nil, nil
	}
	var letGo js.Value
	keep := js.FuncOf(func(_ js.Value, args []js.Value) any {
		letGo = args[0]
		return nil
	})
	defer keep.Release()
	held := js.Global().Get("Promise").New(keep)

	granted := make(chan bool, 1)
	grant := js.FuncOf(func(js.Value, []js.Value) any {
		granted <- true
		return held
	})
	defer grant.Release()
	refuse := js.FuncOf(func(js.Value, []js.Value) any {
		granted <- false
		return nil
	})
	defer refuse.Release()

	waiting := js.Global().Get("AbortController").New()
	defer time.AfterFunc(lockPatience, func() { waiting.Call("abort") }).Stop()
	locks.Call("request", name, map[string]any{"signal": waiting.Get("signal")}, grant).Call("catch", refuse)
	switch {
	case <-granted:
		return func() { letGo.Invoke() }, nil
	case waiting.Get("signal").Get("aborted").Bool():
		return nil, kv.ErrInUse
	}
	return nil, nil // locks are forbidden here, and the token guards alone
}
