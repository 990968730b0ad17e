package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"beaver-gang/ui/internal/scene"
)

var namedKeys = map[fyne.KeyName]scene.Key{
	fyne.KeyReturn: scene.KeyEnter, fyne.KeyEnter: scene.KeyEnter,
	fyne.KeyBackspace: scene.KeyErase, fyne.KeyDelete: scene.KeyErase,
	fyne.KeyEscape: scene.KeyBack, mobile.KeyBack: scene.KeyBack, fyne.KeyTab: scene.KeyTab,
	fyne.KeyLeft: scene.KeyLeft, fyne.KeyRight: scene.KeyRight, fyne.KeyUp: scene.KeyUp, fyne.KeyDown: scene.KeyDown,
}

// keys takes the keyboard. Giving it the focus brings up a tablet's own.
type keys struct {
	pressed func(key, digit scene.Key)
	held    func(key scene.Key) // takes a key's repeats, if it is set
	paste   func()
	digit   scene.Key // that the last key has on an American keyboard, or 0; its letter comes next

	down    fyne.KeyName // the key that went down last, until it comes up; a tablet does not tell
	typed   bool         // it has been typed once
	repeats bool         // the last key was a repeat; its letter comes next
}

func (k *keys) KeyDown(event *fyne.KeyEvent) { k.down, k.typed = event.Name, false }

func (k *keys) KeyUp(event *fyne.KeyEvent) {
	if event.Name == k.down {
		k.down, k.repeats = "", false
	}
}

func (k *keys) report(key, digit scene.Key) {
	if _, isSwitch := scene.SwitchOf(key); isSwitch && k.repeats && k.held != nil {
		k.held(key)
	} else {
		k.pressed(key, digit)
	}
}

func (k *keys) TypedKey(event *fyne.KeyEvent) {
	k.digit, k.repeats, k.typed = 0, k.typed && k.down != "" && event.Name == k.down, true
	if key, ok := namedKeys[event.Name]; ok {
		k.report(key, 0)
	} else if len(event.Name) == 1 && event.Name >= fyne.Key0 && event.Name <= fyne.Key9 {
		k.digit = scene.Key(event.Name[0])
	}
}

func (k *keys) TypedRune(letter rune) {
	digit := k.digit
	k.digit = 0
	k.report(scene.Key(letter), digit)
}

func (k *keys) TypedShortcut(shortcut fyne.Shortcut) {
	if _, paste := shortcut.(*fyne.ShortcutPaste); paste && k.paste != nil {
		k.paste()
	}
}

func (k *keys) AcceptsTab() bool              { return true }
func (k *keys) Keyboard() mobile.KeyboardType { return mobile.SingleLineKeyboard }
func (k *keys) FocusGained()                  {}
func (k *keys) FocusLost()                    {}
