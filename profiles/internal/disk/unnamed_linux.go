//go:build !android

package disk

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// createUnnamed makes a file that vanishes with the process, unless giveName puts it at path.
// Some file systems have none, such as the FAT of a USB stick.
func createUnnamed(path string) (file *os.File, ok bool) {
	fd, err := unix.Open(filepath.Dir(path), unix.O_TMPFILE|unix.O_WRONLY|unix.O_CLOEXEC, 0o600)
	if err != nil {
		return nil, false
	}
	file = os.NewFile(uintptr(fd), path)
	if _, err := os.Stat(handleOf(file)); err != nil {
		_ = file.Close()
		return nil, false
	}
	return file, true
}

func giveName(file *os.File) error {
	if err := unix.Linkat(unix.AT_FDCWD, handleOf(file), unix.AT_FDCWD, file.Name(), unix.AT_SYMLINK_FOLLOW); err != nil {
		return &os.PathError{Op: "link", Path: file.Name(), Err: err}
	}
	return nil
}

func handleOf(file *os.File) string { return fmt.Sprint("/proc/self/fd/", file.Fd()) }
