package corner

import (
	"image/color"
	"math"

	qr "github.com/piglig/go-qr"

	"beaver-gang/ui/internal/scene"
)

// quietZone is the white border, in modules, that the standard asks for.
const quietZone = 4

// qrCode paints a text for a camera, and encodes it again only when it changes.
type qrCode struct {
	text    string
	modules *qr.QrCode // nil for a text that is too long for any code
}

func (c *qrCode) draw(s *scene.Scene, r scene.Rect, text string) {
	if c.text != text {
		c.text = text
		c.modules, _ = qr.EncodeText(text, qr.Medium)
	}
	if c.modules == nil {
		return
	}
	// Modules lie on whole pixels, or seams would show between them.
	whole := func(units float32) float32 { return float32(math.Floor(float64(units*s.Unit))) / s.Unit }
	size := c.modules.Size()
	module := whole(min(r.W, r.H) / float32(size+2*quietZone))
	r = r.Sized(module*float32(size), module*float32(size))
	r.X, r.Y = whole(r.X), whole(r.Y)
	s.Box(r.Inset(-quietZone*module), module, scene.White)
	s.FromTheLeft(r, func() {
		for y := range size {
			for x := 0; x < size; x++ {
				first := x
				for x < size && c.modules.Module(x, y) {
					x++
				}
				if x > first {
					s.Box(scene.At(r.X+float32(first)*module, r.Y+float32(y)*module, float32(x-first)*module, module), 0, color.NRGBA{A: 0xFF})
				}
			}
		}
	})
}
