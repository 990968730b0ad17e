package voice

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// standIn writes a shell script to take the place of a system's program. It can leave notes beside itself.
func standIn(t *testing.T, body string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "engine")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func awaitNote(t *testing.T, path string) string {
	t.Helper()
	for range 3000 {
		if note, _ := os.ReadFile(path); strings.HasSuffix(string(note), "\n") {
			return strings.TrimSpace(string(note))
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatalf("%s was never written", filepath.Base(path))
	return ""
}

func TestEspeakHasAVoiceForEachLanguageOfTheGame(t *testing.T) {
	v := &programVoice{choices: []program{{name: "not-installed", row: espeak.row}, espeak}}
	for _, language := range strings.Fields("en lt de es fr pl pt uk") {
		if err := v.Say(NewSentence("", language, 100)); err != nil {
			t.Errorf("%s: %v", language, err)
		}
	}
	if err := v.Say(NewSentence("Sawubona.", "zu", 100)); !errors.Is(err, errNoVoice) {
		t.Errorf("a language without a voice gave %v", err)
	}
}

func TestAVoiceIsPickedForEachLanguageInAList(t *testing.T) {
	for _, c := range []struct {
		program program
		list    string
		want    map[string]string
	}{
		{
			macSay,
			"Bad News   en_US    # Hello\nEddy (German (Germany)) de_DE    # Hallo\nSamantha   en_US    # Hello\nZarvox   en_US    # Hello\n",
			map[string]string{"en": "Samantha", "de": "Eddy (German (Germany))"},
		},
		{
			speechDispatcher,
			"     NAME   LANGUAGE   VARIANT\n English (America)   en-US   none\n   Lithuanian   lt   none\n",
			map[string]string{"en": "English (America)", "lt": "Lithuanian"},
		},
	} {
		if got := c.program.voices(c.list); !maps.Equal(got, c.want) {
			t.Errorf("%s: %q, want %q", c.program.name, got, c.want)
		}
	}
}

func TestTextGoesToStandardInputAndHushEndsTheProgram(t *testing.T) {
	const text = `Ona --help $(date) "; Ąžuolas`
	for _, p := range []program{espeak, speechDispatcher, macSay} {
		p.name = standIn(t, `[ "$1" = --cancel ] && exec touch "$0.cancelled"
			echo "$@" >"$0.args"; cat >"$0.input"; echo $$ >"$0.pid"; exec sleep 60`)
		v := &programVoice{program: &p, voices: map[string]string{"lt": "Ruta"}}
		if err := v.Say(NewSentence(text, "lt", 50)); err != nil {
			t.Fatal(err)
		}
		pid, _ := strconv.Atoi(awaitNote(t, p.name+".pid"))
		if args, input := awaitNote(t, p.name+".args"), awaitNote(t, p.name+".input"); strings.Contains(args, "Ona") || !strings.HasSuffix(input, text) {
			t.Errorf("arguments %q, input %q", args, input)
		}
		v.Hush()
		if syscall.Kill(pid, 0) == nil {
			t.Error("the program speaks on")
		}
		if _, err := os.Stat(p.name + ".cancelled"); (err == nil) != (p.cancel != nil) {
			t.Errorf("cancel arguments %q, but the note of them gives %v", p.cancel, err)
		}
	}
}

func TestOnePowerShellServesEverySentenceAndIsReplacedIfItEnds(t *testing.T) {
	shell := standIn(t, `echo start >>"$0.log"; echo True
		while read -r line; do
			echo "$line" >>"$0.log"
			case $line in lt,*) printf 'True\r\n' ;; pl,*) exit ;; *) printf 'False\r\n' ;; esac
		done`)
	v := &windowsVoice{command: []string{shell}}
	defer v.Close()
	for _, c := range []struct {
		language string
		spoken   bool
	}{{"lt", true}, {"uk", false}, {"pl", false}, {"lt", true}} {
		v.Hush()
		if err := v.Say(NewSentence("Ačiū", c.language, 70)); (err == nil) != c.spoken {
			t.Errorf("%s gave %v", c.language, err)
		}
	}
	want := "start lt,70,QcSNacWr ,0, uk,70,QcSNacWr ,0, pl,70,QcSNacWr start lt,70,QcSNacWr"
	if got := strings.ReplaceAll(awaitNote(t, shell+".log"), "\n", " "); got != want {
		t.Errorf("PowerShell read %q, want %q", got, want)
	}
	if strings.Contains(script, `"`) {
		t.Error("the script has a double quote, which would not survive as an argument")
	}
}
