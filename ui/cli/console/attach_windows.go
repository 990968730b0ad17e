package console

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// parentProcess is ATTACH_PARENT_PROCESS.
const parentProcess = uintptr(^uint32(0))

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

func attach() {
	// Look first: attaching may give a stale handle's number a new meaning.
	keepOut, keepErr := redirected(os.Stdout), redirected(os.Stderr)
	if attached, _, _ := attachConsole.Call(parentProcess); attached == 0 {
		return // started by a double click, or built with a console of its own
	}
	screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !keepOut {
		os.Stdout = screen
	}
	if !keepErr {
		os.Stderr = screen
		log.SetOutput(screen)
	}
}

// redirected reports whether the stream already leads to a file, a pipe or NUL.
func redirected(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}
