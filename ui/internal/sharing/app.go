//go:build !js

package sharing

import (
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// errNoApp means that the files hold no browser app.
var errNoApp = errors.New("this program was built without the browser app")

const (
	firstPage = "index.html"
	packed    = ".gz"
)

// types are fixed here, since package mime asks the system, and some Windows computers call a script plain text.
var types = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".ttf":         "font/ttf",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// versioned matches a path with a hash as one of its parts. What it names never changes.
var versioned = regexp.MustCompile(`(^|[/.-])[0-9a-f]{8,}[/.-]`)

// App answers requests for the browser app's files.
type App struct {
	files  fs.FS
	byName map[string]file
}

type file struct {
	size int64 // gzipped
	tag  string
}

// NewApp serves files as `gzip -r` leaves them: index.html.gz as index.html, and so on.
func NewApp(files fs.FS) (*App, error) {
	if _, err := fs.Stat(files, firstPage+packed); err != nil {
		return nil, errNoApp
	}
	app := &App{files: files, byName: map[string]file{}}
	err := fs.WalkDir(files, ".", func(stored string, entry fs.DirEntry, err error) error {
		name, isPacked := strings.CutSuffix(stored, packed)
		if err != nil || entry.IsDir() || !isPacked {
			return err
		}
		content, err := fs.ReadFile(files, stored)
		// The tag is weak, since it stands for the file whether gzipped or not.
		app.byName[name] = file{size: int64(len(content)), tag: fmt.Sprintf(`W/"%x"`, sha256.Sum256(content))}
		return err
	})
	return app, err
}

func (a *App) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), firstPage)
	f, found := a.byName[name]
	switch {
	case !found:
		header.Set("Cache-Control", "no-store") // the next version may have it
		http.NotFound(w, r)
		return
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "The app's files can only be read.", http.StatusMethodNotAllowed)
		return
	}

	header.Set("Cache-Control", "no-cache")
	if versioned.MatchString(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	header.Set("ETag", f.tag)
	header.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("If-None-Match"), f.tag) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	header.Set("Content-Type", cmp.Or(types[path.Ext(name)], "application/octet-stream"))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Security-Policy", "frame-ancestors 'none'") // the one rule that a page's own policy cannot give
	if err := a.send(w, r, name); err != nil {
		panic(http.ErrAbortHandler) // so that no browser keeps half a file
	}
}

func (a *App) send(w http.ResponseWriter, r *http.Request, name string) error {
	stored, err := a.files.Open(name + packed)
	if err != nil {
		return err
	}
	defer stored.Close()
	var content io.Reader = stored
	if takesGzip(r) {
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Content-Length", strconv.FormatInt(a.byName[name].size, 10))
	} else if content, err = gzip.NewReader(stored); err != nil {
		return err
	}
	if r.Method == http.MethodGet {
		_, err = io.Copy(w, content)
	}
	return err
}

func takesGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		coding, weight, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if coding == "gzip" {
			liking, err := strconv.ParseFloat(cmp.Or(weight, "1"), 64)
			return err == nil && liking > 0
		}
	}
	return false
}
