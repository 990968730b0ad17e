package disk

import (
	"errors"
	"os"
	"syscall"
)

const (
	errWriteProtect     syscall.Errno = 19
	errSharingViolation syscall.Errno = 32
)

func tryLock(path string) (*os.File, error) {
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	const shareNothing = 0
	handle, err := syscall.CreateFile(name, syscall.GENERIC_READ|syscall.GENERIC_WRITE, shareNothing,
		nil, syscall.OPEN_ALWAYS, syscall.FILE_ATTRIBUTE_NORMAL, 0)
	if errors.Is(err, errSharingViolation) {
		return nil, ErrLocked
	}
	if err != nil {
		return nil, &os.PathError{Op: "lock", Path: path, Err: err}
	}
	return os.NewFile(uintptr(handle), path), nil
}

// markInUse has nothing to do: tryLock fails on any open file.
func markInUse(*os.File) {}

// IsReadOnly reports whether err says that writing is not allowed, as opposed to having failed.
func IsReadOnly(err error) bool {
	return errors.Is(err, os.ErrPermission) || errors.Is(err, errWriteProtect)
}
