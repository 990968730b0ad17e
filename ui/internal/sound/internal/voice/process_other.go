//go:build !linux && !windows

package voice

import "syscall"

func processAttributes() *syscall.SysProcAttr { return nil }
