package art

import "image"

// Source holds the pictures in a browser. There they are files beside the program, so that the
// first screen waits for its own alone.
type Source interface {
	Size(p Picture) (size image.Point, exists bool)
	// Decode may wait, so Bitmap is not for a screen.
	Decode(p Picture) *image.RGBA
	// Warm may wait too.
	Warm(pictures []Picture)
}

var source Source

// UseSource is called once, before any picture is used.
func UseSource(s Source) { source = s }

func (p Picture) size() (size image.Point, exists bool) { return source.Size(p) }

func (p Picture) decode() image.Image { return source.Decode(p) }

// Warm has the browser get the pictures ready to paint.
func Warm(pictures []Picture) { source.Warm(pictures) }
