package scenetest

import (
	"fmt"
	"slices"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// pawFaults lists the text, the cards' faces and the counters that lie under the paw's own pixels.
func pawFaults(s *scene.Scene) (faults []string) {
	at := slices.IndexFunc(s.Sprites, func(sprite scene.Sprite) bool {
		return slices.Contains([]art.Picture{art.Paw, art.PawDown, art.PawLeft, art.PawRight}, sprite.Picture)
	})
	if at < 0 || s.Pointed == "" {
		return nil
	}
	points := paintedPoints(s.Sprites[at])
	if onScreen := slices.DeleteFunc(slices.Clone(points), func(p scene.Point) bool { return !s.Bounds().Holds(p) }); 2*len(onScreen) < len(points) {
		faults = append(faults, fmt.Sprintf("the paw at %s is off screen", s.Pointed))
	}
	for _, sprite := range slices.Backward(s.Sprites[:at]) {
		var name string
		area, solid := sprite.Rect, sprite.Kind == scene.BoxSprite && sprite.Stroke == 0
		switch {
		case solid && area == s.Bounds():
			return faults // the rest is veiled
		case sprite.Kind == scene.TextSprite:
			name, area = fmt.Sprintf("%q", sprite.Text), scene.At(area.X, area.Y-0.7*area.H, area.W, 0.7*area.H)
		case sprite.Picture.IsRead():
			name, area = string(sprite.Picture), area.Scale(0.86)
		case solid && sprite.Colour.A == 255 && sprite.Colour != scene.Sun && max(area.W, area.H) < 70:
			name, area = "a counter", area.Scale(0.9)
		}
		if name != "" && slices.ContainsFunc(points, area.Holds) {
			faults = append(faults, fmt.Sprintf("the paw at %s covers %s", s.Pointed, name))
		}
	}
	return faults
}

// paintedPoints samples where a picture is not transparent.
func paintedPoints(sprite scene.Sprite) (points []scene.Point) {
	bitmap := art.Bitmap(sprite.Picture, 24)
	size := bitmap.Rect.Size()
	for i := range size.X * size.Y {
		if x, y := i%size.X, i/size.X; bitmap.RGBAAt(x, y).A > 128 {
			points = append(points, scene.Point{
				X: sprite.X + sprite.W*(float32(x)+0.5)/float32(size.X), Y: sprite.Y + sprite.H*(float32(y)+0.5)/float32(size.Y),
			})
		}
	}
	return points
}
