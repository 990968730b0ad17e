package pdf

import (
	"fmt"
	"image"
)

// Picture is a bitmap in a file, which any page may show.
type Picture struct{ object object }

// AddPicture writes a bitmap.
func (f *File) AddPicture(bitmap *image.RGBA) Picture {
	size := bitmap.Rect.Size()
	colours, opacities := make([]byte, 0, 3*size.X*size.Y), make([]byte, 0, size.X*size.Y)
	for y := range size.Y {
		for row := bitmap.Pix[y*bitmap.Stride:][:4*size.X]; len(row) > 0; row = row[4:] {
			opacity := row[3]
			colours = append(colours, straight(row[0], opacity), straight(row[1], opacity), straight(row[2], opacity))
			opacities = append(opacities, opacity)
		}
	}
	entries := fmt.Sprintf("/Type /XObject /Subtype /Image /Width %d /Height %d /BitsPerComponent 8", size.X, size.Y)
	mask := f.addStream(entries+" /ColorSpace /DeviceGray", opacities)
	picture := f.addStream(fmt.Sprint(entries, " /ColorSpace /DeviceRGB /SMask ", mask), colours)
	f.pictures = append(f.pictures, picture)
	return Picture{picture}
}

// straight undoes premultiplying. A clear pixel is white, or a viewer that blends it in would draw a dark fringe.
func straight(level, opacity byte) byte {
	if opacity == 0 {
		return 0xFF
	}
	return byte(min(0xFF, int(level)*0xFF/int(opacity)))
}
