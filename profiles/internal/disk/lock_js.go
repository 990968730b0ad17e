package disk

import (
	"errors"
	"os"
)

func tryLock(string) (*os.File, error) { return nil, errors.ErrUnsupported }

func markInUse(*os.File) {}
