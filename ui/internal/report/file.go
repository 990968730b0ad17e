package report

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"
)

// ErrOverDatabase refuses to write a file in the place of the children's data.
var ErrOverDatabase = errors.New("that would overwrite a database; choose another name")

// WriteFile leaves at path either all that write wrote, or what was there before.
func WriteFile(path string, write func(io.Writer) error) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	if err := checkTarget(target); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	file, err := os.CreateTemp(filepath.Dir(target), ".beaver-gang-*.unfinished")
	if err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
	}
	defer func() { _ = os.Remove(file.Name()) }() // gone already, if all went well
	if err = write(file); err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	if failed := (*fs.PathError)(nil); errors.As(err, &failed) && failed.Path == file.Name() {
		return &fs.PathError{Op: "write", Path: path, Err: failed.Err}
	} else if err != nil {
		return err
	}
	return os.Rename(file.Name(), target)
}

// checkTarget knows a database by its name, or a copy of one by its first page.
func checkTarget(path string) error {
	if strings.EqualFold(filepath.Base(path), "profiles.db") {
		return ErrOverDatabase
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil // nothing is there to lose
	}
	if !info.Mode().IsRegular() {
		return errors.New("this is a folder or a device; name a file")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	const boltMagic, magicAt = "\xED\xDA\x0C\xED", 16
	var magic [len(boltMagic)]byte
	if _, err := file.ReadAt(magic[:], magicAt); err == nil && string(magic[:]) == boltMagic {
		return ErrOverDatabase
	}
	return nil
}

// FileName returns a name such as "beaver-gang-1a-2026-09-30.pdf" that every
// file system takes. The subject is a child's or a class's name, or empty.
func FileName(subject string, now time.Time, ending string) string {
	letters := []rune(subject)
	words := strings.FieldsFunc(string(letters[:min(len(letters), 40)]), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	return strings.Join(append(append([]string{"beaver-gang"}, words...), now.Format(time.DateOnly)), "-") + ending
}
