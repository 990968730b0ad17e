// Package art holds the game's pictures and its font.
//
// The sources are in svg, one file to a picture, and share the shapes in
// svg/parts-*.svg. They are rendered ahead into png, because drawing an SVG on a
// tablet is slow: run go generate after changing one.
package art

import (
	"image"
	"image/color"
	"image/draw"
	"sync"
	"weak"
)

//go:generate go run ./render

// levels counts the sizes of a picture: full, 1/2, 1/4 and 1/8.
const levels = 4

// pyramid is one picture. It is kept at a byte a pixel, from which any size is quickly made.
// The sizes take four, and last only while somebody holds them.
type pyramid struct {
	size   image.Point
	packed func() image.Image // decodes it once; nil if it cannot be

	mu      sync.Mutex
	bitmaps [levels]weak.Pointer[image.RGBA]
}

// pyramids maps a Picture to its *pyramid.
var pyramids sync.Map

// Bitmap returns the smallest size of p that is at least height pixels tall,
// or else its full size: the GPU has no mipmaps, and shrinks well only by up
// to a half. The bitmap is shared, so do not draw on it. An unknown picture gives nil.
func Bitmap(p Picture, height int) *image.RGBA {
	sizes := p.pyramid()
	if sizes == nil {
		return nil
	}
	level := 0
	for level < levels-1 && sizes.size.Y>>(level+1) >= height {
		level++
	}
	sizes.mu.Lock()
	defer sizes.mu.Unlock()
	return sizes.bitmap(level)
}

// Aspect is the picture's width over its height. An unknown picture gives 1.
func Aspect(p Picture) float32 {
	sizes := p.pyramid()
	if sizes == nil {
		return 1
	}
	return float32(sizes.size.X) / float32(sizes.size.Y)
}

// bitmap makes a level from the next larger one.
func (s *pyramid) bitmap(level int) *image.RGBA {
	bitmap := s.bitmaps[level].Value()
	switch {
	case bitmap != nil || s.packed() == nil:
		return bitmap
	case level == 0:
		bitmap = unpack(s.packed())
	default:
		bitmap = halve(s.bitmap(level - 1))
	}
	s.bitmaps[level] = weak.Make(bitmap)
	return bitmap
}

func (p Picture) pyramid() *pyramid {
	known, ok := pyramids.Load(p)
	if !ok {
		size, exists := p.size()
		if !exists {
			return nil
		}
		known, _ = pyramids.LoadOrStore(p, &pyramid{size: size, packed: sync.OnceValue(p.decode)})
	}
	sizes, _ := known.(*pyramid)
	return sizes
}

// unpack converts each colour of a palette once, where draw.Draw would do so for every pixel.
func unpack(packed image.Image) *image.RGBA {
	bitmap := image.NewRGBA(packed.Bounds())
	paletted, ok := packed.(*image.Paletted)
	if !ok {
		draw.Draw(bitmap, bitmap.Rect, packed, image.Point{}, draw.Src)
		return bitmap
	}
	var colours [256][4]uint8
	for i, colour := range paletted.Palette {
		c, _ := color.RGBAModel.Convert(colour).(color.RGBA)
		colours[i] = [4]uint8{c.R, c.G, c.B, c.A}
	}
	for i, index := range paletted.Pix {
		*(*[4]uint8)(bitmap.Pix[4*i:]) = colours[index]
	}
	return bitmap
}

// halve averages each square of four pixels. They are premultiplied, so edges gain no dark fringe.
func halve(large *image.RGBA) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: large.Rect.Size().Div(2)})
	for y := range small.Rect.Dy() {
		upper, lower := large.Pix[2*y*large.Stride:], large.Pix[(2*y+1)*large.Stride:]
		row := small.Pix[y*small.Stride:][:small.Stride]
		for i := range row {
			left := i/4*8 + i%4
			row[i] = uint8((int(upper[left]) + int(upper[left+4]) + int(lower[left]) + int(lower[left+4]) + 2) / 4)
		}
	}
	return small
}
