//go:build !android && !mobile

package device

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

import "github.com/go-gl/glfw/v3.3/glfw"

// ReleaseCompiler gives back the memory of Mesa's shader compiler. Call it in the window's
// GL context after the first frame, by when Fyne has compiled all its shaders.
func ReleaseCompiler() {
	es := glfw.GetCurrentContext().GetAttrib(glfw.ClientAPI) == glfw.OpenGLESAPI
	if es || glfw.ExtensionSupported("GL_ARB_ES2_compatibility") {
		C.release(glfw.GetProcAddress("glReleaseShaderCompiler"))
	}
}
