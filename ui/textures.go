package ui

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"beaver-gang/ui/internal/art"
)

const (
	// spareBytes is how much is kept of what has left the screen, since a blink or a card's turn soon brings it back.
	spareBytes = 3 << 20
	// leastBytes is about what a driver takes for a texture of one pixel.
	leastBytes = 4 << 10
)

// textures are the canvas's images by what they show, so that each keeps what was uploaded for it.
type textures map[content]*copies

// content is one size of a picture, or else a colour.
type content struct {
	picture art.Picture
	bitmap  *image.RGBA
	colour  color.NRGBA
}

// copies show the same content. Fyne makes a texture for each.
type copies struct {
	pool[*canvas.Image]
	unusedFor int // frames
}

func (t textures) nextFrame() {
	for _, images := range t {
		images.used = 0
		images.unusedFor++
	}
}

func (t textures) ofPicture(picture art.Picture, height int) *canvas.Image {
	bitmap := art.Bitmap(picture, height)
	return t.take(content{picture: picture, bitmap: bitmap}, func() *canvas.Image {
		return &canvas.Image{Image: bitmap, ScaleMode: canvas.ImageScaleFastest} // the GPU scales it
	})
}

func (t textures) ofColour(colour color.NRGBA) *canvas.Image {
	solid := colour
	solid.A = 255
	fill := t.take(content{colour: solid}, func() *canvas.Image {
		pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
		pixel.Set(0, 0, solid)
		return &canvas.Image{Image: pixel, ScaleMode: canvas.ImageScalePixels}
	})
	fill.Translucency = 1 - float64(colour.A)/255
	return fill
}

// take gives an image that is not yet in this frame.
func (t textures) take(shown content, create func() *canvas.Image) *canvas.Image {
	if t[shown] == nil {
		t[shown] = &copies{}
	}
	t[shown].unusedFor = 0
	return t[shown].next(create)
}

// trim lets go of what has been off the screen longest.
func (t textures) trim() {
	var unused []content
	for shown, images := range t {
		if images.used == 0 {
			unused = append(unused, shown)
		}
	}
	slices.SortFunc(unused, func(a, b content) int { return cmp.Compare(t[a].unusedFor, t[b].unusedFor) })
	kept := 0
	for _, shown := range unused {
		if kept += shown.bytes() * (1 + len(t[shown].all)); kept > spareBytes {
			t.free(shown)
		}
	}
}

func (c content) bytes() int {
	if c.bitmap == nil {
		return leastBytes
	}
	return len(c.bitmap.Pix)
}

func (t textures) letGo(left func(art.Picture) bool) {
	for shown := range t {
		if left(shown.picture) {
			t.free(shown)
		}
	}
}

// free drops a bitmap and its textures now. Fyne's own caches would keep them for a minute or more.
func (t textures) free(shown content) {
	for _, picture := range t[shown].all {
		picture.Image = nil
		canvas.Refresh(picture)
	}
	delete(t, shown)
}
