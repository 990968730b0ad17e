//go:build !linux || android

package disk

import (
	"errors"
	"os"
)

func createUnnamed(string) (file *os.File, ok bool) { return nil, false }

func giveName(*os.File) error { return errors.ErrUnsupported }
