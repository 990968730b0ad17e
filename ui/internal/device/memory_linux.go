//go:build !android && !mobile

package device

/*
#include <malloc.h>

static void release(void *releaseShaderCompiler) {
	((void (*)(void))releaseShaderCompiler)();
}

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}

static void map_large_blocks(void) {
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, 128 * 1024);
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

// Trim gives the C library's free memory back to the system.
func Trim() { C.trim() }

// ReturnFreedTextures has the C library give large blocks back to the system. By itself it learns
// to keep blocks as large as the largest that was freed, which is a backdrop's texture.
func ReturnFreedTextures() { C.map_large_blocks() }
