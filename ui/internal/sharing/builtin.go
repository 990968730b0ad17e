//go:build !js

package sharing

import (
	"compress/gzip"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/webdav"
	"golang.org/x/time/rate"
)

const (
	builtInRoom = 2 << 30 // bytes: decades of a large school
	leastRoom   = 4 << 10 // what a file or a folder counts as, at the least

	// Requests, for each address. A whole class may stand behind one proxy.
	memberRate, memberBurst = 200, 5000
	// Requests without the token, from all addresses together.
	strangerRate, strangerBurst = 20, 200
	mostAddresses               = 4096
	largestQuestion             = 4 << 10 // the body of a PROPFIND or a POST
)

var classPath = regexp.MustCompile(`^[0-9a-f]+(/[0-9a-f]+(/[0-9a-f-]+)?)?/?$`)

// builtIn is a WebDAV server for one class's folder, which admits only that class's token.
type builtIn struct {
	folder  folderPlace
	key     func() key
	written func()
	dav     webdav.Handler
	room    int64

	mutex     sync.Mutex
	used      int64 // at most; counted again when it reaches the room
	members   map[string]*rate.Limiter
	strangers *rate.Limiter
}

func newBuiltIn(folder string, k func() key, written func()) *builtIn {
	return &builtIn{
		folder: folderPlace(folder), key: k, written: written, room: builtInRoom, used: builtInRoom,
		dav:     webdav.Handler{Prefix: "/" + builtInPath, FileSystem: webdav.Dir(folder), LockSystem: webdav.NewMemLS()},
		members: map[string]*rate.Limiter{}, strangers: rate.NewLimiter(strangerRate, strangerBurst),
	}
}

func (b *builtIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(exchangeTime)) // every server of net/http can
	k, path := b.key(), strings.TrimPrefix(r.URL.Path, "/"+builtInPath+"/")
	admitted := k != key{} && subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+k.token())) == 1
	switch {
	case !b.limiter(admitted, r.RemoteAddr).Allow():
		w.WriteHeader(http.StatusTooManyRequests)
	case !admitted:
		w.WriteHeader(http.StatusUnauthorized)
	case !classPath.MatchString(path) || !strings.HasPrefix(path, k.folder()+"/"):
		w.WriteHeader(http.StatusNotFound)
	case r.Method == "PROPFIND":
		b.list(w, r, path)
	case r.Method == http.MethodPost && path == k.folder()+"/"+tipsFolder+"/":
		b.batch(w, r, k)
	case r.Method == http.MethodPut:
		w.WriteHeader(b.put(r, path))
	case r.Method == "MKCOL" && !b.reserve(0):
		w.WriteHeader(http.StatusInsufficientStorage)
	case r.Method == "MKCOL", r.Method == http.MethodGet, r.Method == http.MethodDelete:
		w.Header().Set("Content-Type", "application/octet-stream") // never a page, whatever was put there
		b.dav.ServeHTTP(w, r)
	default:
		w.WriteHeader(http.StatusMethodNotAllowed)
	}
}

func (b *builtIn) limiter(admitted bool, remote string) *rate.Limiter {
	if !admitted {
		return b.strangers
	}
	from, _, _ := net.SplitHostPort(remote)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(b.members) > mostAddresses {
		clear(b.members)
	}
	if b.members[from] == nil {
		b.members[from] = rate.NewLimiter(memberRate, memberBurst)
	}
	return b.members[from]
}

// list answers "nothing new" to a device that has this listing already.
func (b *builtIn) list(w http.ResponseWriter, r *http.Request, folder string) {
	if r.Header.Get("Depth") != "1" {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	if entries, err := b.folder.list(r.Context(), folder); err == nil {
		sum := sha256.Sum256(fmt.Append(nil, entries))
		etag := fmt.Sprintf(`"%x"`, sum[:8])
		if r.Header.Get("If-None-Match") == etag {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		w.Header().Set("ETag", etag)
	}
	r.Body = http.MaxBytesReader(w, r.Body, largestQuestion)
	if takesGzip(r) {
		w.Header().Set("Content-Encoding", "gzip")
		zipper := gzip.NewWriter(w)
		defer zipper.Close()
		w = zipped{w, zipper}
	}
	b.dav.ServeHTTP(w, r)
}

func (b *builtIn) batch(w http.ResponseWriter, r *http.Request, k key) {
	var batch []byte
	question, err := readUpTo(r.Body, largestQuestion)
	if err == nil {
		batch, err = classFolder{b.folder, k}.sealBatch(r.Context(), question)
	}
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(batch) // the device asks again
}

type zipped struct {
	http.ResponseWriter
	body io.Writer
}

func (z zipped) Write(p []byte) (int, error) { return z.body.Write(p) }

// put stores only a whole file, and answers once it is on the disk, neither of which package webdav does.
func (b *builtIn) put(r *http.Request, path string) (status int) {
	if r.ContentLength > largestFile {
		return http.StatusRequestEntityTooLarge
	}
	content, err := readUpTo(r.Body, largestFile)
	switch {
	case errors.Is(err, Oversized):
		return http.StatusRequestEntityTooLarge
	case err != nil:
		return http.StatusBadRequest
	case !b.reserve(int64(len(content))):
		return http.StatusInsufficientStorage
	}
	switch err := b.folder.put(r.Context(), path, content); {
	case errors.Is(err, errMissing):
		return http.StatusConflict
	case errors.Is(err, PlaceFull):
		return http.StatusInsufficientStorage
	case err != nil:
		return http.StatusInternalServerError
	}
	b.written()
	return http.StatusCreated
}

func (b *builtIn) reserve(size int64) bool {
	size = max(size, leastRoom)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.used+size > b.room {
		b.used = 0
		_ = filepath.Walk(string(b.folder), func(_ string, info fs.FileInfo, err error) error {
			if err == nil { // else it has just gone
				b.used += max(info.Size(), leastRoom)
			}
			return nil
		})
	}
	if b.used+size > b.room {
		return false
	}
	b.used += size
	return true
}
