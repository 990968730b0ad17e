package ui

import (
	"slices"

	"beaver-gang/ui/internal/scene"
)

const (
	worthADraw = 8_000 // the area, in units, that must be spared to make up for further draw calls
	overlap    = 4     // a pixel or two even in a small window, so that no soft edge or rounding leaves a seam
)

// withoutHidden cuts out of plain boxes what a later box covers, such as the pond under a panel. Fyne paints
// the whole window for each frame, and where the graphics are weak that is most of the wait after a press.
func withoutHidden(sprites []scene.Sprite) []scene.Sprite {
	pieces := make([]scene.Sprite, 0, 2*len(sprites))
	for _, sprite := range sprites {
		if middle := sprite.Pad(0, sprite.Radius).Inset(overlap); isSolid(sprite) && middle.W*middle.H >= worthADraw {
			pieces = cutOut(pieces, middle)
		}
		pieces = append(pieces, sprite)
	}
	return pieces
}

func isSolid(sprite scene.Sprite) bool {
	return sprite.Kind == scene.BoxSprite && sprite.Stroke == 0 && sprite.Colour.A == 255
}

func cutOut(sprites []scene.Sprite, hole scene.Rect) []scene.Sprite {
	for i := len(sprites) - 1; i >= 0; i-- {
		box := sprites[i]
		left, right := max(box.X, hole.X), min(box.Right(), hole.Right())
		top, bottom := max(box.Y, hole.Y), min(box.Bottom(), hole.Bottom())
		if isSolid(box) && box.Radius == 0 && left < right && (right-left)*(bottom-top) >= worthADraw {
			from, to := max(box.Y, top-overlap), min(box.Bottom(), bottom+overlap)
			sprites = slices.Replace(sprites, i, i+1, partsOf(box,
				scene.At(box.X, box.Y, box.W, top-box.Y), scene.At(box.X, bottom, box.W, box.Bottom()-bottom),
				scene.At(box.X, from, left-box.X, to-from), scene.At(right, from, box.Right()-right, to-from))...)
		}
	}
	return sprites
}

func partsOf(box scene.Sprite, parts ...scene.Rect) (pieces []scene.Sprite) {
	for _, part := range parts {
		if part.W > 0 && part.H > 0 {
			box.Rect = part
			pieces = append(pieces, box)
		}
	}
	return pieces
}
