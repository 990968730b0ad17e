//go:build js

package main

import (
	"bytes"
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
		promises = append(promises, addFont("Andika", weight, dom.Bytes(file)))
	}
	return dom.Window.Get("Promise").Call("all", promises)
}

// allButGreek leaves out Andika's few Greek letters, which are for phonetics, so that a Greek name is in one font.
// It keeps U+0378, whose box Has compares with.
const allButGreek = "U+0-37F, U+400-10FFFF"

// addFont takes a font's bytes or its address, and returns the promise that it is ready.
func addFont(family, weight string, source js.Value) js.Value {
	face := dom.Window.Get("FontFace").New(family, source, dom.Object{"weight": weight, "unicodeRange": allButGreek})
	dom.Document.Get("fonts").Call("add", face)
	return face.Call("load")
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
	return fmt.Sprintf("%s %.2fpx Andika, %s, sans-serif", weight, f.size, arabicFamily)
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
type typesetter struct {
	*arabicFont
	ruler js.Value
	has   map[rune]bool
}

func newTypesetter(fontArrived func()) typesetter {
	return typesetter{&arabicFont{arrived: fontArrived}, offscreen(image.Pt(1, 1)), map[rune]bool{}}
}

// Has compares a letter with one that no font has, since a page is not told which letters the
// system's fonts have. A browser that draws a different box for each missing letter seems to have all.
func (t typesetter) Has(letter rune) bool {
	const unassigned = '\u0378'
	has, known := t.has[letter]
	if !known {
		has = text.IsArabic(letter) || !bytes.Equal(t.pixelsOf(letter), t.pixelsOf(unassigned))
		t.has[letter] = has
	}
	return has
}

func (t typesetter) pixelsOf(letter rune) []byte {
	const size = 16
	bitmap := image.NewRGBA(image.Rect(0, -size, size, size/2))
	t.Paint(bitmap, "\u200E"+string(letter), text.Regular, size, color.NRGBA{A: 0xFF})
	return bitmap.Pix
}

func (t typesetter) Ems(line string, w text.Weight) float32 {
	const size = 100 // large, so that rounding to pixels is slight
	t.askFor(line)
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
