package idb

import (
	"errors"
	"fmt"
	"syscall/js"

	"beaver-gang/profiles/internal/kv"
)

// errInterrupted is a failure that a new connection may cure.
var errInterrupted = errors.New("the browser's storage failed")

// listeners are event handlers that end together. A handler must not wait.
type listeners []func()

func (l *listeners) on(target js.Value, event string, handle func()) {
	handler := js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	})
	target.Set("on"+event, handler)
	*l = append(*l, func() {
		target.Set("on"+event, nil)
		handler.Release()
	})
}

func (l *listeners) remove() {
	for _, remove := range *l {
		remove()
	}
	*l = nil
}

// try returns what JavaScript throws during do.
func try(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errorOf(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	do()
	return nil
}

// errorOf translates a DOMException.
func errorOf(exception js.Value) error {
	if !exception.Truthy() {
		return errInterrupted
	}
	name, kind := exception.Get("name").String(), errInterrupted
	switch name {
	case "QuotaExceededError":
		return kv.ErrFull
	case "VersionError":
		return kv.ErrNewer
	case "SecurityError":
		kind = errors.ErrUnsupported
	}
	return fmt.Errorf("%w: %s: %s", kind, name, exception.Get("message").String())
}

func toPage(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// fromPage returns nil for anything but bytes.
func fromPage(array js.Value) []byte {
	if !array.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// numberOf returns 0 for anything but a number.
func numberOf(value js.Value) int {
	if value.Type() != js.TypeNumber {
		return 0
	}
	return value.Int()
}
