//go:build linux

package xvfb

import (
	"context"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"time"
)

// finger tells one long-lived xdotool what to do, so that no process starts while a press is timed.
func (s *Screen) finger(order string) error {
	if s.xdotool == nil {
		xdotool := s.Command("xdotool", "-")
		orders, err := xdotool.StdinPipe()
		if err != nil {
			return err
		}
		if err := s.serve(xdotool); err != nil {
			return err
		}
		s.xdotool = orders
	}
	_, err := io.WriteString(s.xdotool, order+"\n")
	return err
}

func moveTo(at image.Point) string { return fmt.Sprint("mousemove ", at.X, " ", at.Y) }

// Tap presses and lifts at a pixel.
func (s *Screen) Tap(at image.Point) error {
	return s.finger(moveTo(at) + " sleep 0.03 mousedown 1 sleep 0.05 mouseup 1")
}

// Escape presses that key.
func (s *Screen) Escape() error { return s.finger("key Escape") }

// TimePresses presses the pixels in turn, and gives the times until the screen changed there, shortest first.
func (s *Screen) TimePresses(ctx context.Context, presses int, at ...image.Point) ([]time.Duration, error) {
	times := make([]time.Duration, presses)
	for i := range times {
		var err error
		if times[i], err = s.timePress(ctx, at[i%len(at)]); err != nil {
			return nil, err
		}
	}
	slices.Sort(times)
	return times, nil
}

func (s *Screen) timePress(ctx context.Context, at image.Point) (time.Duration, error) {
	const stillFor, frame = 400 * time.Millisecond, time.Second / 60
	if err := s.finger(moveTo(at)); err != nil {
		return 0, err
	}
	before, since := s.around(at), time.Now()
	err := Await(ctx, "a still screen", func() bool {
		if now := s.around(at); !slices.Equal(now, before) {
			before, since = now, time.Now()
		}
		return time.Since(since) > stillFor
	})
	if err != nil {
		return 0, err
	}
	time.Sleep(rand.N(frame)) // a real press comes at any moment of a program's frame

	pressed := time.Now()
	if err := s.finger("mousedown 1"); err != nil {
		return 0, err
	}
	err = poll(ctx, "an answer to the press", time.Millisecond/2, func() bool { return !slices.Equal(s.around(at), before) })
	took := time.Since(pressed)
	if err != nil {
		return 0, err
	}
	return took, s.finger("sleep 0.1 mouseup 1")
}

// around copies the row of pixels through a point, for a fingertip's width.
func (s *Screen) around(at image.Point) []byte {
	const reach = 24
	middle := at.Y*s.width + at.X
	return slices.Clone(s.pixels[4*(middle-reach) : 4*(middle+reach)])
}
