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

// computer is a virtual screen and a home folder for the real program.
type computer struct {
	t             *testing.T
	home, display string
}

func newComputer(t *testing.T) *computer {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the program and opens a window")
	}
	if out, err := build(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	c := &computer{t: t, home: t.TempDir()}
	c.must(os.WriteFile(filepath.Join(c.home, "espeak-ng"), []byte(listener), 0o700))
	screen := fmt.Sprintf("%.0fx%.0fx24", firstSize.Width, firstSize.Height)
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-dpi", "96", "-screen", "0", screen)
	announced, err := xvfb.StdoutPipe()
	c.must(err)
	c.keep(xvfb)
	_, err = fmt.Fscan(announced, &c.display)
	c.must(err)
	c.display = ":" + c.display
	return c
}

func (c *computer) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// keep starts a process, and ends it with the test.
func (c *computer) keep(cmd *exec.Cmd) {
	c.t.Helper()
	c.must(cmd.Start())
	c.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

func (c *computer) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{"HOME=" + c.home, "PATH=" + c.home + ":" + os.Getenv("PATH"), "LANG=C.UTF-8", "FYNE_SCALE=1", "DISPLAY=" + c.display}
	return cmd
}

func (c *computer) program(data string) *exec.Cmd {
	return c.command(filepath.Join(buildFolder, "beaver-gang"), "--data", data)
}

// hears waits a while for the voice to have last said the sentence.
func (c *computer) hears(sentence string, patience time.Duration) bool {
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		if heard, _ := os.ReadFile(filepath.Join(c.home, "heard")); strings.HasSuffix(string(heard), sentence+"\n") {
			return true
		}
	}
	return false
}

func onScreen(target scene.Target) (x, y string) {
	scale := firstSize.Width / 1280
	return fmt.Sprint(int(target.Centre().X * scale)), fmt.Sprint(int(target.Centre().Y * scale))
}

func (c *computer) swipe(s *scene.Scene, from, to scene.TargetID) {
	c.t.Helper()
	start, _ := s.Find(from)
	end, _ := s.Find(to)
	x, y := onScreen(start)
	toX, toY := onScreen(end)
	c.must(c.command("xdotool", "sleep", "0.5", "mousemove", x, y, "sleep", "0.1", "mousedown", "1",
		"mousemove", toX, toY, "sleep", "0.1", "mouseup", "1").Run())
}

func (c *computer) press(target scene.Target) {
	c.t.Helper()
	x, y := onScreen(target)
	c.must(c.command("xdotool", "sleep", "0.5", "mousemove", x, y, "sleep", "0.1", "click", "1").Run())
}

// click waits until a target is ready, taps it once, and waits for what the twin then says.
func (c *computer) click(twin *twin, id scene.TargetID) {
	c.t.Helper()
	fresh := scenetest.Paint(twin.rest())
	twin.now = twin.now.Add(10 * time.Second) // by when a paw may have come
	later := scenetest.Paint(twin.draw())
	target := twin.tap(id)
	if !c.sees(target, fresh, later) {
		c.t.Fatalf("%s never came to be on the screen", id)
	}
	c.press(target)
	if sentence := twin.rest().Sentence; !c.hears(sentence, time.Minute) {
		heard, _ := os.ReadFile(filepath.Join(c.home, "heard"))
		c.t.Fatalf("after a tap on %s it never said %q, but only:\n%s", id, sentence, heard)
	}
}

// The twin, which runs without a window, tells where each target is and what should be said.
func TestTheRealProgramInARealWindow(t *testing.T) {
	c, twin, data := newComputer(t), newTwin(t), t.TempDir()
	var complaints bytes.Buffer
	program := c.program(data)
	program.Stderr = &complaints
	c.keep(program)
	if !c.hears("Who is playing?", 2*time.Minute) {
		t.Fatal("it never asked who is playing")
	}
	c.click(twin, "new-child")
	c.click(twin, "done")
	c.swipe(twin.rest(), "play", "dam") // which opens neither
	for _, id := range []scene.TargetID{"learn", "lesson/draw-twice", "pile", "pile", "away", "card/1/4"} {
		c.click(twin, id)
	}
	c.refuses(c.program(data), "another copy")

	c.must(program.Process.Kill())
	_ = program.Wait()
	store, err := profiles.Open(data)
	c.must(err)
	defer store.Close()
	children, err := store.Children()
	if c.must(err); len(children) != 1 {
		t.Fatalf("the children are %+v", children)
	}
	past, err := store.History(children[0].ID)
	if c.must(err); len(past.Lessons) != 1 || past.Lessons[0].Lesson != "draw-twice" {
		t.Errorf("the lessons are %+v", past.Lessons)
	}
	if strings.Contains(complaints.String(), "Fyne error") {
		t.Error(complaints.String())
	}
}

// refuses checks that the program ends with status 1 and one line that names the cause.
func (c *computer) refuses(program *exec.Cmd, cause string) {
	c.t.Helper()
	out, _ := program.CombinedOutput()
	if lines := slices.Collect(strings.Lines(string(out))); program.ProcessState.ExitCode() != 1 || len(lines) != 1 || !strings.Contains(lines[0], cause) {
		c.t.Errorf("it ended with %v, saying %q and not %q", program.ProcessState, out, cause)
	}
}

func TestWhatStopsTheAppIsNamed(t *testing.T) {
	c := newComputer(t)
	c.refuses(c.program("/proc/beaver-gang"), "cannot be written")
	c.display = ""
	c.refuses(c.program(t.TempDir()), "there is no display")
	c.display = "none"
	c.refuses(c.program(t.TempDir()), "cannot open the display")
}
