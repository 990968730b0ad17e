package browsertest

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"beaver-gang/packaging/chromium"
	"beaver-gang/packaging/xvfb"
)

var otherEngines = flag.Bool("other-engines", false, "also play in WebKitGTK and Firefox, as make browsers does")

// engine starts a browser on a screen. Restarting it gives a new page with the same data.
type engine func(t *testing.T, screen *xvfb.Screen) (page device, restart func() device)

func TestOtherEngines(t *testing.T) {
	if !*otherEngines {
		t.Skip("make browsers runs this")
	}
	for name, start := range map[string]engine{"WebKit": startWebKit, "Firefox": startFirefox} {
		for way, size := range map[string][2]int{"sideways": {1024, 768}, "upright": {768, 1024}} {
			t.Run(name+"/"+way, func(t *testing.T) {
				site := newSite(t)
				page, restart := start(t, newScreen(t, size[0], size[1]))
				u := newUser(t, page)
				u.Open(site.link)
				u.join()
				u.learn()
				u.shoot("lesson")
				u.tap("back", "back")
				sums := u.playRound()
				u.awaitOfflineCopy()

				site.stop()
				u.device = restart()
				u.Open(site.link)
				u.findLessonFinished()
				u.tap("back", "back")
				u.enterCorner()
				u.read(fmt.Sprintf("%d of %[1]d", sums))
				u.shoot("report")
			})
		}
	}
}

func newScreen(tb testing.TB, width, height int) *xvfb.Screen {
	tb.Helper()
	screen, err := xvfb.Open(tb.Context(), chromium.NewProfile(tb), width, height)
	must(tb, err)
	tb.Cleanup(screen.Close)
	return screen
}

// launch starts a program, and returns what kills it with all that it has started. The test's end does so too.
func launch(tb testing.TB, program *exec.Cmd) (kill func()) {
	tb.Helper()
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	must(tb, program.Start())
	kill = func() {
		if program.ProcessState == nil {
			_ = syscall.Kill(-program.Process.Pid, syscall.SIGKILL)
			_ = program.Wait()
		}
	}
	tb.Cleanup(kill)
	return kill
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func dial(t *testing.T, port string) (connection net.Conn) {
	t.Helper()
	chromium.Await(t, "the browser's driver", func() bool {
		var err error
		connection, err = net.Dial("tcp", "127.0.0.1:"+port)
		return err == nil
	})
	t.Cleanup(func() { _ = connection.Close() })
	return connection
}

// startWebKit drives WebKitGTK, which emulates no finger. A driven one keeps its data only while it runs,
// so a restart is of the page alone.
func startWebKit(t *testing.T, screen *xvfb.Screen) (device, func() device) {
	port := freePort(t)
	launch(t, screen.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port))
	_ = dial(t, port).Close()
	address := "http://127.0.0.1:" + port + "/session"
	answer, err := overHTTP(address, command{method: http.MethodPost}, object{"capabilities": object{}})
	must(t, err)
	var session struct{ SessionID string }
	must(t, json.Unmarshal(answer.Value, &session))
	page := webDriver{t, func(c command, params object) (reply, error) {
		return overHTTP(address+"/"+session.SessionID, c, params)
	}, "mouse"}
	return page, func() device {
		page.Open("about:blank")
		return page
	}
}

// firefoxSettings keep it from looking up any name, and so from calling home.
const firefoxSettings = `user_pref("marionette.port", %s);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("dom.w3c_touch_events.enabled", 1);
`

func startFirefox(t *testing.T, screen *xvfb.Screen) (device, func() device) {
	profile, kill := chromium.NewProfile(t), func() {}
	restart := func() device {
		kill()
		port := freePort(t)
		must(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, port), 0o600))
		kill = launch(t, screen.Command("firefox-esr", "--marionette", "--no-remote", "--profile", profile, "about:blank"))
		connection := dial(t, port)
		firefox := marionette{connection, bufio.NewReader(connection)}
		_, err := firefox.receive() // its greeting
		must(t, err)
		page := webDriver{t, firefox.send, "touch"}
		page.do(command{marionette: "WebDriver:NewSession"}, object{})
		return page
	}
	return restart(), restart
}
