// Package art holds the game's pictures and its font.
//
// The sources are in svg, one file to a picture, and share the shapes in
// svg/parts-*.svg. They are rendered ahead into png, because drawing an SVG on a
// tablet is slow: run go generate after changing one.
package art

import (
	"image"
	"sync"
)

//go:generate go run ./render

// levels counts the sizes of a picture: full, 1/2, 1/4 and 1/8.
const levels = 4

// pyramid is one picture at each size that has been asked for.
type pyramid struct {
	size image.Point

	mu      sync.Mutex
	bitmaps [levels]*image.RGBA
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
	if sizes.bitmaps[level] == nil {
		sizes.bitmaps[level] = sizes.shrink(p, level)
	}
	return sizes.bitmaps[level]
}

// Aspect is the picture's width over its height. An unknown picture gives 1.
func Aspect(p Picture) float32 {
	sizes := p.pyramid()
	if sizes == nil {
		return 1
	}
	return float32(sizes.size.X) / float32(sizes.size.Y)
}

// shrink makes a level from the next larger one, which it does not keep.
func (s *pyramid) shrink(p Picture, level int) *image.RGBA {
	if kept := s.bitmaps[level]; kept != nil {
		return kept
	}
	if level == 0 {
		return p.decode()
	}
	larger := s.shrink(p, level-1)
	if larger == nil {
		return nil
	}
	return halve(larger)
}

func (p Picture) pyramid() *pyramid {
	known, ok := pyramids.Load(p)
	if !ok {
		size, exists := p.size()
		if !exists {
			return nil
		}
		known, _ = pyramids.LoadOrStore(p, &pyramid{size: size})
	}
	sizes, _ := known.(*pyramid)
	return sizes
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
