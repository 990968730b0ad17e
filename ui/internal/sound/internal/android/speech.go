// Package android speaks through android.speech.tts.TextToSpeech, by JNI.
// The tag "jni" builds the bridge on other systems, for the test that runs it in a desktop JVM.
package android

import (
	"errors"
	"time"
	"unicode/utf16"
)

// JVM calls back with the JavaVM, a JNIEnv and the app's Context, on a thread attached to the JVM.
type JVM = func(callback func(vm, env, context uintptr) error) error

// An engine refuses everything until its service is bound. Hearing of that takes a listener,
// which JNI cannot define, so a young engine is simply asked again.
const (
	bindingTime = 3 * time.Second
	askEvery    = 100 * time.Millisecond
)

// bindAgainAfter is for an engine that has never spoken, as when its service was being updated.
const bindAgainAfter = time.Minute

// Locale is a language such as "pt", with a region such as "BR" or none.
type Locale struct{ Language, Region string }

var errRefused = errors.New("android's text-to-speech refused")

// Speech is one TextToSpeech, for use by one goroutine.
type Speech struct {
	jvm     JVM
	engine  uintptr // a global reference
	created time.Time
	known   Locale // the last that this engine took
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
func (s *Speech) Speak(text string, locale Locale, volume float32) error {
	err := s.speak(text, locale, volume)
	if err != nil && s.lost() {
		s.Close()
		err = s.speak(text, locale, volume)
	}
	if err == nil {
		s.known = locale
	}
	return err
}

// lost tells a service that was updated or killed from one that only lacks a language. Both refuse alike.
func (s *Speech) lost() bool {
	if s.known == (Locale{}) {
		return time.Since(s.created) > bindAgainAfter
	}
	return s.speak("", s.known, 0) != nil
}

func (s *Speech) speak(text string, locale Locale, volume float32) error {
	if err := s.Open(); err != nil {
		return err
	}
	units := func(text string) []uint16 { return utf16.Encode([]rune(text)) }
	for {
		err := s.run(func(env, _ uintptr) bool {
			return speak(env, s.engine, units(text), units(locale.Language), units(locale.Region), volume)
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
		s.engine, s.known = 0, Locale{}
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
