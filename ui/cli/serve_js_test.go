package cli

import (
	"io/fs"
	"testing"
)

// builtWith has nothing to stand in for: a browser serves nothing.
func builtWith(*testing.T, fs.FS) {}
