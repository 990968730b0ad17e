//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
)

const width, height = 1280, 800

// windowRules give every program the whole screen, so that both draw the same number of pixels.
const windowRules = `<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*"><decor>no</decor><maximized>yes</maximized></application>
</applications></openbox_config>`

// screen is an Xvfb with a window manager. Its pixels are read straight from the server's memory.
type screen struct {
	home    string
	display int
	servers []*exec.Cmd
	pixels  []byte // blue, green, red and a spare byte for each
}

func (s *screen) open(ctx context.Context) error {
	xvfb := s.command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir", s.home,
		"-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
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
	if err := s.serve(s.command("openbox", "--startup", "touch '"+ready+"'")); err != nil {
		return err
	}
	return await(ctx, "openbox", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
}

func (s *screen) mapPixels() error {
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
	s.pixels = dump[len(dump)-width*height*4:] // after the header and the palette
	return nil
}

// command runs on this screen with a home folder of its own, so that nobody's settings count.
func (s *screen) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + s.home, "XDG_RUNTIME_DIR=" + s.home,
		"LANG=C.UTF-8", fmt.Sprintf("DISPLAY=:%d", s.display),
	}
	return cmd
}

func (s *screen) serve(cmd *exec.Cmd) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	s.servers = append(s.servers, cmd)
	return nil
}

func (s *screen) close() {
	for _, server := range slices.Backward(s.servers) {
		_ = server.Process.Signal(syscall.SIGTERM) // lets Xvfb remove its socket
		_ = server.Wait()
	}
}

func end(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}

// showsPicture tells a drawn frame from a window that is still empty, by the colours on a grid of its pixels.
func showsPicture(pixels []byte) bool {
	const step, enough = 10, 32
	colours := map[[3]byte]bool{}
	for y := 0; y < height; y += step {
		for x := 0; x < width; x += step {
			colours[[3]byte(pixels[4*(y*width+x):])] = true
		}
	}
	return len(colours) >= enough
}

func (s *screen) photograph(path string) error {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := 0; i < len(s.pixels); i += 4 {
		copy(picture.Pix[i:], []byte{s.pixels[i+2], s.pixels[i+1], s.pixels[i], 255})
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
