//go:build !js

package sharing

import (
	"embed"
	"io/fs"
)

//go:embed bundle
var bundle embed.FS

// Bundled is the browser app that was built into this program, for NewApp. It may be empty.
func Bundled() fs.FS {
	files, _ := fs.Sub(bundle, "bundle/app") // fails only for a malformed path
	return files
}
