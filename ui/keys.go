package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"beaver-gang/ui/internal/scene"
)

var namedKeys = map[fyne.KeyName]scene.Key{
	fyne.KeyReturn: scene.KeyEnter, fyne.KeyEnter: scene.KeyEnter,
	fyne.KeyBackspace: scene.KeyErase, fyne.KeyDelete: scene.KeyErase,
	fyne.KeyEscape: scene.KeyBack, mobile.KeyBack: scene.KeyBack, fyne.KeyTab: scene.KeyTab,
	fyne.KeyLeft: scene.KeyLeft, fyne.KeyRight: scene.KeyRight, fyne.KeyUp: scene.KeyUp, fyne.KeyDown: scene.KeyDown,
}

// keys is an unseen widget that takes the keyboard. Focusing it brings up a tablet's own.
type keys struct {
	widget.BaseWidget
	canvas  fyne.Canvas
	pressed func(scene.Key)
}

func newKeys(canvas fyne.Canvas, pressed func(scene.Key)) *keys {
	k := &keys{canvas: canvas, pressed: pressed}
	k.ExtendBaseWidget(k)
	canvas.SetOnTypedKey(k.TypedKey) // which also keeps Android's Back from leaving
	canvas.SetOnTypedRune(k.TypedRune)
	return k
}

// focus holds the focus for good on a desk, to get Tab, and on a tablet only while typing.
func (k *keys) focus(typing bool) {
	wanted := typing || !fyne.CurrentDevice().IsMobile()
	switch has := k.canvas.Focused() == k; {
	case wanted && !has:
		k.canvas.Focus(k)
	case has && !wanted:
		k.canvas.Unfocus()
	}
}

func (k *keys) TypedKey(event *fyne.KeyEvent) {
	if key, ok := namedKeys[event.Name]; ok {
		k.pressed(key)
	}
}

func (k *keys) TypedRune(letter rune)         { k.pressed(scene.Key(letter)) }
func (k *keys) AcceptsTab() bool              { return true }
func (k *keys) Keyboard() mobile.KeyboardType { return mobile.SingleLineKeyboard }
func (k *keys) FocusGained()                  {}
func (k *keys) FocusLost()                    {}

func (k *keys) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
