package ui

import (
	"errors"

	"fyne.io/fyne/v2/driver"
)

// jvm lends Android's Java machine to the voice. On any other system it fails.
func jvm(callback func(vm, env, context uintptr) error) error {
	return driver.RunNative(func(native any) error {
		android, ok := native.(*driver.AndroidContext)
		if !ok {
			return errors.New("no Android context")
		}
		return callback(android.VM, android.Env, android.Ctx)
	})
}
