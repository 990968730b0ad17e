package profiles

import (
	"errors"
	"fmt"
)

// Open fails in a browser, which has no folders.
func Open(dir string) (*Store, error) {
	return nil, fmt.Errorf("a browser cannot open the folder %s: %w", dir, errors.ErrUnsupported)
}

// OpenReadOnly fails as Open does.
func OpenReadOnly(dir string) (*Store, error) { return Open(dir) }
