//go:build !js

package art

import (
	"embed"
	"image"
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

func (p Picture) decode() image.Image {
	file, err := p.open()
	if err != nil {
		return nil
	}
	defer file.Close()
	decoded, err := png.Decode(file)
	if err != nil {
		return nil
	}
	return decoded
}

// Warm decodes the pictures now, so that Bitmap has little left to do later.
func Warm(pictures []Picture) {
	for _, p := range pictures {
		p.pyramid().packed()
	}
}
