//go:build !js

package art

import (
	"embed"
	"image"
	"image/color"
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
	bitmap := image.NewRGBA(decoded.Bounds())
	if packed, ok := decoded.(*image.Paletted); ok {
		unpack(bitmap, packed)
	} else {
		draw.Draw(bitmap, bitmap.Rect, decoded, image.Point{}, draw.Src)
	}
	return bitmap
}

// unpack converts each colour once, where draw.Draw would do so for every pixel.
func unpack(bitmap *image.RGBA, packed *image.Paletted) {
	var colours [256][4]uint8
	for i, colour := range packed.Palette {
		c, _ := color.RGBAModel.Convert(colour).(color.RGBA)
		colours[i] = [4]uint8{c.R, c.G, c.B, c.A}
	}
	for i, index := range packed.Pix {
		copy(bitmap.Pix[4*i:], colours[index][:])
	}
}

// Warm makes every size of the pictures now, so that Bitmap has them at hand later.
func Warm(pictures []Picture) {
	for _, p := range pictures {
		for level := range levels {
			Bitmap(p, p.pyramid().size.Y>>level)
		}
	}
}
