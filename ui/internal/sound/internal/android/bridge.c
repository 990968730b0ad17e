//go:build android || jni

#include <jni.h>
#include <stdarg.h>

#include "bridge.h"

// Constants of android.speech.tts.TextToSpeech.
enum { SUCCESS = 0, QUEUE_FLUSH = 0, LANG_AVAILABLE = 0 };
#define KEY_PARAM_VOLUME "volume"

enum { LOCAL_REFERENCES = 16, FAILED = -1 };

// JNI forbids nearly every call while an exception is pending, so each helper
// does nothing once one is, and finish clears it.
static bool threw(JNIEnv *env) { return (*env)->ExceptionCheck(env); }

static bool begin(JNIEnv *env) {
	if ((*env)->PushLocalFrame(env, LOCAL_REFERENCES) == 0) return true;
	(*env)->ExceptionClear(env);
	return false;
}

static bool finish(JNIEnv *env) {
	bool ok = !threw(env);
	(*env)->ExceptionClear(env);
	(*env)->PopLocalFrame(env, NULL);
	return ok;
}

static jstring string(JNIEnv *env, const uint16_t *units, int length) {
	return threw(env) ? NULL : (*env)->NewString(env, units, length);
}

static jstring ascii(JNIEnv *env, const char *text) {
	return threw(env) ? NULL : (*env)->NewStringUTF(env, text);
}

static jobject construct(JNIEnv *env, const char *name, const char *signature, ...) {
	jclass class = threw(env) ? NULL : (*env)->FindClass(env, name);
	jmethodID constructor = threw(env) ? NULL : (*env)->GetMethodID(env, class, "<init>", signature);
	if (threw(env)) return NULL;
	va_list args;
	va_start(args, signature);
	jobject object = (*env)->NewObjectV(env, class, constructor, args);
	va_end(args);
	return object;
}

static jmethodID method(JNIEnv *env, jobject object, const char *name, const char *signature) {
	return threw(env) ? NULL : (*env)->GetMethodID(env, (*env)->GetObjectClass(env, object), name, signature);
}

static jint call_int(JNIEnv *env, jobject object, const char *name, const char *signature, ...) {
	jmethodID id = method(env, object, name, signature);
	if (id == NULL) return FAILED;
	va_list args;
	va_start(args, signature);
	jint result = (*env)->CallIntMethodV(env, object, id, args);
	va_end(args);
	return threw(env) ? FAILED : result;
}

static void call_void(JNIEnv *env, jobject object, const char *name, const char *signature, ...) {
	jmethodID id = method(env, object, name, signature);
	if (id == NULL) return;
	va_list args;
	va_start(args, signature);
	(*env)->CallVoidMethodV(env, object, id, args);
	va_end(args);
}

uintptr_t tts_create(uintptr_t jni, uintptr_t context) {
	JNIEnv *env = (JNIEnv *)jni;
	if (!begin(env)) return 0;
	jobject local = construct(env, "android/speech/tts/TextToSpeech",
		"(Landroid/content/Context;Landroid/speech/tts/TextToSpeech$OnInitListener;)V",
		(jobject)context, (jobject)NULL);
	jobject engine = threw(env) ? NULL : (*env)->NewGlobalRef(env, local);
	finish(env);
	return (uintptr_t)engine;
}

bool tts_speak(uintptr_t jni, uintptr_t handle, const uint16_t *text, int text_length,
               const uint16_t *language, int language_length, const uint16_t *region, int region_length,
               float volume) {
	JNIEnv *env = (JNIEnv *)jni;
	jobject engine = (jobject)handle;
	if (!begin(env)) return false;
	jobject locale = construct(env, "java/util/Locale", "(Ljava/lang/String;Ljava/lang/String;)V",
		string(env, language, language_length), region_length > 0 ? string(env, region, region_length) : ascii(env, ""));
	bool ok = call_int(env, engine, "setLanguage", "(Ljava/util/Locale;)I", locale) >= LANG_AVAILABLE;
	if (ok && text_length > 0) {
		jobject params = construct(env, "android/os/Bundle", "()V");
		call_void(env, params, "putFloat", "(Ljava/lang/String;F)V", ascii(env, KEY_PARAM_VOLUME), (double)volume);
		ok = call_int(env, engine, "speak", "(Ljava/lang/CharSequence;ILandroid/os/Bundle;Ljava/lang/String;)I",
			string(env, text, text_length), (jint)QUEUE_FLUSH, params, ascii(env, "sentence")) == SUCCESS;
	}
	return finish(env) && ok;
}

bool tts_stop(uintptr_t jni, uintptr_t engine) {
	JNIEnv *env = (JNIEnv *)jni;
	if (!begin(env)) return false;
	jint result = call_int(env, (jobject)engine, "stop", "()I");
	return finish(env) && result == SUCCESS;
}

bool tts_shutdown(uintptr_t jni, uintptr_t engine) {
	JNIEnv *env = (JNIEnv *)jni;
	if (!begin(env)) return false;
	call_void(env, (jobject)engine, "shutdown", "()V");
	(*env)->DeleteGlobalRef(env, (jobject)engine);
	return finish(env);
}
