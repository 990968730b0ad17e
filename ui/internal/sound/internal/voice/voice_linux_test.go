package voice

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"beaver-gang/ui/internal/sound/cue"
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
	v := &programVoice{programs: []program{{name: "not-installed", row: espeak.row}, espeak}}
	for _, language := range strings.Fields("en lt de es fr pl pt uk vi") {
		if err := v.Say(NewSentence("", language, 100)); err != nil {
			t.Errorf("%s: %v", language, err)
		}
	}
	if err := v.Say(NewSentence("Sawubona.", "zu", 100)); !errors.Is(err, errNoVoice) {
		t.Errorf("a language without a voice gave %v", err)
	}
}

func TestAVoiceIsPickedForTheLanguageAndTheNearestRegion(t *testing.T) {
	for _, c := range []struct {
		program program
		list    string
		want    map[string]string
	}{
		{
			macSay,
			"Bad News   en_US    # Hello\nEddy (German (Germany)) de_DE    # Hallo\nEddy (Portuguese (Brazil)) pt_BR  # Olá\n" +
				"Joana  pt_PT  # Olá\nLuciana  pt_BR  # Olá\nSamantha   en_US    # Hello\nZarvox   en_US    # Hello\n",
			map[string]string{"en": "Samantha", "de-AT": "Eddy (German (Germany))", "pt": "Joana", "pt-BR": "Luciana", "lt": ""},
		},
		{
			speechDispatcher,
			"     NAME   LANGUAGE   VARIANT\n English (America)   en-US   none\n   Lithuanian   lt   none\n",
			map[string]string{"en": "English (America)", "lt-LT": "Lithuanian"},
		},
		{
			espeak, espeak.ask(espeak.list, ""),
			map[string]string{"pt-BR": "Portuguese_(Brazil)", "pt-AO": "Portuguese_(Portugal)", "es-MX": "Spanish_(Latin_America)", "es-LT": "Spanish_(Spain)"},
		},
	} {
		c.program.readVoices(c.list)
		for tag, want := range c.want {
			if got, _ := c.program.voiceFor(NewSentence("", tag, 100)); got.name != want {
				t.Errorf("%s reads %s with %q, want %q", c.program.name, tag, got.name, want)
			}
		}
	}
}

func TestEspeakSaysSumsAndNumbersAsPeopleDo(t *testing.T) {
	for _, c := range []struct{ language, text, sounds string }{
		{"ar", "نَتَعَلَّم", "llam"},
		{"fr", "Combien font 7 plus 5 ?", "pl'ys s"},
		{"fr", "2 est plus petit que 9.", "ply p"},
		{"it", "Hai 1 tronco.", "aj Un "},
		{"it", "Hai 21 tronchi.", "vent'uno"},
		{"it", "Scartala.", "sk'a"},
		{"it", "Scambialo.", "sk'amb"},
		{"it", "Gioca e allenati.", "'enat"},
		{"it", "Pescane una.", "p'eskane"},
		{"it", "Sommale tutte.", "s'om"},
		{"it", "Indicali.", "'indik"},
		{"tr", "7 artı 5 kaç eder?", "b'ES"},
		{"uk", "Це 12.", "dvan'Adtsjat"},
		{"uk", "Це 14.", "tirn'Adtsjat"},
		{"vi", "7 cộng 8 bằng 15.", "l'a"},
	} {
		args, input := espeak.speak(NewSentence(c.text, c.language, 100), installed{tag: c.language})
		if got := espeak.ask(append(args, "-q", "-x"), input); !strings.Contains(got, c.sounds) {
			t.Errorf("%q sounds %q", c.text, got)
		}
	}
}

func TestAChosenEngineReadsTheLanguagesThatItHas(t *testing.T) {
	first, dispatcher := espeak, speechDispatcher
	first.name = standIn(t, `[ "$1" = --voices ] && exec printf ' 5  en  --/M  English\n 5  lt  --/M  Lithuanian\n'
		echo "$@" >"$0.said"`)
	dispatcher.name = standIn(t, `touch "$0.started"; case "$*" in
		--list-output-modules) printf 'OUTPUT MODULES\nespeak-ng\npico\ndummy\n' ;;
		*pico\ --list-synthesis-voices) echo '  samantha  en-US  none' ;;
		*--list-synthesis-voices) printf '  English  en  none\n  Lithuanian  lt  none\n' ;;
		*--pipe-mode*) echo "$@" >"$0.said" ;; esac`)
	v := &programVoice{programs: []program{first, dispatcher}}
	defer v.Close()
	if err := v.Say(Sentence{Language: "en"}); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(dispatcher.name + ".started"); err == nil {
		t.Error("speech-dispatcher was started though nobody chose it")
	}
	for _, c := range []struct {
		language string
		by       program
		args     string
		engines  []cue.Engine
	}{
		{"en", dispatcher, "--output-module pico", []cue.Engine{"espeak-ng", "speech-dispatcher", "pico"}},
		{"lt", first, "-v lt", []cue.Engine{"espeak-ng", "speech-dispatcher"}},
	} {
		s := Sentence{Text: "10", Language: c.language, Engine: "pico"}
		v.Hush()
		if err := v.Say(s); err != nil || !strings.Contains(awaitNote(t, c.by.name+".said"), c.args) {
			t.Errorf("%s was not read with %s: %v", c.language, c.args, err)
		}
		if got := v.Engines(s); !slices.Equal(got, c.engines) {
			t.Errorf("%s has the engines %q", c.language, got)
		}
	}
}

func TestTextGoesToStandardInputAndHushEndsTheProgram(t *testing.T) {
	const text = `Ona --help $(date) "; Ąžuolas`
	for _, p := range []program{espeak, speechDispatcher, macSay} {
		p.name = standIn(t, `[ "$1" = --cancel ] && exec touch "$0.cancelled"
			echo "$@" >"$0.args"; cat >"$0.input"; echo $$ >"$0.pid"; exec sleep 60`)
		p.voices = map[string]installed{"lt": {"Ruta", "lt"}}
		v := &programVoice{programs: []program{p}}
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
