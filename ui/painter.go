package ui

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/text"
)

// painter turns sprites into canvas objects, which it reuses from frame to frame.
type painter struct {
	objects []fyne.CanvasObject
	last    []scene.Sprite
	unit    float32
	ground  *canvas.Rectangle // under all else; refreshing it asks for a frame

	outlines pool[*canvas.Rectangle]
	lines    pool[*canvas.Line]
	texts    pool[*canvas.Text]
	foreign  pool[*foreignLine]
	images   textures
	visitor  art.Visitor
}

func newPainter() painter {
	text.UseTypesetter(text.NewShaper(fynesFonts()...))
	ground := canvas.NewRectangle(color.Transparent)
	return painter{ground: ground, objects: []fyne.CanvasObject{ground}, images: textures{}}
}

// pool hands out objects in the same order each frame.
type pool[T any] struct {
	all  []T
	used int
}

func (p *pool[T]) next(create func() T) T {
	if p.used == len(p.all) {
		p.all = append(p.all, create())
	}
	p.used++
	return p.all[p.used-1]
}

// paint shows a scene. One that looks like the last is not drawn again.
func (p *painter) paint(s *scene.Scene, pixelScale float32) {
	if s.Unit == p.unit && slices.Equal(s.Sprites, p.last) {
		return
	}
	p.last, p.unit = s.Sprites, s.Unit
	p.outlines.used, p.lines.used, p.texts.used, p.foreign.used = 0, 0, 0, 0
	p.images.nextFrame()
	p.objects = p.objects[:1]
	for _, sprite := range withoutHidden(s.Sprites) {
		at, size := fyne.NewPos(sprite.X*p.unit, sprite.Y*p.unit), fyne.NewSize(sprite.W*p.unit, sprite.H*p.unit)
		var object fyne.CanvasObject
		switch sprite.Kind {
		case scene.BoxSprite:
			if sprite.Stroke > 0 {
				object = p.outline(sprite, at, size)
			} else {
				object = p.fill(sprite, at, size, pixelScale)
			}
		case scene.LineSprite:
			object = p.line(sprite, at, size)
		case scene.PictureSprite:
			object = p.picture(sprite, at, size, pixelScale)
		case scene.TextSprite:
			if sprite.Foreign || text.Towers(sprite.Text) { // Fyne would cut off what towers
				object = p.foreignText(sprite, at, size, pixelScale)
			} else {
				object = p.text(sprite, at, size)
			}
		}
		p.objects = append(p.objects, object)
	}
	if left := p.visitor.Sees(s.Pictures); left != nil {
		p.images.letGo(left)
	}
	p.images.trim()
	p.ground.Refresh()
}

// fill stretches one pixel, since Fyne's shader for images rounds corners in half the time of that for rectangles.
func (p *painter) fill(sprite scene.Sprite, at fyne.Position, size fyne.Size, pixelScale float32) fyne.CanvasObject {
	if size.Width > 0 && size.Height > 0 {
		size = size.Max(fyne.NewSquareSize(1 / pixelScale)) // or a hairline may be rounded away
	}
	box := p.images.ofColour(sprite.Colour)
	box.CornerRadius = sprite.Radius * p.unit
	box.Move(at)
	box.Resize(size)
	return box
}

func (p *painter) outline(sprite scene.Sprite, at fyne.Position, size fyne.Size) fyne.CanvasObject {
	box := p.outlines.next(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	unseen := sprite.Colour // of the same hue, or the soft edge blends towards black
	unseen.A = 0
	box.FillColor, box.StrokeColor = unseen, sprite.Colour
	box.StrokeWidth, box.CornerRadius = sprite.Stroke*p.unit, sprite.Radius*p.unit
	box.Move(at)
	box.Resize(size)
	return box
}

func (p *painter) line(sprite scene.Sprite, at fyne.Position, span fyne.Size) fyne.CanvasObject {
	line := p.lines.next(func() *canvas.Line { return &canvas.Line{} })
	line.StrokeColor, line.StrokeWidth = sprite.Colour, sprite.Stroke*p.unit
	line.Position1, line.Position2 = at, at.Add(span)
	return line
}

func (p *painter) picture(sprite scene.Sprite, at fyne.Position, size fyne.Size, pixelScale float32) fyne.CanvasObject {
	picture := p.images.ofPicture(sprite.Picture, int(size.Height*pixelScale))
	picture.Translucency = float64(sprite.Fade)
	picture.Move(at)
	picture.Resize(size)
	return picture
}

func (p *painter) text(sprite scene.Sprite, baseline fyne.Position, size fyne.Size) fyne.CanvasObject {
	line := p.texts.next(func() *canvas.Text { return &canvas.Text{} })
	// Fyne spaces letters as if the size were rounded up, which would overrun the room.
	line.Text, line.Color, line.TextSize = sprite.Text, sprite.Colour, max(1, float32(int(size.Height)))
	narrowerBy := size.Width * (1 - line.TextSize/size.Height)
	switch sprite.Align {
	case scene.Centred:
		baseline.X += narrowerBy / 2
	case scene.Right:
		baseline.X += narrowerBy
	case scene.Left:
	}
	line.TextStyle.Bold = sprite.Bold
	line.FontSource = (pondTheme{}).Font(line.TextStyle) // or Fyne would scan the system's fonts
	line.Move(baseline.SubtractXY(0, text.Ascent*line.TextSize))
	line.Resize(line.MinSize())
	return line
}

// foreignLine is a line that package text has painted, since Fyne would choose other fonts than
// those that were measured, and lay its runs out from left to right.
type foreignLine struct {
	picture *canvas.Image
	shows   lettering
	bounds  image.Rectangle // in pixels, from the start of the baseline
}

type lettering struct {
	line   string
	weight text.Weight
	size   float32
	ink    color.NRGBA
}

func (p *painter) foreignText(sprite scene.Sprite, baseline fyne.Position, size fyne.Size, pixelScale float32) fyne.CanvasObject {
	f := p.foreign.next(func() *foreignLine { return &foreignLine{picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}} })
	if want := (lettering{sprite.Text, text.WeightOf(sprite.Bold), size.Height * pixelScale, sprite.Colour}); f.shows != want {
		bitmap := want.weight.Paint(want.line, want.size, want.ink)
		f.shows, f.bounds = want, bitmap.Rect
		bitmap.Rect = bitmap.Rect.Sub(bitmap.Rect.Min)
		f.picture.Image = bitmap
		f.picture.Refresh()
	}
	f.picture.Move(baseline.AddXY(float32(f.bounds.Min.X)/pixelScale, float32(f.bounds.Min.Y)/pixelScale))
	f.picture.Resize(fyne.NewSize(float32(f.bounds.Dx())/pixelScale, float32(f.bounds.Dy())/pixelScale))
	return f.picture
}
