//go:build !linux || android || mobile

package ui

import "fyne.io/fyne/v2"

func releaseCompiler(fyne.Window) {}
