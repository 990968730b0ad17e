//go:build js

package main

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"syscall/js"

	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/text"
)

// mostPixels is the largest canvas that an iPad paints.
const mostPixels = 4096 * 4096

// painter paints sprites on the canvas.
type painter struct {
	canvas   js.Value
	pen      *pen
	pictures *pictures
	size     scene.Point // in CSS pixels
	density  float32     // the canvas's pixels to one of those

	last []scene.Sprite // nil if the canvas is not known to show them all
	unit float32
}

func newPainter(canvas js.Value, pictures *pictures) *painter {
	p := &painter{canvas: canvas, pictures: pictures, pen: newPen(canvas.Call("getContext", "2d", dom.Object{"alpha": false}))}
	dom.On(canvas, "contextrestored", func(js.Value) {
		p.forget()
		pictures.arrived()
	})
	return p
}

func (p *painter) resize(size scene.Point, density float32) {
	density = min(density, float32(math.Sqrt(mostPixels/float64(size.X*size.Y))))
	if size != p.size || density != p.density {
		p.size, p.density = size, density
		p.forget()
	}
}

func (p *painter) forget() { p.last = nil }

func (p *painter) shows(s *scene.Scene) bool {
	return p.last != nil && s.Unit == p.unit && slices.Equal(s.Sprites, p.last)
}

// paint shows a scene, and reports whether it had all of its pictures. One that looks like the last is not painted again.
func (p *painter) paint(s *scene.Scene) (whole bool) {
	if p.shows(s) {
		return true
	}
	if p.last == nil {
		p.fitCanvas()
	}
	p.pen.begin(s.Unit * p.density)
	whole = true
	for _, sprite := range s.Sprites {
		switch sprite.Kind {
		case scene.BoxSprite:
			p.pen.box(sprite)
		case scene.LineSprite:
			p.pen.line(sprite)
		case scene.TextSprite:
			p.pen.text(sprite)
		case scene.PictureSprite:
			switch picture := p.pictures.get(sprite.Picture); picture.state {
			case loaded:
				p.pen.picture(picture.element, sprite)
			case loading:
				whole = false
			case failed:
			}
		}
	}
	p.pictures.follow(s)
	if p.last, p.unit = s.Sprites, s.Unit; !whole {
		p.forget()
	}
	return whole
}

// fitCanvas clears the canvas if it resizes it, so it is done only just before painting.
func (p *painter) fitCanvas() {
	for side, length := range map[string]float32{"width": p.size.X, "height": p.size.Y} {
		if pixels := int(length*p.density + 0.5); p.canvas.Get(side).Int() != pixels {
			p.canvas.Set(side, pixels)
		}
		p.canvas.Get("style").Set(side, fmt.Sprintf("%gpx", length))
	}
}

// pen is a 2D context. Each string that crosses to the browser is decoded there, so the pen binds
// its methods once, and sets only what changes.
type pen struct {
	context                                                  js.Value
	beginPath, moveTo, lineTo, arcTo, fill, stroke, fillRect js.Value
	drawImage, fillText                                      js.Value
	fillColour, strokeColour                                 color.NRGBA
	font                                                     font
	rightToLeft                                              bool
}

func newPen(context js.Value) *pen {
	method := func(name string) js.Value { return context.Get(name).Call("bind", context) }
	return &pen{
		context: context, beginPath: method("beginPath"), moveTo: method("moveTo"), lineTo: method("lineTo"), arcTo: method("arcTo"),
		fill: method("fill"), stroke: method("stroke"), fillRect: method("fillRect"), drawImage: method("drawImage"), fillText: method("fillText"),
	}
}

// begin starts a frame, at so many pixels to a unit.
func (p *pen) begin(scale float32) {
	p.context.Call("setTransform", scale, 0, 0, scale, 0, 0)
	p.fillColour, p.strokeColour, p.font, p.rightToLeft = color.NRGBA{}, color.NRGBA{}, font{}, false
	p.context.Set("fillStyle", css(p.fillColour))
	p.context.Set("strokeStyle", css(p.strokeColour))
	p.context.Set("direction", "ltr")
	p.context.Set("textAlign", "left")
	p.context.Set("imageSmoothingQuality", "medium") // mipmaps, without which a small picture is jagged
}

func css(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }

func (p *pen) fillWith(colour color.NRGBA) {
	if colour != p.fillColour {
		p.fillColour = colour
		p.context.Set("fillStyle", css(colour))
	}
}

func (p *pen) strokePath(sprite scene.Sprite) {
	if sprite.Colour != p.strokeColour {
		p.strokeColour = sprite.Colour
		p.context.Set("strokeStyle", css(sprite.Colour))
	}
	p.context.Set("lineWidth", sprite.Stroke)
	p.stroke.Invoke()
}

func (p *pen) box(sprite scene.Sprite) {
	switch {
	case sprite.W <= 0 || sprite.H <= 0:
	case sprite.Stroke > 0:
		p.round(sprite.Inset(sprite.Stroke/2), sprite.Radius-sprite.Stroke/2)
		p.context.Call("closePath")
		p.strokePath(sprite)
	case sprite.Radius > 0:
		p.round(sprite.Rect, sprite.Radius)
		p.fillWith(sprite.Colour)
		p.fill.Invoke()
	default:
		p.fillWith(sprite.Colour)
		p.fillRect.Invoke(sprite.X, sprite.Y, sprite.W, sprite.H)
	}
}

// round is roundRect, which iPadOS 15 lacks.
func (p *pen) round(r scene.Rect, radius float32) {
	left, top, right, bottom := r.X, r.Y, r.X+r.W, r.Y+r.H
	radius = max(radius, 0)
	p.beginPath.Invoke()
	p.moveTo.Invoke(left+radius, top)
	p.arcTo.Invoke(right, top, right, bottom, radius)
	p.arcTo.Invoke(right, bottom, left, bottom, radius)
	p.arcTo.Invoke(left, bottom, left, top, radius)
	p.arcTo.Invoke(left, top, right, top, radius)
}

func (p *pen) line(sprite scene.Sprite) {
	p.beginPath.Invoke()
	p.moveTo.Invoke(sprite.X, sprite.Y)
	p.lineTo.Invoke(sprite.X+sprite.W, sprite.Y+sprite.H)
	p.strokePath(sprite)
}

func (p *pen) picture(image js.Value, sprite scene.Sprite) {
	if sprite.Fade > 0 {
		p.context.Set("globalAlpha", max(1-sprite.Fade, 0))
		defer p.context.Set("globalAlpha", 1)
	}
	p.drawImage.Invoke(image, sprite.X, sprite.Y, sprite.W, sprite.H)
}

func (p *pen) text(sprite scene.Sprite) {
	if want := (font{text.WeightOf(sprite.Bold), sprite.H}); want != p.font {
		p.font = want
		p.context.Set("font", want.css())
	}
	if want := sprite.Foreign && rightToLeft(sprite.Text); want != p.rightToLeft {
		p.rightToLeft = want
		p.context.Set("direction", direction(want))
	}
	p.fillWith(sprite.Colour)
	p.fillText.Invoke(sprite.Text, sprite.X, sprite.Y, sprite.W+1) // never wider than it was measured
}
