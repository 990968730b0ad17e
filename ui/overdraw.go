package ui

import (
	"math"
	"slices"

	"beaver-gang/ui/internal/scene"
)

// Fyne paints the whole window for each frame, and every pixel of a rounded box goes through a long
// shader. Where the graphics are weak that is most of the wait after a press, so this file finds less to paint.

// worthADraw is how many pixels must be spared to make up for further draw calls.
const worthADraw = 2_500

// withLessOverdraw gives sprites that look the same, on a screen with so many pixels to a unit.
func withLessOverdraw(sprites []scene.Sprite, scale float32) []scene.Sprite {
	pieces, least := make([]scene.Sprite, 0, 3*len(sprites)), worthADraw/(scale*scale)
	for _, sprite := range sprites {
		if !isSolid(sprite) {
			pieces = append(pieces, sprite)
			continue
		}
		box := onWholePixels(sprite, scale)
		if box.W*box.H-cornersArea(box) < 2*least {
			pieces = append(pieces, box)
			continue
		}
		pieces = append(withoutHidden(pieces, box.Pad(0, box.Radius), least), sliced(box)...)
	}
	return pieces
}

func isSolid(sprite scene.Sprite) bool {
	return sprite.Kind == scene.BoxSprite && sprite.Stroke == 0 && sprite.Colour.A == 255
}

// onWholePixels lets pieces meet without a seam.
func onWholePixels(box scene.Sprite, scale float32) scene.Sprite {
	round := func(units float32) float32 { return float32(math.Round(float64(units*scale))) / scale }
	box.Rect = scene.At(round(box.X), round(box.Y), round(box.W), round(box.H))
	box.Radius = min(round(box.Radius), box.W/2, box.H/2)
	return box
}

// corners are the discs that round a box. A pill has two.
func corners(box scene.Sprite) (discs []scene.Rect) {
	side := 2 * box.Radius
	if side == 0 {
		return nil
	}
	for _, x := range slices.Compact([]float32{box.X, box.X + (box.W - side)}) {
		for _, y := range slices.Compact([]float32{box.Y, box.Y + (box.H - side)}) {
			discs = append(discs, scene.At(x, y, side, side))
		}
	}
	return discs
}

func cornersArea(box scene.Sprite) float32 {
	return float32(len(corners(box))) * 4 * box.Radius * box.Radius
}

// sliced is an opaque rounded box as its corners, and plain boxes between them.
func sliced(box scene.Sprite) (pieces []scene.Sprite) {
	for _, disc := range corners(box) {
		piece := box
		piece.Rect = disc
		pieces = append(pieces, piece)
	}
	inner := box.Pad(box.Radius, 0)
	top, _ := inner.CutTop(box.Radius, 0)
	bottom, _ := inner.CutBottom(box.Radius, 0)
	return appendPlain(pieces, box, top, box.Pad(0, box.Radius), bottom)
}

// withoutHidden cuts what will be covered out of the plain boxes, such as the pond under a panel.
func withoutHidden(sprites []scene.Sprite, cover scene.Rect, least float32) []scene.Sprite {
	for i := len(sprites) - 1; i >= 0; i-- {
		box := sprites[i]
		left, right := max(box.X, cover.X), min(box.Right(), cover.Right())
		top, bottom := max(box.Y, cover.Y), min(box.Bottom(), cover.Bottom())
		if isSolid(box) && box.Radius == 0 && left < right && (right-left)*(bottom-top) >= least {
			sprites = slices.Replace(sprites, i, i+1, appendPlain(nil, box,
				scene.At(box.X, box.Y, box.W, top-box.Y), scene.At(box.X, bottom, box.W, box.Bottom()-bottom),
				scene.At(box.X, top, left-box.X, bottom-top), scene.At(right, top, box.Right()-right, bottom-top))...)
		}
	}
	return sprites
}

// appendPlain adds square boxes in the colour of another, but for empty ones.
func appendPlain(pieces []scene.Sprite, like scene.Sprite, parts ...scene.Rect) []scene.Sprite {
	const sliver = 0.01 // what rounding leaves of nothing
	for _, part := range parts {
		if part.W > sliver && part.H > sliver {
			like.Rect, like.Radius = part, 0
			pieces = append(pieces, like)
		}
	}
	return pieces
}
