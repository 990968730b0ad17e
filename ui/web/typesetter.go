//go:build js

package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"syscall/js"

	"golang.org/x/text/unicode/bidi"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/text"
)

// loadFonts gives the page Andika, and returns the promise that it is ready.
func loadFonts() js.Value {
	var promises []any
	for weight, file := range map[string][]byte{"normal": art.Andika, "bold": art.AndikaBold} {
		face := dom.Window.Get("FontFace").New("Andika", dom.Bytes(file), dom.Object{"weight": weight})
		dom.Document.Get("fonts").Call("add", face)
		promises = append(promises, face.Call("load"))
	}
	return dom.Window.Get("Promise").Call("all", promises)
}

type font struct {
	weight text.Weight
	size   float32
}

func (f font) css() string {
	weight := "normal"
	if f.weight == text.Bold {
		weight = "bold"
	}
	return fmt.Sprintf("%s %.2fpx Andika, sans-serif", weight, f.size)
}

// rightToLeft goes by the first letter that has a direction.
func rightToLeft(line string) bool {
	for _, letter := range line {
		switch properties, _ := bidi.LookupRune(letter); properties.Class() {
		case bidi.L:
			return false
		case bidi.R, bidi.AL:
			return true
		default:
		}
	}
	return false
}

func direction(rightToLeft bool) string {
	if rightToLeft {
		return "rtl"
	}
	return "ltr"
}

// typesetter has the browser set the lines that Andika cannot.
type typesetter struct{ ruler js.Value }

func newTypesetter() typesetter { return typesetter{offscreen(image.Pt(1, 1))} }

// Has cannot tell, since a page is not told which letters the system's fonts have.
func (typesetter) Has(rune) bool { return true }

func (t typesetter) Ems(line string, w text.Weight) float32 {
	const size = 100 // large, so that rounding to pixels is slight
	t.ruler.Set("font", font{w, size}.css())
	return float32(t.ruler.Call("measureText", line).Get("width").Float()) / size
}

func (typesetter) Paint(onto *image.RGBA, line string, w text.Weight, size float32, ink color.NRGBA) {
	paintOnto(onto, func(context js.Value) {
		context.Set("font", font{w, size}.css())
		context.Set("fillStyle", css(ink))
		context.Set("direction", direction(rightToLeft(line)))
		context.Set("textAlign", "left")
		context.Call("fillText", line, -onto.Rect.Min.X, -onto.Rect.Min.Y)
	})
}

// offscreen returns the context of a new canvas that is never shown.
func offscreen(size image.Point) js.Value {
	canvas := dom.Create("canvas")
	canvas.Set("width", size.X)
	canvas.Set("height", size.Y)
	return canvas.Call("getContext", "2d", dom.Object{"willReadFrequently": true})
}

// paintOnto has the browser paint a bitmap.
func paintOnto(bitmap *image.RGBA, paint func(context js.Value)) {
	size := bitmap.Rect.Size()
	context := offscreen(size)
	defer context.Get("canvas").Set("width", 0) // Safari is slow to free a canvas, and has room for few
	paint(context)
	painted := image.NewNRGBA(bitmap.Rect)
	js.CopyBytesToGo(painted.Pix, context.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
	draw.Draw(bitmap, bitmap.Rect, painted, bitmap.Rect.Min, draw.Src)
}
