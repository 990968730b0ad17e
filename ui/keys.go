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
	paste   func()
	digit   scene.Key // that the last key has on an American keyboard, or 0; its letter comes next
}

func (k *keys) TypedKey(event *fyne.KeyEvent) {
	k.digit = 0
	if key, ok := namedKeys[event.Name]; ok {
		k.pressed(key, 0)
	} else if len(event.Name) == 1 && event.Name >= fyne.Key0 && event.Name <= fyne.Key9 {
		k.digit = scene.Key(event.Name[0])
	}
}

func (k *keys) TypedRune(letter rune) {
	digit := k.digit
	k.digit = 0
	k.pressed(scene.Key(letter), digit)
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
