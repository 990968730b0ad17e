// Host starts a JVM on the class path in its argument, and speaks through the bridge as the app does.
package main

/*
#cgo LDFLAGS: -ljvm
#include <jni.h>

static JavaVM *vm;
static JNIEnv *env;
static jobject context;

static int start(char *class_path) {
	JavaVMOption options[] = {{class_path}, {"-Xcheck:jni"}, {"-Xrs"}, {"-XX:-UsePerfData"},
		{"-Dfile.encoding=UTF-8"}, {"-Dstdout.encoding=UTF-8"}};
	JavaVMInitArgs args = {JNI_VERSION_1_6, sizeof options / sizeof *options, options};
	if (JNI_CreateJavaVM(&vm, (void **)&env, &args) != JNI_OK) return 0;
	jclass class = (*env)->FindClass(env, "android/content/Context");
	if (class == NULL) return 0;
	context = (*env)->NewGlobalRef(env, (*env)->AllocObject(env, class));
	return (*vm)->DetachCurrentThread(vm) == JNI_OK;
}

static JNIEnv *attach(void) {
	(*vm)->AttachCurrentThread(vm, (void **)&env, NULL);
	return env;
}

static int detach(void) {
	int pending = (*env)->ExceptionCheck(env);
	(*vm)->DetachCurrentThread(vm);
	return pending;
}

static jobject app_context(void) { return context; }
*/
import "C"

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"unsafe"

	"beaver-gang/ui/internal/sound/internal/android"
)

func main() {
	runtime.LockOSThread()
	if C.start(C.CString("-Djava.class.path="+os.Args[1])) == 0 {
		log.Fatal("the JVM did not start")
	}
	// Fyne attaches a thread for each call, so no local reference outlives one.
	speech := android.NewSpeech(func(callback func(vm, env, context uintptr) error) error {
		err := callback(0, uintptr(unsafe.Pointer(C.attach())), uintptr(C.app_context()))
		if C.detach() != 0 {
			log.Fatal("an exception was left pending")
		}
		return err
	})
	for _, s := range [][3]string{{"Ačiū 🦫", "lt"}, {"", "lt"}, {"Десять", "uk"}, {"Zehn", "de"}, {"throw", "en"}, {"fail", "en"}, {"Ten", "en"},
		{"killed", "en"}, {"Dez", "pt", "BR"}} {
		if speech.Speak(s[0], android.Locale{Language: s[1], Region: s[2]}, 0.5) != nil {
			fmt.Println("silent", s[0])
		}
	}
	speech.Hush()
	speech.Close()
	speech.Hush()
}
