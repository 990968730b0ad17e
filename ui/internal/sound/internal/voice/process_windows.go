package voice

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// processAttributes keeps a console window from flashing up over the game.
func processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{HideWindow: true, CreationFlags: windows.CREATE_NO_WINDOW}
}
