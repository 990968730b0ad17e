//go:build !js

package art

import (
	"embed"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
)

//go:embed png
var rendered embed.FS

func (p Picture) open() (fs.File, error) { return rendered.Open("png/" + string(p) + ".png") }

func (p Picture) size() (size image.Point, exists bool) {
	file, err := p.open()
	if err != nil {
		return size, false
	}
	defer file.Close()
	header, err := png.DecodeConfig(file)
	return image.Pt(header.Width, header.Height), err == nil
}

func (p Picture) decode() *image.RGBA {
	file, err := p.open()
	if err != nil {
		return nil
	}
	defer file.Close()
	decoded, err := png.Decode(file)
	if err != nil {
		return nil
	}
	if opaque, ok := decoded.(*image.RGBA); ok {
		return opaque
	}
	bitmap := image.NewRGBA(decoded.Bounds())
	draw.Draw(bitmap, bitmap.Rect, decoded, image.Point{}, draw.Src)
	return bitmap
}

// Warm makes every size of the pictures now, so that Bitmap has them at hand later.
func Warm(pictures []Picture) {
	for _, p := range pictures {
		for level := range levels {
			Bitmap(p, p.pyramid().size.Y>>level)
		}
	}
}
