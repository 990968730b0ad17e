// Package android speaks through android.speech.tts.TextToSpeech, by JNI.
// The tag "jni" builds the bridge on other systems, for the test that runs it in a desktop JVM.
package android

import (
	"errors"
	"time"
	"unicode/utf16"
)

// JVM calls back with the JavaVM, a JNIEnv and the app's Context.
type JVM = func(callback func(vm, env, context uintptr) error) error

// An engine refuses everything until its service is bound. Hearing of that takes a listener,
// which JNI cannot define, so a young engine is simply asked again.
const (
	bindingTime = 3 * time.Second
	askEvery    = 100 * time.Millisecond
)

var errRefused = errors.New("android's text-to-speech refused")

// Speech is one TextToSpeech, for use by one goroutine.
type Speech struct {
	jvm     JVM
	engine  uintptr // a global reference
	created time.Time
}

// NewSpeech returns a Speech that has not called Java yet.
func NewSpeech(jvm JVM) *Speech { return &Speech{jvm: jvm} }

// Open creates the engine, unless there is one.
func (s *Speech) Open() error {
	if s.engine != 0 {
		return nil
	}
	return s.run(func(env, context uintptr) bool {
		s.engine, s.created = create(env, context), time.Now()
		return s.engine != 0
	})
}

// Speak starts reading text at a volume from 0 to 1. With no text it only checks the language.
func (s *Speech) Speak(text, language string, volume float32) error {
	if err := s.Open(); err != nil {
		return err
	}
	for {
		err := s.run(func(env, _ uintptr) bool {
			return speak(env, s.engine, utf16.Encode([]rune(text)), utf16.Encode([]rune(language)), volume)
		})
		if err == nil || time.Since(s.created) > bindingTime {
			return err
		}
		time.Sleep(askEvery)
	}
}

// Hush stops the reading.
func (s *Speech) Hush() {
	if s.engine != 0 {
		_ = s.run(func(env, _ uintptr) bool { return stop(env, s.engine) })
	}
}

// Close gives the engine back.
func (s *Speech) Close() {
	if s.engine != 0 {
		_ = s.run(func(env, _ uintptr) bool { return shutdown(env, s.engine) })
		s.engine = 0
	}
}

func (s *Speech) run(call func(env, context uintptr) bool) error {
	if s.jvm == nil {
		return errRefused
	}
	return s.jvm(func(_, env, context uintptr) error {
		if env == 0 || !call(env, context) {
			return errRefused
		}
		return nil
	})
}
