//go:build android || jni

#include <stdbool.h>
#include <stdint.h>

// None of these leaves a Java exception pending. Text is UTF-16, as Java keeps it.
uintptr_t tts_create(uintptr_t env, uintptr_t context);
bool tts_speak(uintptr_t env, uintptr_t engine, const uint16_t *text, int text_length,
               const uint16_t *language, int language_length, const uint16_t *region, int region_length,
               float volume);
bool tts_stop(uintptr_t env, uintptr_t engine);
bool tts_shutdown(uintptr_t env, uintptr_t engine);
