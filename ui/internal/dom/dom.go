//go:build js

// Package dom is the few habits that calling a browser from Go needs.
//
// All Go code shares the page's one thread. A handler must never wait, since what it
// waits for cannot happen until it returns; any other goroutine may.
package dom

import (
	"errors"
	"fmt"
	"syscall/js"
)

// The objects that every page has.
var (
	Window    = js.Global()
	Document  = Window.Get("document")
	Navigator = Window.Get("navigator")
)

// Object is a JavaScript object's fields.
type Object = map[string]any

// ByID finds one of the page's elements.
func ByID(id string) js.Value { return Document.Call("getElementById", id) }

// Create makes an element.
func Create(tag string) js.Value { return Document.Call("createElement", tag) }

// Hidden reports whether the page is out of sight.
func Hidden() bool { return Document.Get("hidden").Truthy() }

// Func makes a function of one argument for the browser to call, for as long as the page lives.
func Func(f func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		f(append(arguments, js.Undefined())[0])
		return nil
	})
}

// On handles an event for as long as the page lives.
func On(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, Func(handle), Object{"passive": false})
}

// Await waits for a promise. It is not for use in a handler.
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := Func(func(result js.Value) { value = result; close(settled) })
	broken := Func(func(reason js.Value) { err = errors.New(Window.Call("String", reason).String()); close(settled) })
	defer kept.Release()
	defer broken.Release()
	Window.Get("Promise").Call("resolve", promise).Call("then", kept, broken)
	<-settled
	return value, err
}

// Fetch waits for the response to a request, and fails unless that is the file.
func Fetch(address string) (js.Value, error) {
	response, err := Await(Window.Call("fetch", address))
	if err == nil && !response.Get("ok").Bool() {
		err = fmt.Errorf("fetching %s: status %d", address, response.Get("status").Int())
	}
	return response, err
}

// Ignore is for a promise whose failure changes nothing.
func Ignore(promise js.Value) { go func() { _, _ = Await(promise) }() }

// Try returns what the browser throws during f.
func Try(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

// Bytes copies data into a Uint8Array.
func Bytes(data []byte) js.Value {
	array := Window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
