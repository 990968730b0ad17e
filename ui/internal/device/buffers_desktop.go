//go:build !mobile && !android && !ios

package device

import "github.com/go-gl/glfw/v3.3/glfw"

// LeanBuffers spares the next window a depth and a stencil buffer. Fyne uses neither,
// and together they take as much memory as the picture, and are cleared for each frame.
func LeanBuffers() {
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
}
