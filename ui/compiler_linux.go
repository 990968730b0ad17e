//go:build !android && !mobile

package ui

/*
#include <malloc.h>

static void release(void *releaseShaderCompiler) {
	((void (*)(void))releaseShaderCompiler)();
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// releaseCompiler gives back the memory of Mesa's shader compiler. Fyne has compiled all its shaders by the first frame.
func releaseCompiler(window fyne.Window) {
	if w, ok := window.(interface{ RunWithContext(func()) }); ok {
		w.RunWithContext(func() {
			es := glfw.GetCurrentContext().GetAttrib(glfw.ClientAPI) == glfw.OpenGLESAPI
			if es || glfw.ExtensionSupported("GL_ARB_ES2_compatibility") {
				C.release(glfw.GetProcAddress("glReleaseShaderCompiler"))
			}
		})
	}
}
