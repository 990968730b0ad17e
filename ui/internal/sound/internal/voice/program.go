package voice

import (
	"context"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

// patience is how long a program may take over anything but speaking.
const patience = 5 * time.Second

// program is a command that reads its standard input aloud.
type program struct {
	name string
	list []string // arguments that print the voices
	// row matches one voice in that list, with the groups "name" and "language".
	row *regexp.Regexp
	// favourites are taken before other voices of their language.
	favourites []string
	// speak gives the arguments and the input. The text never goes among the arguments.
	speak func(s Sentence, voiceName string) (args []string, input string)
	// cancel holds the arguments that stop the speech, where ending the program does not.
	cancel []string
}

// voices picks a voice's name for each language in the program's list.
func (p *program) voices(list string) map[string]string {
	names := map[string]string{}
	for _, row := range p.row.FindAllStringSubmatch(list, -1) {
		name, language := row[p.row.SubexpIndex("name")], row[p.row.SubexpIndex("language")]
		if names[language] == "" || slices.Contains(p.favourites, name) {
			names[language] = name
		}
	}
	return names
}

// ask runs the program briefly. What it printed before any failure is all there is to know.
func (p *program) ask(args []string) string {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	out, _ := command(ctx, p.name, args...).Output()
	return string(out)
}

// programVoice runs the first of its choices that has voices, once for each sentence.
type programVoice struct {
	choices []program
	program *program
	voices  map[string]string // by language
	stop    func()            // ends the latest sentence
}

func (v *programVoice) Open() error {
	for i := range v.choices {
		p := &v.choices[i]
		if voices := p.voices(p.ask(p.list)); len(voices) > 0 {
			v.program, v.voices = p, voices
			return nil
		}
	}
	return errNoVoice
}

func (v *programVoice) Say(s Sentence) error {
	if v.program == nil { // it may have been installed since
		if err := v.Open(); err != nil {
			return err
		}
	}
	name, ok := v.voices[s.Language]
	if !ok {
		return errNoVoice
	}
	if s.Text == "" {
		return nil
	}
	args, input := v.program.speak(s, name)
	cmd := command(context.Background(), v.program.name, args...)
	cmd.Stdin = strings.NewReader(input + "\n")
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
		if cutShort && v.program.cancel != nil {
			v.program.ask(v.program.cancel)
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

func command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = processAttributes()
	cmd.WaitDelay = time.Second // a daemon that the program started may keep its pipes open
	return cmd
}
