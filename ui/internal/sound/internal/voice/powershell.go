package voice

import (
	"bufio"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"beaver-gang/ui/internal/sound/cue"
)

// script reads lines of "tag,volume,base64 text". Each stops the last sentence, and is answered
// with whether the language has a voice. It has no double quotes, which PowerShell drops from arguments.
//
//go:embed speak.ps1
var script string

// powerShellPatience allows for PowerShell's first start on an old computer.
const powerShellPatience = 30 * time.Second

func powerShell() []string {
	exe := filepath.Join(os.Getenv("SystemRoot"), "System32", "WindowsPowerShell", "v1.0", "powershell.exe")
	return []string{exe, "-NoProfile", "-NonInteractive", "-Command", script}
}

// windowsVoice keeps one PowerShell running, because starting it takes longer than a short sentence.
type windowsVoice struct {
	command  []string
	requests io.Writer
	answers  *bufio.Scanner
	end      context.CancelFunc
}

func (v *windowsVoice) Open() error {
	ctx, end := context.WithCancel(context.Background())
	v.end = end
	cmd := command(ctx, v.command[0], v.command[1:]...)
	requests, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	answers, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // closes the pipes, which is how its end is noticed
	v.requests, v.answers = requests, bufio.NewScanner(answers)
	return v.answer()
}

func (v *windowsVoice) Say(s Sentence) error {
	if v.requests == nil {
		if err := v.Open(); err != nil {
			return err
		}
	}
	return v.request(s)
}

func (*windowsVoice) Engines(Sentence) []cue.Engine { return nil }

func (v *windowsVoice) Hush() {
	if v.requests != nil {
		_ = v.request(Sentence{}) // no language, so no voice
	}
}

func (v *windowsVoice) Close() {
	if v.end != nil {
		v.end()
	}
	v.requests = nil
}

func (v *windowsVoice) request(s Sentence) error {
	text := base64.StdEncoding.EncodeToString([]byte(s.Text)) // whatever the console's code page is
	if _, err := fmt.Fprintf(v.requests, "%s,%d,%s\n", s.Tag(), s.Volume, text); err != nil {
		v.Close()
		return err
	}
	return v.answer()
}

func (v *windowsVoice) answer() error {
	defer time.AfterFunc(powerShellPatience, v.end).Stop()
	if !v.answers.Scan() {
		v.Close()
		return io.ErrUnexpectedEOF
	}
	if v.answers.Text() != "True" {
		return errNoVoice
	}
	return nil
}
