package voice

import "syscall"

// processAttributes ends a sentence when the app ends, even if the app is killed.
func processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
