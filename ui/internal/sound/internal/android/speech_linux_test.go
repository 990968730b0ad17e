package android

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheBridgeSpeaksInAJVMReconnectsAndFallsSilentOnAnyError(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a program and starts a JVM")
	}
	javac, err := exec.LookPath("javac")
	if err != nil {
		t.Fatal("this test needs a JDK, which make test installs")
	}
	if javac, err = filepath.EvalSymlinks(javac); err != nil {
		t.Fatal(err)
	}
	jdk, dir := filepath.Dir(filepath.Dir(javac)), t.TempDir()
	run := func(name string, args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), name, args...)
		// These reach the C compiler without making Go rebuild its standard library, as CGO_CFLAGS would.
		cmd.Env = append(os.Environ(), "CPATH="+jdk+"/include:"+jdk+"/include/linux",
			"LIBRARY_PATH="+jdk+"/lib/server", "LD_LIBRARY_PATH="+jdk+"/lib/server")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		return string(out)
	}
	host := filepath.Join(dir, "host")
	run("go", "build", "-buildvcs=false", "-tags", "jni", "-o", host, "./testdata/host")
	run(javac, "-d", dir, "testdata/java/TextToSpeech.java", "testdata/java/Bundle.java", "testdata/java/Context.java")

	// The JVM checks every JNI call, and its warnings would show here.
	expect := func(want ...string) {
		t.Helper()
		if got := run(host, dir); got != strings.Join(want, "\n")+"\n" {
			t.Errorf("got:\n%swant:\n%s", got, strings.Join(want, "\n"))
		}
	}
	expect("new in android.content.Context", "speak lt Ačiū 🦫 queue=0 volume=0.5",
		"silent Десять", "silent Zehn", "silent throw", "silent fail",
		"speak en Ten queue=0 volume=0.5", "speak en killed queue=0 volume=0.5",
		"shutdown", "new in android.content.Context", "speak pt_BR Dez queue=0 volume=0.5", "stop", "shutdown")

	if err := os.RemoveAll(filepath.Join(dir, "android", "speech")); err != nil {
		t.Fatal(err)
	}
	expect("silent Ačiū 🦫", "silent ", "silent Десять", "silent Zehn", "silent throw", "silent fail", "silent Ten", "silent killed", "silent Dez")
}

func TestWithoutAJVMSpeechIsRefused(t *testing.T) {
	speech := NewSpeech(nil)
	defer speech.Close()
	if speech.Speak("Ten", Locale{Language: "en"}, 1) == nil {
		t.Error("spoke without a JVM")
	}
}
