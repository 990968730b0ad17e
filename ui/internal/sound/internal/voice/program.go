package voice

import (
	"context"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"beaver-gang/ui/internal/sound/cue"
)

// patience is how long a program may take over anything but speaking.
const patience = 5 * time.Second

// program is a command that reads its standard input aloud.
type program struct {
	engine cue.Engine
	name   string
	always []string // arguments that come before all others
	list   []string // arguments that print the voices
	// row matches one voice in that list, with the groups "name" and "tag".
	row *regexp.Regexp
	// favourites are taken before other voices of their language.
	favourites []string
	// regionalFavourites are taken before other voices of their region.
	regionalFavourites []string
	// speak gives the arguments and the input. The text never goes among the arguments.
	speak func(s Sentence, v installed) (args []string, input string)
	// record holds the arguments that make it print a WAV file and play nothing, if it can.
	record []string
	// cancel holds the arguments that stop the speech, where ending the program does not.
	cancel []string
	// modules finds the other engines that the program can drive.
	modules func(program) []program

	voices map[string]installed // by tag; nil until they are listed
}

// installed is one of a program's voices. Its tag is in lower case, such as "pt" or "pt-br".
type installed struct{ name, tag string }

// readVoices picks a voice for each language in the program's list, and for each of its regions.
func (p *program) readVoices(list string) {
	p.voices = map[string]installed{}
	for _, row := range p.row.FindAllStringSubmatch(list, -1) {
		name := row[p.row.SubexpIndex("name")]
		full := strings.ToLower(strings.ReplaceAll(row[p.row.SubexpIndex("tag")], "_", "-"))
		base, _, _ := strings.Cut(full, "-")
		for _, tag := range []string{base, full} {
			_, taken := p.voices[tag]
			if !taken || slices.Contains(p.favourites, name) || tag == full && slices.Contains(p.regionalFavourites, name) {
				p.voices[tag] = installed{name, tag}
			}
		}
	}
}

// voiceFor goes from the sentence's region to ever wider ones: Mexico, Latin America, Spanish.
func (p *program) voiceFor(s Sentence) (installed, bool) {
	if p.voices == nil {
		p.readVoices(p.ask(p.list, ""))
	}
	for tag := language.Make(s.Tag()); !tag.IsRoot(); tag = tag.Parent() {
		if v, ok := p.voices[strings.ToLower(tag.String())]; ok {
			return v, true
		}
	}
	v, ok := p.voices[s.Language]
	return v, ok
}

// ask runs the program briefly. What it printed before any failure is all there is to know.
func (p *program) ask(args []string, input string) string {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	out, _ := p.command(ctx, args, input).Output()
	return string(out)
}

func (p *program) command(ctx context.Context, args []string, input string) *exec.Cmd {
	cmd := command(ctx, p.name, slices.Concat(p.always, args)...)
	cmd.Stdin = strings.NewReader(input + "\n")
	return cmd
}

func command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = processAttributes()
	cmd.WaitDelay = time.Second // a daemon that the program started may keep its pipes open
	return cmd
}
