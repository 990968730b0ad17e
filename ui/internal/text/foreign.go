package text

import (
	"image"
	"image/color"
	"math"
	"sync"
)

// Typesetter sets the lines that Andika cannot set alone. It is called by one goroutine at a
// time, and must not call this package.
type Typesetter interface {
	// Has reports whether any font has a letter. One that cannot tell says yes.
	Has(letter rune) bool
	Ems(line string, w Weight) float32
	// Paint draws a line, so many pixels to the em, on a clear bitmap whose baseline begins at 0, 0.
	Paint(onto *image.RGBA, line string, w Weight, size float32, ink color.NRGBA)
}

// Fetcher is a Typesetter whose fonts may have to come over a network.
type Fetcher interface {
	// Fetch waits until the fonts for a line have come, or failed to.
	Fetch(line string)
}

var foreign = struct {
	sync.Mutex
	typesetter Typesetter // nil in a browser, until its host gives one
	widths     [Bold + 1]cache[float32]
}{typesetter: defaultTypesetter()}

// UseTypesetter has another typesetter set the foreign lines from now on. It is asked once for
// the width of a line that stays in use.
func UseTypesetter(t Typesetter) {
	foreign.Lock()
	defer foreign.Unlock()
	foreign.typesetter = t
	clear(foreign.widths[:])
}

// FontsChanged has every foreign line measured afresh.
func FontsChanged() {
	foreign.Lock()
	defer foreign.Unlock()
	clear(foreign.widths[:])
}

func foreignEms(line string, w Weight) (ems float32, ok bool) {
	foreign.Lock()
	defer foreign.Unlock()
	if foreign.typesetter == nil {
		return 0, false
	}
	return foreign.widths[w].get(line, func(line string) float32 { return foreign.typesetter.Ems(line, w) }), true
}

// overhang is how far a letter may reach out of its own width, and out of Andika's height, in ems.
const overhang = 0.25

// Paint returns a line as a bitmap, so many pixels to the em. Its baseline begins at 0, 0.
func (w Weight) Paint(line string, size float32, ink color.NRGBA) *image.RGBA {
	pixels := func(ems float32) int { return int(math.Ceil(float64(ems * size))) }
	bitmap := image.NewRGBA(image.Rect(-pixels(overhang), -pixels(Ascent+overhang), pixels(w.Ems(line)+overhang), pixels(Descent+overhang)))
	foreign.Lock()
	defer foreign.Unlock()
	if foreign.typesetter != nil {
		foreign.typesetter.Paint(bitmap, line, w, size, ink)
	}
	return bitmap
}

func anyFontHas(letter rune) bool {
	foreign.Lock()
	defer foreign.Unlock()
	return foreign.typesetter != nil && foreign.typesetter.Has(letter)
}
