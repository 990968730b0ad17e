package ui

import (
	"cmp"
	"image"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"beaver-gang/ui/internal/art"
)

// spareBytes is how much is kept of pictures that have left the screen, since a blink or a card's turn soon brings them back.
const spareBytes = 3 << 20

// textures are the canvas's images by bitmap, so that each keeps what was uploaded for it.
type textures map[*image.RGBA]*copies

// copies show one size of a picture. Fyne makes a texture for each.
type copies struct {
	of art.Picture
	pool[*canvas.Image]
	unusedFor int // frames
}

func (t textures) nextFrame() {
	for _, images := range t {
		images.used = 0
		images.unusedFor++
	}
}

// take gives an image of a picture that is not yet in this frame.
func (t textures) take(picture art.Picture, height int) *canvas.Image {
	bitmap := art.Bitmap(picture, height)
	if t[bitmap] == nil {
		t[bitmap] = &copies{of: picture}
	}
	t[bitmap].unusedFor = 0
	return t[bitmap].next(func() *canvas.Image {
		return &canvas.Image{Image: bitmap, ScaleMode: canvas.ImageScaleFastest} // the GPU scales it
	})
}

// trim lets go of the pictures that have been off the screen longest.
func (t textures) trim() {
	var unused []*image.RGBA
	for bitmap, images := range t {
		if images.used == 0 && bitmap != nil {
			unused = append(unused, bitmap)
		}
	}
	slices.SortFunc(unused, func(a, b *image.RGBA) int { return cmp.Compare(t[a].unusedFor, t[b].unusedFor) })
	kept := 0
	for _, bitmap := range unused {
		if kept += len(bitmap.Pix) * (1 + len(t[bitmap].all)); kept > spareBytes {
			t.free(bitmap)
		}
	}
}

func (t textures) letGo(left func(art.Picture) bool) {
	for bitmap, images := range t {
		if left(images.of) {
			t.free(bitmap)
		}
	}
}

// free drops a bitmap and its textures now. Fyne's own caches would keep them for a minute or more.
func (t textures) free(bitmap *image.RGBA) {
	for _, picture := range t[bitmap].all {
		picture.Image = nil
		canvas.Refresh(picture)
	}
	delete(t, bitmap)
}
