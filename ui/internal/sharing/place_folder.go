package sharing

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// folderPlace is a folder: a network drive, a synced folder, a USB stick, or the built-in place's own.
// Its files are open to other accounts as far as the system allows, since several may share a drive.
type folderPlace string

func (f folderPlace) path(name string) string {
	return filepath.Join(string(f), filepath.FromSlash(name))
}

func (f folderPlace) list(ctx context.Context, folder string) ([]entry, error) {
	found, err := os.ReadDir(f.path(folder))
	var entries []entry
	for _, e := range found {
		if info, err := e.Info(); err == nil { // else it has just gone
			entries = append(entries, entry{e.Name(), info.Size()})
		}
	}
	return entries, f.explain(cmp.Or(ctx.Err(), err))
}

func (f folderPlace) get(ctx context.Context, path string) ([]byte, error) {
	file, err := os.Open(f.path(path))
	if err != nil {
		return nil, f.explain(err)
	}
	defer file.Close()
	content, err := readUpTo(file, largestFile)
	return content, f.explain(cmp.Or(ctx.Err(), err))
}

func (f folderPlace) put(_ context.Context, path string, content []byte) error {
	file, err := os.OpenFile(f.path(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return f.explain(err)
	}
	_, err = file.Write(content)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(file.Name()) // readers pass over what is left
	}
	return f.explain(err)
}

func (f folderPlace) makeFolder(_ context.Context, path string) error {
	if err := os.Mkdir(f.path(path), 0o777); !errors.Is(err, fs.ErrExist) {
		return f.explain(err)
	}
	return nil
}

func (f folderPlace) remove(_ context.Context, path string) error {
	if _, err := os.Stat(string(f)); err != nil {
		return f.explain(err)
	}
	return f.explain(os.RemoveAll(f.path(path)))
}

func (f folderPlace) explain(err error) error {
	const windowsDiskFull = syscall.Errno(112)
	switch {
	case err == nil, errors.Is(err, Oversized):
		return err
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull):
		return PlaceFull.because(err)
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return Refused.because(err)
	case errors.Is(err, syscall.ENOTDIR):
		return BadPlace.because(err)
	case errors.Is(err, syscall.EISDIR):
		return errMissing
	case errors.Is(err, fs.ErrNotExist):
		if _, err = os.Stat(string(f)); err == nil { // else the stick is out, or the drive is not connected
			return errMissing
		}
	}
	return Unreachable.because(err)
}
