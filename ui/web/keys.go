//go:build js

package main

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/scene"
)

// Tab is left to the browser, which goes through the elements in reading order.
var namedKeys = map[string]scene.Key{
	"Enter": scene.KeyEnter, "Backspace": scene.KeyErase, "Delete": scene.KeyErase, "Escape": scene.KeyBack,
	"ArrowLeft": scene.KeyLeft, "ArrowRight": scene.KeyRight, "ArrowUp": scene.KeyUp, "ArrowDown": scene.KeyDown,
}

// followKeys reports keys, the focus, and what is typed into a field.
func (p *page) followKeys() {
	dom.On(dom.Document, "keydown", p.keyDown)
	dom.On(p.stage, "focusin", func(event js.Value) {
		p.input(func() { p.app.Focus(targetOf(event)) })
	})
	dom.On(p.stage, "focusout", func(event js.Value) {
		// The soft keyboard was put away, or Tab has left the page.
		if event.Get("relatedTarget").IsNull() && event.Get("target").Get("isConnected").Bool() {
			p.input(func() { p.app.Focus("") })
		}
	})
	typed := func(event js.Value) {
		p.input(func() {
			p.mirror.composing = event.Get("isComposing").Truthy()
			p.app.Fill(targetOf(event), norm.NFC.String(event.Get("target").Get("value").String()))
		})
	}
	dom.On(p.stage, "input", typed)
	dom.On(p.stage, "compositionend", typed)
}

// followBack makes Android's Back the app's own in a kiosk or an installed app, where it would
// close the game. A browser allows that once for each tap, so pressing it twice still leaves.
func (p *page) followBack() {
	history := dom.Window.Get("history")
	dom.On(p.stage, "pointerup", func(js.Value) {
		if p.app != nil && !history.Get("state").Truthy() && (p.app.Kiosk() || matches("(display-mode: standalone)")) {
			history.Call("pushState", true, "")
		}
	})
	dom.On(dom.Window, "popstate", func(event js.Value) {
		if !event.Get("state").Truthy() {
			p.input(func() { p.app.Press(scene.KeyBack) })
		}
	})
}

func (p *page) keyDown(event js.Value) {
	key, ok := keyOf(event)
	if !ok || p.app == nil || p.frozen || inFieldInUse(event) && key != scene.KeyEnter && key != scene.KeyBack {
		return
	}
	event.Call("preventDefault")
	if _, isSwitch := scene.SwitchOf(key); isSwitch && event.Get("repeat").Bool() {
		p.handle(func() { p.app.Repeat(key) })
		return
	}
	p.handle(func() {
		if key == ' ' { // a digit takes the screens' focus away, so that Enter answers, but leaves the browser's
			p.app.Focus(targetOf(event))
		}
		p.app.Press(p.shown.NumberRow(key, digitOf(event)))
	})
}

// keyOf leaves shortcuts to the browser, and to an input method the keys that it is using.
func keyOf(event js.Value) (scene.Key, bool) {
	const takenByInputMethod = 229
	if event.Get("key").IsUndefined() || event.Get("isComposing").Truthy() || event.Get("keyCode").Int() == takenByInputMethod {
		return 0, false
	}
	shortcut := event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() || event.Get("altKey").Bool()
	if shortcut && !event.Call("getModifierState", "AltGraph").Bool() {
		return 0, false
	}
	name := event.Get("key").String()
	if letter, size := utf8.DecodeRuneInString(name); size > 0 && size == len(name) {
		return scene.Key(letter), true
	}
	key, ok := namedKeys[name]
	return key, ok
}

// digitOf is the digit that a key has on an American keyboard, or 0.
func digitOf(event js.Value) scene.Key {
	if digit, ok := strings.CutPrefix(event.Get("code").String(), "Digit"); ok && digit != "" {
		return scene.Key(digit[0])
	}
	return 0
}
