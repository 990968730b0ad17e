//go:build !js

package sharing

import (
	"compress/gzip"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"testing/fstest"

	"beaver-gang/ui/internal/sharing/sharingtest"
)

// newApp holds files whose content is their name and a version.
func newApp(t *testing.T, version string, names ...string) *App {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range append(names, "index.html") {
		files[name] = &fstest.MapFile{Data: []byte(name + version)}
	}
	app, err := NewApp(sharingtest.Pack(t, files))
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func ask(app *App, method, path string, header http.Header) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	request.Header = header
	app.ServeHTTP(answer, request)
	return answer
}

func TestFilesWithNoFirstPageAreNoApp(t *testing.T) {
	if _, err := NewApp(fstest.MapFS{"README.md": {}}); !errors.Is(err, errNoApp) {
		t.Error(err)
	}
}

func TestOnlyAFileNamedByItsHashIsKeptWithoutAsking(t *testing.T) {
	const always, never = "no-cache", "public, max-age=31536000, immutable"
	for _, want := range []struct{ name, kind, asks string }{
		{"index.html", "text/html; charset=utf-8", always},
		{"worker.js", "text/javascript; charset=utf-8", always},
		{"app.webmanifest", "application/manifest+json", always},
		{"icon-512.png", "image/png", always},
		{"undefaceable.txt", "text/plain; charset=utf-8", always},
		{"app-0123abcd.wasm", "application/wasm", never},
		{"0123abcd4567/font.ttf", "font/ttf", never},
	} {
		got := ask(newApp(t, "", want.name), http.MethodGet, "/"+want.name, nil)
		if got.Body.String() != want.name || got.Header().Get("Content-Type") != want.kind || got.Header().Get("Cache-Control") != want.asks {
			t.Errorf("%s: %v %q", want.name, got.Header(), got.Body)
		}
	}
}

func TestAFileIsGzippedForWhoeverTakesThat(t *testing.T) {
	app := newApp(t, "")
	for offer, want := range map[string]bool{
		"gzip, deflate, br": true, "br;q=1.0, GZIP; q=0.5": true, "": false, "identity": false, "gzip;q=0": false,
	} {
		got := ask(app, http.MethodGet, "/", http.Header{"Accept-Encoding": {offer}})
		if zipped := got.Header().Get("Content-Encoding") == "gzip"; zipped != want || got.Header().Get("Vary") != "Accept-Encoding" {
			t.Fatalf("%q: %v", offer, got.Header())
		}
		var body io.Reader = got.Body
		if want {
			if length := got.Header().Get("Content-Length"); length != strconv.Itoa(got.Body.Len()) {
				t.Errorf("%q: a length of %s for %d bytes", offer, length, got.Body.Len())
			}
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if text, err := io.ReadAll(body); string(text) != "index.html" || err != nil {
			t.Errorf("%q: %q, %v", offer, text, err)
		}
	}
}

func TestAFileIsSentAgainOnlyIfItChanged(t *testing.T) {
	kept := http.Header{"If-None-Match": {ask(newApp(t, "1"), http.MethodGet, "/", nil).Header().Get("ETag")}}
	if got := ask(newApp(t, "1"), http.MethodGet, "/", kept); got.Code != http.StatusNotModified || got.Body.Len() > 0 {
		t.Errorf("the same file: %d %q", got.Code, got.Body)
	}
	if got := ask(newApp(t, "2"), http.MethodGet, "/", kept); got.Body.String() != "index.html2" {
		t.Errorf("a new file: %d %q", got.Code, got.Body)
	}
}

func TestNothingButReadingTheAppsFilesIsAnswered(t *testing.T) {
	app := newApp(t, "", "art/card.png")
	for _, path := range []string{"/art", "/art/", "/index.html.gz", "/../index.html", "/app-0123abcd.wasm"} {
		if got := ask(app, http.MethodGet, path, nil); got.Code != http.StatusNotFound || got.Header().Get("Cache-Control") != "no-store" {
			t.Errorf("%s: %d %v", path, got.Code, got.Header())
		}
	}
	if got := ask(app, http.MethodPut, "/index.html", nil); got.Code != http.StatusMethodNotAllowed {
		t.Errorf("PUT: %d", got.Code)
	}
	if got := ask(app, http.MethodHead, "/?from=home", nil); got.Code != http.StatusOK || got.Body.Len() > 0 {
		t.Errorf("HEAD: %d %q", got.Code, got.Body)
	}
}
