//go:build !js

package browsertest

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"beaver-gang/packaging/chromium"
	"beaver-gang/ui/internal/sharing"
	"beaver-gang/ui/internal/sharing/sharingtest"
)

const root = "../../.."

// build is the app as `make web` makes it and `serve` holds it. It is made once, by the first test that needs it.
type build struct {
	goFlags string
	once    sync.Once
	files   fstest.MapFS
}

var current = new(build)

func (b *build) packed(tb testing.TB) fstest.MapFS {
	tb.Helper()
	if testing.Short() {
		tb.Skip("builds the browser app")
	}
	b.once.Do(func() {
		watchSource(tb)
		folder := filepath.Join(tb.TempDir(), "web")
		builder := exec.Command("go", "run", "./ui/web/build", "-o", folder)
		builder.Dir, builder.Env = root, append(os.Environ(), fmt.Sprint("GOFLAGS=", os.Getenv("GOFLAGS"), " ", b.goFlags))
		if said, err := builder.CombinedOutput(); err != nil {
			tb.Fatalf("%v\n%s", err, said)
		}
		b.files = sharingtest.Pack(tb, os.DirFS(folder))
	})
	if b.files == nil {
		tb.Fatal("the browser app did not build")
	}
	return b.files
}

// watchSource reads the source's folders, since go test keeps a result until what the test itself read changes.
func watchSource(tb testing.TB) {
	tb.Helper()
	for _, folder := range []string{"locales", "profiles", "rules", "tutor", "ui"} {
		must(tb, filepath.WalkDir(filepath.Join(root, folder), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
}

// site is the app on a loopback address.
type site struct {
	link   string
	server *httptest.Server
	app    atomic.Pointer[sharing.App]
	sent   atomic.Int64 // bytes of answers
}

func newSite(tb testing.TB) *site { return newSiteUnder(tb, "") }

// newSiteUnder answers nothing outside a path such as /games/beavers.
func newSiteUnder(tb testing.TB, path string) *site {
	tb.Helper()
	s := new(site)
	s.publish(tb, current.packed(tb))
	s.server = httptest.NewServer(http.StripPrefix(path, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.app.Load().ServeHTTP(counted{w, &s.sent}, r)
	})))
	tb.Cleanup(s.stop)
	s.link = s.server.URL + path + "/"
	return s
}

// newClassroomSite has a name over plain HTTP, as a teacher's laptop does.
func newClassroomSite(tb testing.TB) *site {
	tb.Helper()
	s := newSite(tb)
	s.link = strings.Replace(s.link, "127.0.0.1", chromium.PlainHost, 1)
	return s
}

func (s *site) publish(tb testing.TB, files fs.FS) {
	tb.Helper()
	app, err := sharing.NewApp(files)
	must(tb, err)
	s.app.Store(app)
}

func (s *site) stop() {
	s.server.CloseClientConnections()
	s.server.Close()
}

type counted struct {
	http.ResponseWriter
	bytes *atomic.Int64
}

func (c counted) Write(content []byte) (int, error) {
	c.bytes.Add(int64(len(content)))
	return c.ResponseWriter.Write(content)
}
