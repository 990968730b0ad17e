//go:build !android

package ui

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"time"

	"beaver-gang/ui/internal/scene"
)

// sees waits for the screen to show a target, and the glow that says it is ready, as in one of the twin's pictures.
func (c *computer) sees(target scene.Target, pictures ...image.Image) bool {
	c.t.Helper()
	const glow, specks = 14, 0.005
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		shot, err := c.command("import", "-silent", "-window", "root", "-depth", "8", "-quality", "10", "png:-").Output()
		c.must(err)
		screen, err := png.Decode(bytes.NewReader(shot))
		c.must(err)
		if slices.ContainsFunc(pictures, func(want image.Image) bool { return unlike(screen, want, target.Inset(-glow)) < specks }) {
			return true
		}
	}
	return false
}

// unlike is the share of an area in which the screen differs from a picture of the same scene.
// Edges are left out, since no two painters agree on them.
func unlike(screen, want image.Image, area scene.Rect) float32 {
	const edge = 2
	scale := float32(screen.Bounds().Dx()) / float32(want.Bounds().Dx())
	var differ float32
	for y := int(area.Y); y < int(area.Bottom()); y++ {
		for x := int(area.X); x < int(area.Right()); x++ {
			colour := want.At(x, y)
			flat := alike(colour, want.At(x-edge, y)) && alike(colour, want.At(x+edge, y)) &&
				alike(colour, want.At(x, y-edge)) && alike(colour, want.At(x, y+edge))
			if flat && !alike(colour, screen.At(int((float32(x)+0.5)*scale), int((float32(y)+0.5)*scale))) {
				differ++
			}
		}
	}
	return differ / (area.W * area.H)
}

func alike(a, b color.Color) bool {
	near := func(a, b uint32) bool { return max(a, b)-min(a, b) < 0x3000 }
	r1, g1, b1, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	return near(r1, r2) && near(g1, g2) && near(b1, b2)
}
