//go:build !js

package cli

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/net/webdav"

	"beaver-gang/ui/internal/sharing"
)

func TestAClassIsSharedJoinedAndSyncedThroughAFolder(t *testing.T) {
	d := newTerminal(t)
	d.save("school.csv", "name,class\nAda,1B\nBen,2A\n")
	d.save("late.csv", "name,class\nCem,1B\n")
	d.run("import --data teacher school.csv", 0)
	link := d.run("share --data teacher --class 1b drive", 0)
	d.save("link.txt", "\ufeffOur class:\r\n"+link)
	d.prints("join --data tablet link.txt", "", "1 other device", "1 child")
	d.run("import --data tablet late.csv", 0)
	d.run("sync --data tablet", 0)
	d.run("sync --data teacher", 0)
	d.prints("children --data teacher", "Ada\t1B\nCem\t1B\nBen\t2A\n")
	d.prints("share --data teacher drive", link)
	d.run("backup --data tablet tablet.backup", 0)
	d.run("restore --data teacher --dry-run tablet.backup", 0, "final")

	fresh := d.run("new-link --data teacher", 0)
	d.run("sync --data tablet", 1, "withdrawn")
	d.run("join --data tablet "+fresh, 0)
	d.run("stop-sharing --data tablet", 0)
	d.run("sync --data tablet", 1, "not shared")
	d.prints("children --data tablet", "Ada\t1B\nCem\t1B\n")
}

func TestAClassToShareIsFoundHoweverItsAccentsAreTyped(t *testing.T) {
	d := newTerminal(t)
	d.save("school.csv", "name,class\nAda,B\u00e4ren\nBen,2A\n")
	d.run("import --data teacher school.csv", 0)
	d.run("join --data tablet "+d.run("share --data teacher --class Ba\u0308ren drive", 0), 0)
	d.prints("children --data tablet", "Ada\tB\u00e4ren\n")
}

func TestSharingSaysWhyItCannot(t *testing.T) {
	d := newTerminal(t)
	d.run("share", 2, "needs a place")
	d.run("join", 2, "needs a link")
	d.run("sync", 1, "not shared")
	d.run("join nonsense", 1, "not a whole link")
	d.run("share --class 9Z drive", 1, "9Z")
	d.run("share no/such/drive", 1, "cannot be reached")
	if d.run("share http://ada:otter@127.0.0.1/dav", 1, "password"); strings.Contains(d.stderr, "otter") {
		t.Error("the password is quoted")
	}
	d.run("sync", 1, "not shared")
}

func TestJoiningAReadOnlyPlaceSaysThatTheClassCame(t *testing.T) {
	t.Setenv(sharing.PasswordVariable, "")
	var readOnly atomic.Bool
	dav := webdav.Handler{FileSystem: webdav.NewMemFS(), LockSystem: webdav.NewMemLS()}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if readOnly.Load() && r.Method == http.MethodPut {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		dav.ServeHTTP(w, r)
	}))
	defer server.Close()
	d := newTerminal(t)
	d.save("school.csv", "name,class\nAda,1B\n")
	d.run("import --data teacher school.csv", 0)
	link := d.run("share --data teacher "+server.URL+"/class", 0)
	readOnly.Store(true)
	d.run("join --data tablet "+link, 1, "joined the class, but", "right to write", sharing.PasswordVariable)
	d.prints("children --data tablet", "Ada\t1B\n")
}

func TestAFolderThatRefusesAsksForNoLogin(t *testing.T) {
	refusal := &sharing.Error{Reason: sharing.Refused, Cause: &fs.PathError{Op: "open", Path: "drive", Err: fs.ErrPermission}}
	if err := withLoginHint(refusal, sharing.Login{}); strings.Contains(err.Error(), "WebDAV") {
		t.Error(err)
	}
}
