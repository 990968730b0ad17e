//go:build !js

package sharing

import (
	"bufio"
	"flag"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

var otherServer = flag.String("webdav", "", "the `address` of another WebDAV server to try, which admits teacher with the password otter")

var testLogin = Login{"teacher", "otter"}

// startRclone returns the address of a real WebDAV server on loopback.
func startRclone(tb testing.TB) string {
	if testing.Short() {
		tb.Skip("it starts rclone")
	}
	server := exec.Command("rclone", "serve", "webdav", tb.TempDir(), "--addr", "127.0.0.1:0",
		"--user", testLogin.User, "--pass", testLogin.Password, "--config", filepath.Join(tb.TempDir(), "none"))
	server.Env = append(os.Environ(), "XDG_CACHE_HOME="+tb.TempDir())
	log, err := server.StderrPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		tb.Fatalf("%v; make test installs rclone", err)
	}
	tb.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(lines.Text()); address != "" {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return address
		}
	}
	tb.Fatal("rclone ended without an address")
	return ""
}

func TestAClassIsSharedThroughARealWebDAVServer(t *testing.T) {
	server := *otherServer
	if server == "" {
		server = startRclone(t)
	}
	teacher, where := newDevice(t, "Teacher"), server+"Class 1B ë"
	teacher.enrol("1B", "Ada", "Ben")
	teacher.fails(teacher.Share(t.Context(), where, Login{"teacher", "wrong"}, nil), Refused)
	teacher.must(teacher.Share(t.Context(), where, testLogin, nil))
	link := teacher.Status().PlaceLink
	if regexp.MustCompile("teacher|otter").MatchString(link) {
		t.Errorf("the login is in %s", link)
	}
	stranger := newDevice(t, "Stranger")
	stranger.fails(stranger.Join(t.Context(), link, Login{}), Refused)
	aWeekOfSharing(teacher, link, testLogin)
}
