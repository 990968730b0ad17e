//go:build android || jni

package android

// #include "bridge.h"
import "C"

import "unsafe"

func create(env, context uintptr) uintptr {
	return uintptr(C.tts_create(C.uintptr_t(env), C.uintptr_t(context)))
}

func speak(env, engine uintptr, text, language, region []uint16, volume float32) bool {
	return bool(C.tts_speak(C.uintptr_t(env), C.uintptr_t(engine),
		units(text), C.int(len(text)), units(language), C.int(len(language)), units(region), C.int(len(region)), C.float(volume)))
}

func stop(env, engine uintptr) bool {
	return bool(C.tts_stop(C.uintptr_t(env), C.uintptr_t(engine)))
}

func shutdown(env, engine uintptr) bool {
	return bool(C.tts_shutdown(C.uintptr_t(env), C.uintptr_t(engine)))
}

func units(text []uint16) *C.uint16_t { return (*C.uint16_t)(unsafe.SliceData(text)) }
