//go:build linux

// Package xvfb is a virtual screen on which this project's tests and benchmarks watch whole programs.
package xvfb

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// windowRules give every program the whole screen, so that both draw the same number of pixels.
const windowRules = `<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*"><decor>no</decor><maximized>yes</maximized></application>
</applications></openbox_config>`

// Screen is an Xvfb with a window manager. Its pixels are read straight from the server's memory.
type Screen struct {
	width, height int

	home    string
	display int
	servers []*exec.Cmd
	xdotool io.Writer
	pixels  []byte // blue, green, red and a spare byte for each
}

// Open starts a screen, whose programs get an empty folder as their home.
func Open(ctx context.Context, home string, width, height int) (*Screen, error) {
	s := &Screen{width: width, height: height, home: home}
	if err := s.open(ctx); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Screen) open(ctx context.Context) error {
	xvfb := s.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir", s.home,
		"-screen", "0", fmt.Sprintf("%dx%dx24", s.width, s.height))
	announced, err := xvfb.StdoutPipe()
	if err != nil {
		return err
	}
	if err := s.serve(xvfb); err != nil {
		return err
	}
	if _, err := fmt.Fscan(announced, &s.display); err != nil {
		return fmt.Errorf("starting Xvfb: %w", err)
	}
	if err := s.mapPixels(); err != nil {
		return err
	}

	if err := write(filepath.Join(s.home, ".config", "openbox", "rc.xml"), windowRules); err != nil {
		return err
	}
	ready := filepath.Join(s.home, "ready")
	if err := s.serve(s.Command("openbox", "--startup", "touch '"+ready+"'")); err != nil {
		return err
	}
	return Await(ctx, "openbox", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
}

func (s *Screen) mapPixels() error {
	file, err := os.Open(filepath.Join(s.home, "Xvfb_screen0"))
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	dump, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	if err != nil {
		return err
	}
	s.pixels = dump[len(dump)-s.width*s.height*4:] // after the header and the palette
	return nil
}

// Display is the screen's name, as $DISPLAY gives it.
func (s *Screen) Display() string { return fmt.Sprint(":", s.display) }

// Command runs on this screen with a home folder of its own, so that nobody's settings count.
func (s *Screen) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + s.home, "XDG_RUNTIME_DIR=" + s.home,
		"LANG=C.UTF-8", "DISPLAY=" + s.Display(),
	}
	return cmd
}

// End kills a program that was started, and waits until it has gone.
func End(program *exec.Cmd) {
	_ = program.Process.Kill()
	_ = program.Wait()
}

func (s *Screen) serve(cmd *exec.Cmd) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	s.servers = append(s.servers, cmd)
	return nil
}

// Close ends the screen.
func (s *Screen) Close() {
	for _, server := range slices.Backward(s.servers) {
		_ = server.Process.Signal(syscall.SIGTERM) // lets Xvfb remove its socket
		_ = server.Wait()
	}
}

// Await polls until something has come about, for a minute at most.
func Await(ctx context.Context, what string, arrived func() bool) error {
	return poll(ctx, what, 5*time.Millisecond, arrived)
}

func poll(ctx context.Context, what string, every time.Duration, arrived func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for ctx.Err() == nil {
		if arrived() {
			return nil
		}
		time.Sleep(every)
	}
	return fmt.Errorf("waiting for %s: %w", what, ctx.Err())
}

func write(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o600)
}
