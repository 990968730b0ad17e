//go:build !js

package idb_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/storage"

	"beaver-gang/packaging/chromium"
)

// binary is this package's tests, built for the browser.
var binary = sync.OnceValues(func() ([]byte, error) {
	// The test cache cannot see what only the browser's build compiles, but it notes folders that are read.
	for _, sources := range []string{".", "../..", "../kv/kvtest"} {
		must(os.ReadDir(sources))
	}
	dir := must(os.MkdirTemp("", "idb"))
	defer os.RemoveAll(dir)
	build := exec.Command("go", "test", "-c", "-vet=off", "-o", filepath.Join(dir, "tests.wasm"))
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	return os.ReadFile(filepath.Join(dir, "tests.wasm"))
})

// site serves the tests, and the files that they trade with the desktop.
type site struct {
	secure, plain string // its two kinds of address
	files         string
}

func serve(tb testing.TB) site {
	if testing.Short() {
		tb.Skip("builds for a browser, and starts one")
	}
	wasm, err := binary()
	succeed(tb, err)
	s := site{files: tb.TempDir()}
	goRoot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	s.add(tb, "tests.wasm", wasm)
	for name, path := range map[string]string{
		"index.html":     "testdata/page.html",
		"fixture.json":   "testdata/version-1.json",
		"fixture.backup": "../../testdata/version-1.backup",
		"wasm_exec.js":   filepath.Join(goRoot, "lib/wasm/wasm_exec.js"),
	} {
		s.add(tb, name, must(os.ReadFile(path)))
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServer(http.Dir(s.files)))
	mux.HandleFunc("PUT /browser.backup", func(_ http.ResponseWriter, r *http.Request) {
		must(0, os.WriteFile(filepath.Join(s.files, "browser.backup"), must(io.ReadAll(r.Body)), 0o600))
	})
	server := httptest.NewServer(mux)
	tb.Cleanup(server.Close)
	s.secure, s.plain = server.URL, strings.Replace(server.URL, "127.0.0.1", chromium.PlainHost, 1)
	return s
}

func (s site) add(tb testing.TB, name string, content []byte) {
	succeed(tb, os.WriteFile(filepath.Join(s.files, name), content, 0o600))
}

// onBothAddresses runs a test with Web Locks and without.
func (s site) onBothAddresses(t *testing.T, test func(t *testing.T, address string)) {
	t.Run("secure", func(t *testing.T) { test(t, s.secure) })
	t.Run("plain", func(t *testing.T) { test(t, s.plain) })
}

// start loads the page anew, and starts the binary with a role or with flags.
func start(tab *chromium.Tab, address, role string, flags ...string) {
	tab.Open(address)
	chromium.Eval[bool](tab, fmt.Sprintf("start(%s ?? [], {ROLE: %q}).then(() => true)", must(json.Marshal(flags)), role))
}

// runInside runs tests in a tab, grants what they ask, and returns what they printed.
func runInside(tb testing.TB, tab *chromium.Tab, address string, flags ...string) string {
	tb.Helper()
	start(tab, address, "", flags...)
	for !chromium.Eval[bool](tab, "Boolean(window.exit)") {
		// Each line printed renews the patience, which is for one test and not for all.
		tab.Await(fmt.Sprint("window.wish || window.exit || output.length > ", chromium.Eval[int](tab, "output.length")))
		if wish := chromium.Eval[string](tab, "window.wish?.what ?? ''"); wish != "" {
			grant(tab, address, wish, chromium.Eval[float64](tab, "wish.number"))
			chromium.Eval[bool](tab, "wish.done(), wish = null, true")
		}
	}
	output := chromium.Eval[string](tab, "output")
	if chromium.Eval[int](tab, "exit.status") != 0 || strings.Contains(output, "no tests to run") {
		tb.Fatalf("in the browser:\n%s\n%v", output, tab.Console())
	}
	return output
}

func grant(tab *chromium.Tab, origin, wish string, number float64) {
	switch wish {
	case clearData:
		chromium.Call(tab, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "all"})
	case leaveRoom:
		quota := storage.OverrideQuotaForOriginParams{Origin: origin}
		if number >= 0 {
			used := chromium.Call(tab, storage.GetUsageAndQuota, storage.GetUsageAndQuotaParams{Origin: origin}).Usage
			quota.QuotaSize = new(max(1, used+number))
		}
		chromium.Call(tab, storage.OverrideQuotaForOrigin, quota)
	}
}
