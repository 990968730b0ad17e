//go:build linux

package xvfb

import (
	"slices"
	"testing"
)

func TestAnEmptyOrHalfDrawnWindowIsNotAFirstFrame(t *testing.T) {
	s := &Screen{width: 1280, height: 800, pixels: slices.Repeat([]byte{255}, 4*1280*800)}
	clear(s.pixels[:len(s.pixels)/2])
	if s.Sample().IsPicture() {
		t.Error("a white window on a black screen counts as a picture")
	}
	for i := range s.pixels {
		s.pixels[i] = byte(i / 4)
	}
	gradient := s.Sample()
	if !gradient.IsPicture() || !s.Sample().Shows(gradient) {
		t.Error("a gradient does not count as a picture, or not as itself")
	}
	if clear(s.pixels[:len(s.pixels)/10]); s.Sample().Shows(gradient) {
		t.Error("a tenth of the picture is missing, unnoticed")
	}
}
