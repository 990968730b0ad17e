//go:build !js

package sharing

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/net/webdav"
)

func TestASpoiltFileIsNamedPassedOverAndWrittenAgain(t *testing.T) {
	for name, spoil := range map[string]struct {
		reason Reason
		edit   func([]byte) []byte
	}{
		"altered":   {Altered, func(file []byte) []byte { file[len(file)/2] ^= 1; return file }},
		"cut":       {Cut, func(file []byte) []byte { return file[:len(file)-9] }},
		"oversized": {Oversized, func(file []byte) []byte { return append(file, make([]byte, largestFile)...) }},
	} {
		for _, where := range []string{"tip", "folder"} {
			t.Run(name+" in the "+where, func(t *testing.T) {
				t.Parallel()
				teacher, tablet, folder := pair(t)
				tablet.play("Ada", 100)
				syncAll(teacher, tablet)
				spoilFiles(tablet, folder, where == "tip", spoil.edit)

				teacher.play("Ben", 2)
				teacher.fails(teacher.Sync(t.Context()), spoil.reason)
				if status := teacher.Status(); status.Failure.Reason != spoil.reason || status.Devices[1].Trouble != spoil.reason {
					t.Errorf("the status is %+v", status)
				}
				syncAll(tablet, teacher)
				tablet.has("Ben", 2)
				teacher.has("Ada", 100)
			})
		}
	}
}

func spoilFiles(writer *device, folder string, tips bool, edit func([]byte) []byte) {
	for _, path := range filesIn(writer, folder) {
		if strings.HasPrefix(filepath.Base(path), string(writer.channels[0].Log)) && tips == (filepath.Base(filepath.Dir(path)) == tipsFolder) {
			file, err := os.ReadFile(path)
			writer.must(err)
			writer.must(os.WriteFile(path, edit(file), 0o600))
		}
	}
}

func TestAnotherDeviceMendsTheFilesOfOneThatIsGone(t *testing.T) {
	teacher, gone, folder := pair(t)
	gone.play("Ada", 100)
	syncAll(gone, teacher)
	spoilFiles(gone, folder, false, func([]byte) []byte { return []byte("ransom") })
	late := newDevice(t, "Late")
	late.must(late.Join(t.Context(), teacher.Status().PlaceLink, Login{}))
	late.fails(late.Sync(t.Context()), Altered)
	syncAll(teacher, late)
	late.has("Ada", 100)
}

func TestADeviceWhoseOwnTipIsSpoiltSendsItAgain(t *testing.T) {
	teacher, tablet, folder := pair(t)
	for range 2 {
		tablet.play("Ada", 1)
		syncAll(tablet)
	}
	spoilFiles(tablet, folder, true, func([]byte) []byte { return nil })
	tablet.restart()
	tablet.play("Ada", 1)
	syncAll(tablet, teacher)
	teacher.has("Ada", 3)
}

func TestAFileOfANewerFormatIsRefusedAndLeftAlone(t *testing.T) {
	teacher, tablet, folder := pair(t)
	tablet.play("Ada", 1)
	syncAll(tablet)
	spoilFiles(tablet, folder, true, func(file []byte) []byte { file[versionEnd-1]++; return file })
	before := filesIn(t, folder)
	teacher.fails(teacher.Sync(t.Context()), Newer)
	if after := filesIn(t, folder); strings.Join(before, " ") != strings.Join(after, " ") {
		t.Errorf("%q became %q", before, after)
	}
}

func TestAPlaceThatLostItsFilesIsFilledAgain(t *testing.T) {
	teacher, tablet, folder := pair(t)
	tablet.play("Ada", 100)
	syncAll(tablet, teacher)
	for _, path := range filesIn(t, folder) {
		teacher.must(os.Remove(path))
	}
	syncAll(teacher, tablet)
	newDevice(t, "New").join(teacher.Status().PlaceLink).has("Ada", 100)
}

func TestAFolderThatIsNotConnectedIsNotMadeAgain(t *testing.T) {
	teacher, tablet, folder := pair(t)
	teacher.must(os.Rename(folder, folder+" away"))
	tablet.play("Ada", 2)
	tablet.fails(tablet.Sync(t.Context()), Unreachable)
	teacher.must(os.Rename(folder+" away", folder))
	syncAll(tablet, teacher)
	teacher.has("Ada", 2)
}

func TestAFailingServerIsExplainedAndNothingIsLost(t *testing.T) {
	var status atomic.Int64
	dav := &webdav.Handler{FileSystem: webdav.NewMemFS(), LockSystem: webdav.NewMemLS()}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if code := int(status.Load()); code != 0 && (r.Method == http.MethodPut || code != http.StatusInsufficientStorage) {
			w.WriteHeader(code)
		} else {
			dav.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	teacher := newDevice(t, "Teacher")
	teacher.enrol("1B", "Ada")
	tablet := newDevice(t, "Tablet").join(teacher.share(server.URL))
	failures := map[int64]Reason{200: BadPlace, 302: BadPlace, 401: Refused, 404: Withdrawn, 429: Busy, 502: Unreachable, 507: PlaceFull}
	for code, reason := range failures {
		status.Store(code)
		tablet.play("Ada", 1)
		tablet.fails(tablet.Sync(t.Context()), reason)
	}
	status.Store(0)
	syncAll(tablet, teacher)
	teacher.has("Ada", len(failures))
}

func TestAWrongLinkChangesNothing(t *testing.T) {
	teacher, tablet, _ := pair(t)
	served, err := parseLink(teacher.serve())
	teacher.must(err)
	own := tablet.Status().PlaceLink
	for text, reason := range map[string]Reason{
		own[:len(own)-1]: BadLink,
		strings.Replace(own, "join=1", "join=2", 1):        Newer,
		link{served.address, newKey()}.String():            Withdrawn,
		link{tablet.membership().Place, newKey()}.String(): Withdrawn,
	} {
		tablet.fails(tablet.Join(t.Context(), text, Login{}), reason)
	}
	teacher.Close()
	tablet.fails(tablet.Join(t.Context(), served.String(), Login{}), Unreachable)
	if syncAll(tablet); tablet.Status().PlaceLink != own {
		t.Errorf("the tablet has %+v", tablet.Status())
	}
}

// askPlace puts a request straight to a built-in place.
func askPlace(b *builtIn, token, method, path string, body []byte) (int, string) {
	r := httptest.NewRequestWithContext(context.Background(), method, "/"+builtInPath+"/"+path, bytes.NewReader(body))
	r.Header.Set("Authorization", "Bearer "+token)
	r.Header.Set("Depth", "1")
	w := httptest.NewRecorder()
	b.ServeHTTP(w, r)
	answer, _ := io.ReadAll(w.Body)
	return w.Code, string(answer)
}

func builtInWithAFile(t *testing.T) (b *builtIn, k key, file string) {
	k, file = newKey(), "/0/abc"
	b = newBuiltIn(t.TempDir(), func() key { return k }, func() {})
	if err := (classFolder{b.folder, k}).create(t.Context()); err != nil {
		t.Fatal(err)
	}
	if status, _ := askPlace(b, k.token(), "PUT", k.folder()+file, []byte("sealed")); status != http.StatusCreated {
		t.Fatalf("PUT: %d", status)
	}
	return b, k, k.folder() + file
}

func TestARequestWithoutTheTokenGetsNoData(t *testing.T) {
	b, k, file := builtInWithAFile(t)
	for _, token := range []string{"", newKey().token(), k.folder()} {
		for _, method := range []string{"GET", "HEAD", "POST", "PROPFIND", "PUT", "DELETE", "MKCOL", "MOVE", "OPTIONS"} {
			for _, path := range []string{"", k.folder() + "/", k.folder() + "/0/", file} {
				if status, body := askPlace(b, token, method, path, nil); status != http.StatusUnauthorized || body != "" {
					t.Errorf("%s %s: %d %q", method, path, status, body)
				}
			}
		}
	}
	if _, body := askPlace(b, k.token(), "GET", file, nil); body != "sealed" {
		t.Errorf("with the token: %q", body)
	}
}

func TestTheBuiltInPlaceKeepsToItsFolderAndItsLimits(t *testing.T) {
	b, k, file := builtInWithAFile(t)
	wants := func(want int, token, method, path string, size int) {
		t.Helper()
		if status, _ := askPlace(b, token, method, path, make([]byte, size)); status != want {
			t.Errorf("%s %s: %d, want %d", method, path, status, want)
		}
	}
	wants(http.StatusNotFound, k.token(), "PROPFIND", "", 0)
	wants(http.StatusNotFound, k.token(), "PUT", k.folder()+"/../../profiles.db", 1)
	wants(http.StatusMethodNotAllowed, k.token(), "MOVE", file, 0)
	wants(http.StatusRequestEntityTooLarge, k.token(), "PUT", file+"1", largestFile+1)
	b.room = 1 << 20
	wants(http.StatusCreated, k.token(), "PUT", file+"2", 600<<10)
	wants(http.StatusInsufficientStorage, k.token(), "PUT", file+"3", 600<<10)
	wants(http.StatusNoContent, k.token(), "DELETE", file+"2", 0)
	wants(http.StatusCreated, k.token(), "PUT", file+"3", 600<<10)
	refused := 0
	for range 10 * strangerBurst {
		if status, _ := askPlace(b, "", "GET", file, nil); status == http.StatusTooManyRequests {
			refused++
		}
	}
	if wants(http.StatusOK, k.token(), "GET", file, 0); refused == 0 {
		t.Error("strangers may ask without end")
	}
}
