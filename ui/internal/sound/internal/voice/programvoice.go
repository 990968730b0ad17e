package voice

import (
	"context"
	"slices"

	"beaver-gang/ui/internal/sound/cue"
)

// programVoice runs a program for each sentence: the engine that was chosen, or else the first
// that has the language. A program is asked for its voices only once it is needed.
type programVoice struct {
	programs []program
	speaker  Loudspeaker // may be nil
	stop     func()      // ends the latest sentence
}

func (v *programVoice) Open() error {
	for i := range v.programs {
		p := &v.programs[i]
		if p.readVoices(p.ask(p.list, "")); len(p.voices) > 0 {
			return nil
		}
	}
	return errNoVoice
}

// addModules looks for further engines, once. It starts speech-dispatcher, so it waits until one is wanted.
func (v *programVoice) addModules() {
	for i, p := range v.programs {
		if p.modules != nil {
			v.programs[i].modules = nil
			v.programs = append(v.programs, p.modules(p)...)
		}
	}
}

func (v *programVoice) Engines(s Sentence) []cue.Engine {
	v.addModules()
	var engines []cue.Engine
	for i := range v.programs {
		if p := &v.programs[i]; !slices.Contains(engines, p.engine) {
			if _, ok := p.voiceFor(s); ok {
				engines = append(engines, p.engine)
			}
		}
	}
	return engines
}

func (v *programVoice) choose(s Sentence) (*program, installed) {
	if !slices.ContainsFunc(v.programs, func(p program) bool { return len(p.voices) > 0 }) && v.Open() != nil {
		return nil, installed{} // and it looks again next time, since one may be installed by then
	}
	if s.Engine != "" && s.Engine != v.programs[0].engine {
		v.addModules()
	}
	for _, onlyChosen := range []bool{true, false} {
		for i := range v.programs {
			if p := &v.programs[i]; !onlyChosen || p.engine == s.Engine {
				if voice, ok := p.voiceFor(s); ok {
					return p, voice
				}
			}
		}
	}
	return nil, installed{}
}

func (v *programVoice) Say(s Sentence) error {
	p, voice := v.choose(s)
	if p == nil {
		return errNoVoice
	}
	if s.Text == "" {
		return nil
	}
	args, input := p.speak(s, voice)
	// With no sound server only one program can have the device, and the app has it already.
	if p.record != nil && v.speaker != nil && v.speaker.Works() {
		if clip, ok := clipOf([]byte(p.ask(slices.Concat(p.record, args), input))); ok && v.speaker.Play(clip) == nil {
			v.stop = v.speaker.Stop
			return nil
		}
	}
	return v.run(*p, args, input)
}

// run lets the program play the sentence itself.
func (v *programVoice) run(p program, args []string, input string) error {
	cmd := p.command(context.Background(), args, input)
	if err := cmd.Start(); err != nil {
		return err
	}
	done := make(chan struct{})
	go func() {
		_ = cmd.Wait() // being cut short is no failure
		close(done)
	}()
	v.stop = func() {
		cutShort := cmd.Process.Kill() == nil
		<-done
		if cutShort && p.cancel != nil {
			p.ask(p.cancel, "")
		}
	}
	return nil
}

func (v *programVoice) Hush() {
	if v.stop != nil {
		v.stop()
		v.stop = nil
	}
}

func (v *programVoice) Close() { v.Hush() }
