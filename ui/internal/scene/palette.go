package scene

import (
	"image/color"

	"beaver-gang/ui/internal/art/palette"
)

// The palette, at hand for screens. Package palette says which colours do for text.
var (
	Pond     = palette.Pond
	DeepPond = palette.DeepPond
	Paper    = palette.Paper
	Bark     = palette.Bark
	Timber   = palette.Timber
	Leaf     = palette.Leaf
	Sun      = palette.Sun
	Berry    = palette.Berry
	White    = palette.White
	Sky      = palette.Sky
	Sand     = palette.Sand
	DeepLeaf = palette.DeepLeaf
	Amber    = palette.Amber
	Muted    = palette.Muted

	Shadow = Alpha(palette.Night, 0.3)
	Dusk   = Alpha(palette.Night, 0.72)
)

// Alpha returns the colour with an opacity from 0 to 1.
func Alpha(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(255 * min(max(opacity, 0), 1))
	return c
}
