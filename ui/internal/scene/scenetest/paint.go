package scenetest

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/draw"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/text"
)

// Shot paints the scene as NAME.png in the folder that $SHOTS names, and does nothing without it.
func Shot(tb testing.TB, name string, s *scene.Scene) {
	tb.Helper()
	folder := os.Getenv("SHOTS")
	if folder == "" {
		return
	}
	file, err := os.Create(filepath.Join(folder, name+".png"))
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, Paint(s)); err != nil {
		tb.Fatal(err)
	}
}

// Paint paints the scene in memory.
func Paint(s *scene.Scene) *image.RGBA {
	return paintPart(s, image.Rect(0, 0, int(s.W*s.Unit+0.5), int(s.H*s.Unit+0.5)))
}

func paintPart(s *scene.Scene, part image.Rectangle) *image.RGBA {
	canvas := image.NewRGBA(part)
	for _, sprite := range s.Sprites {
		sprite.Rect = scene.At(sprite.X*s.Unit, sprite.Y*s.Unit, sprite.W*s.Unit, sprite.H*s.Unit)
		sprite.Radius, sprite.Stroke = sprite.Radius*s.Unit, sprite.Stroke*s.Unit
		switch sprite.Kind {
		case scene.BoxSprite, scene.LineSprite:
			area := pixels(sprite.Rect).Inset(-int(sprite.Stroke) - 1)
			draw.DrawMask(canvas, area, image.NewUniform(sprite.Colour), image.Point{}, shape{sprite, area}, area.Min, draw.Over)
		case scene.PictureSprite:
			if !pixels(sprite.Rect).Overlaps(part) {
				continue
			}
			bitmap := art.Bitmap(sprite.Picture, int(sprite.H))
			fade := &draw.Options{SrcMask: image.NewUniform(color.Alpha{A: uint8(255 * (1 - sprite.Fade))})}
			draw.ApproxBiLinear.Scale(canvas, pixels(sprite.Rect), bitmap, bitmap.Rect, draw.Over, fade)
		case scene.TextSprite:
			paintText(canvas, sprite)
		}
	}
	return canvas
}

func pixels(r scene.Rect) image.Rectangle {
	return image.Rect(int(r.X+0.5), int(r.Y+0.5), int(r.Right()+0.5), int(r.Bottom()+0.5))
}

func paintText(canvas *image.RGBA, sprite scene.Sprite) {
	line := text.WeightOf(sprite.Bold).Paint(sprite.Text, sprite.H, sprite.Colour)
	draw.Draw(canvas, line.Rect.Add(pixels(sprite.Rect).Min), line, line.Rect.Min, draw.Over)
}

// shape is the mask of a box or a line.
type shape struct {
	scene.Sprite
	area image.Rectangle
}

func (shape) ColorModel() color.Model   { return color.AlphaModel }
func (s shape) Bounds() image.Rectangle { return s.area }

func (s shape) At(x, y int) color.Color {
	px, py := float32(x)+0.5-s.X, float32(y)+0.5-s.Y
	length := func(x, y float32) float32 { return float32(math.Hypot(float64(x), float64(y))) }
	var outside float32
	if s.Kind == scene.LineSprite {
		along := min(max((px*s.W+py*s.H)/max(s.W*s.W+s.H*s.H, 1), 0), 1)
		outside = length(px-along*s.W, py-along*s.H) - s.Stroke/2
	} else {
		dx, dy := max(-px, px-s.W)+s.Radius, max(-py, py-s.H)+s.Radius
		outside = length(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - s.Radius
		if s.Stroke > 0 {
			outside = max(outside, -outside-s.Stroke)
		}
	}
	return color.Alpha{A: uint8(255 * min(max(0.5-outside, 0), 1))}
}
