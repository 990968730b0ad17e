//go:build !android

package ui

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

var buildFolder string

func TestMain(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "beaver-gang"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(buildFolder)
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-buildvcs=false", "-o", buildFolder, "..").CombinedOutput()
})

// listener stands in for the voice, and writes down each sentence.
const listener = `#!/bin/sh
[ "$1" = --voices ] && echo " 5  en  --/M  English  gmw/en" && exit
cat >>"$HOME/heard"
`

// desk is a virtual screen and a home folder for the real program.
type desk struct {
	t             *testing.T
	home, display string
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the program and opens a window")
	}
	if out, err := build(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	d := &desk{t: t, home: t.TempDir()}
	d.must(os.WriteFile(filepath.Join(d.home, "espeak-ng"), []byte(listener), 0o700))
	screen := fmt.Sprintf("%.0fx%.0fx24", firstSize.Width, firstSize.Height)
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-dpi", "96", "-screen", "0", screen)
	announced, err := xvfb.StdoutPipe()
	d.must(err)
	d.keep(xvfb)
	_, err = fmt.Fscan(announced, &d.display)
	d.must(err)
	d.display = ":" + d.display
	return d
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// keep starts a process, and ends it with the test.
func (d *desk) keep(cmd *exec.Cmd) {
	d.t.Helper()
	d.must(cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{"HOME=" + d.home, "PATH=" + d.home + ":" + os.Getenv("PATH"), "LANG=C.UTF-8", "FYNE_SCALE=1", "DISPLAY=" + d.display}
	return cmd
}

func (d *desk) program(data string) *exec.Cmd {
	return d.command(filepath.Join(buildFolder, "beaver-gang"), "--data", data)
}

// hears waits a while for the voice to have last said the sentence.
func (d *desk) hears(sentence string, patience time.Duration) bool {
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		if heard, _ := os.ReadFile(filepath.Join(d.home, "heard")); strings.HasSuffix(string(heard), sentence+"\n") {
			return true
		}
	}
	return false
}

func onScreen(target scene.Target) (x, y string) {
	scale := firstSize.Width / 1280
	return fmt.Sprint(int(target.Centre().X * scale)), fmt.Sprint(int(target.Centre().Y * scale))
}

func (d *desk) swipe(s *scene.Scene, from, to scene.TargetID) {
	d.t.Helper()
	start, _ := s.Find(from)
	end, _ := s.Find(to)
	x, y := onScreen(start)
	toX, toY := onScreen(end)
	d.must(d.command("xdotool", "sleep", "0.5", "mousemove", x, y, "sleep", "0.1", "mousedown", "1",
		"mousemove", toX, toY, "sleep", "0.1", "mouseup", "1").Run())
}

func (d *desk) press(target scene.Target) {
	d.t.Helper()
	x, y := onScreen(target)
	d.must(d.command("xdotool", "sleep", "0.5", "mousemove", x, y, "sleep", "0.1", "click", "1").Run())
}

// click waits until a target is ready, taps it once, and waits for what the twin then says.
func (d *desk) click(twin *twin, id scene.TargetID) {
	d.t.Helper()
	fresh := scenetest.Paint(twin.rest())
	twin.now = twin.now.Add(10 * time.Second) // by when a paw may have come
	later := scenetest.Paint(twin.draw())
	target := twin.tap(id)
	if !d.sees(target, fresh, later) {
		d.t.Fatalf("%s never came to be on the screen", id)
	}
	d.press(target)
	if sentence := twin.rest().Sentence; !d.hears(sentence, time.Minute) {
		heard, _ := os.ReadFile(filepath.Join(d.home, "heard"))
		d.t.Fatalf("after a tap on %s it never said %q, but only:\n%s", id, sentence, heard)
	}
}

// The twin, which runs without a window, tells where each target is and what should be said.
func TestTheRealProgramInARealWindow(t *testing.T) {
	d, twin, data := newDesk(t), newTwin(t), t.TempDir()
	var complaints bytes.Buffer
	program := d.program(data)
	program.Stderr = &complaints
	d.keep(program)
	if !d.hears("Who is playing?", 2*time.Minute) {
		t.Fatal("it never asked who is playing")
	}
	d.click(twin, "new-child")
	d.click(twin, "done")
	d.swipe(twin.rest(), "play", "dam") // which opens neither
	for _, id := range []scene.TargetID{"learn", "lesson/draw-twice", "pile", "pile", "discard", "card/1/4"} {
		d.click(twin, id)
	}
	d.refuses(d.program(data), "another copy")

	d.must(program.Process.Kill())
	_ = program.Wait()
	store, err := profiles.Open(data)
	d.must(err)
	defer store.Close()
	children, err := store.Children()
	if d.must(err); len(children) != 1 {
		t.Fatalf("the children are %+v", children)
	}
	past, err := store.History(children[0].ID)
	if d.must(err); len(past.Lessons) != 1 || past.Lessons[0].Lesson != "draw-twice" {
		t.Errorf("the lessons are %+v", past.Lessons)
	}
	if strings.Contains(complaints.String(), "Fyne error") {
		t.Error(complaints.String())
	}
}

// refuses checks that the program ends with status 1 and one line that names the cause.
func (d *desk) refuses(program *exec.Cmd, cause string) {
	d.t.Helper()
	out, _ := program.CombinedOutput()
	if lines := slices.Collect(strings.Lines(string(out))); program.ProcessState.ExitCode() != 1 || len(lines) != 1 || !strings.Contains(lines[0], cause) {
		d.t.Errorf("it ended with %v, saying %q and not %q", program.ProcessState, out, cause)
	}
}

func TestWhatStopsTheAppIsNamed(t *testing.T) {
	d := newDesk(t)
	d.refuses(d.program("/proc/beaver-gang"), "cannot be written")
	d.display = ""
	d.refuses(d.program(t.TempDir()), "there is no display")
	d.display = "none"
	d.refuses(d.program(t.TempDir()), "cannot open the display")
}
