//go:build linux

package xvfb

import (
	"errors"
	"image"
	"image/png"
	"os"
)

// Sample is the colours on a grid of the screen's pixels. It is quick enough to take while timing.
type Sample [][3]byte

// Sample looks at the screen.
func (s *Screen) Sample() Sample {
	const step = 10
	var sample Sample
	for y := 0; y < s.height; y += step {
		for x := 0; x < s.width; x += step {
			sample = append(sample, [3]byte(s.pixels[4*(y*s.width+x):]))
		}
	}
	return sample
}

// IsPicture tells a drawn frame from a window that is still empty.
func (s Sample) IsPicture() bool {
	const enough = 32
	colours := map[[3]byte]bool{}
	for _, colour := range s {
		colours[colour] = true
	}
	return len(colours) >= enough
}

// Shows tells whether this is the other picture, but for a speck.
func (s Sample) Shows(other Sample) bool {
	const speck = 0.02
	differ := 0
	for i := range s {
		if s[i] != other[i] {
			differ++
		}
	}
	return float64(differ) <= speck*float64(len(s))
}

// Photograph writes the screen to a PNG file.
func (s *Screen) Photograph(path string) error {
	picture := image.NewRGBA(image.Rect(0, 0, s.width, s.height))
	for i := 0; i < len(s.pixels); i += 4 {
		copy(picture.Pix[i:], []byte{s.pixels[i+2], s.pixels[i+1], s.pixels[i], 255})
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
