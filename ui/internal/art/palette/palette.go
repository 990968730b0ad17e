// Package palette holds the colours of screen and paper.
package palette

import "image/color"

// For text, use Bark, DeepPond, DeepLeaf, Amber, Berry or Muted on Paper or
// White, and Paper on DeepPond: each has a contrast of 4.5 to 1.
var (
	Pond     = rgb(0x2A8C8C)
	DeepPond = rgb(0x1B5E66)
	Paper    = rgb(0xFFF8E7)
	Bark     = rgb(0x4A2C17)
	Timber   = rgb(0xB9793F)
	Leaf     = rgb(0x4E9F3D)
	Sun      = rgb(0xFFC93C)
	Berry    = rgb(0xC8452F)

	White    = rgb(0xFFFFFF)
	Sky      = rgb(0x8FD0F0)
	Sand     = rgb(0xEBDDBC)
	DeepLeaf = rgb(0x2F7A24)
	Amber    = rgb(0x946200)
	Muted    = rgb(0x75604C)
	Night    = rgb(0x0B2E33)
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}
