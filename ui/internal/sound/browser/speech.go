//go:build js

package browser

import (
	"syscall/js"

	"beaver-gang/ui/internal/dom"
)

// childsPace is a little slower than a voice's own.
const childsPace = 0.9

type speech struct {
	engine   js.Value
	voices   []voice
	handles  []js.Value // the browser's own, in the same order
	language string     // last asked for
	unlocked bool
}

func (s *speech) open() {
	if s.engine = dom.Window.Get("speechSynthesis"); s.engine.Truthy() {
		s.engine.Set("onvoiceschanged", dom.Func(func(js.Value) { s.list() })) // the list arrives late
		s.list()
	}
}

func (s *speech) list() {
	all := s.engine.Call("getVoices")
	s.voices, s.handles = nil, nil
	for i := range all.Length() {
		v := all.Index(i)
		s.handles = append(s.handles, v)
		s.voices = append(s.voices, voice{
			id: v.Get("voiceURI").String(), tag: v.Get("lang").String(),
			local: v.Get("localService").Truthy(), usual: v.Get("default").Truthy(),
		})
	}
}

func (s *speech) voice() (handle js.Value, ok bool) {
	if len(s.voices) == 0 && s.engine.Truthy() {
		s.list() // Safari 15 does not say when they have come
	}
	i, ok := choose(s.voices, s.language, dom.Navigator.Get("language").String())
	if !ok {
		return handle, false
	}
	return s.handles[i], true
}

func (s *speech) hasVoice() bool {
	_, ok := s.voice()
	return ok
}

// unlock says nothing, within a gesture. Only after that will an iPad speak outside one.
func (s *speech) unlock() {
	if !s.unlocked {
		s.unlocked = s.speak("", 0)
	}
}

func (s *speech) say(text, languageTag string, gain float64) {
	s.hush()
	if s.language = languageTag; text != "" && gain > 0 && !dom.Hidden() {
		s.speak(text, gain)
	}
}

func (s *speech) speak(text string, gain float64) bool {
	voice, ok := s.voice()
	if ok {
		utterance := dom.Window.Get("SpeechSynthesisUtterance").New(text)
		utterance.Set("voice", voice)
		utterance.Set("lang", voice.Get("lang")) // which is all that Android goes by
		utterance.Set("rate", childsPace)
		utterance.Set("volume", gain)
		s.engine.Call("speak", utterance)
	}
	return ok
}

func (s *speech) hush() {
	if s.engine.Truthy() && (s.engine.Get("speaking").Truthy() || s.engine.Get("pending").Truthy()) {
		s.engine.Call("cancel")
	}
}
