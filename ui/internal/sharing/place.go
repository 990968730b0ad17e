package sharing

import (
	"context"
	"errors"
)

// errMissing is a file or a folder that a place, which did answer, does not have.
var errMissing = errors.New("no such file")

// place is where devices leave files for each other. Paths have slashes. Each error is errMissing, or has a Reason.
type place interface {
	list(ctx context.Context, folder string) ([]entry, error)
	get(ctx context.Context, path string) ([]byte, error)
	// put may leave a part of the file if it fails.
	put(ctx context.Context, path string, content []byte) error
	// makeFolder succeeds if the folder is there already. The empty path is the place's own folder.
	makeFolder(ctx context.Context, path string) error
	// remove removes a file, or a folder whose path ends in a slash. It succeeds if there is none.
	remove(ctx context.Context, path string) error
}

type entry struct {
	name string
	size int64
}

// builtInPath is where the built-in place is: under the app's address, and in the data folder.
const builtInPath = "shared"

func openPlace(at address, k key, login Login) place {
	switch at.Kind {
	case BuiltIn:
		return servedPlace{&davPlace{base: at.Where + builtInPath + "/", token: k.token()}}
	case WebDAV:
		return &davPlace{base: at.Where, login: login}
	}
	return folderPlace(at.Where)
}
