package voice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"beaver-gang/ui/internal/sound/cue"
)

// wordsAMinute is slower than the engines' own pace, for a child who is still learning the words.
const wordsAMinute = "145"

var espeak = program{
	engine: "espeak-ng",
	name:   "espeak-ng",
	list:   []string{"--voices"},
	row:    regexp.MustCompile(`(?m)^ *\d+ +(?P<tag>[a-z]\S*) +\S+ +(?P<name>\S+)`),
	speak: func(s Sentence, v installed) ([]string, string) {
		return []string{"--stdin", "-b", "1", "-v", v.tag, "-s", wordsAMinute, "-a", strconv.Itoa(s.Volume)}, respelt(s)
	},
	record: []string{"--stdout"},
}

// misread is what espeak-ng 1.51 gets wrong, and a spelling that it gets right.
var misread = map[string][]struct {
	written *regexp.Regexp
	spoken  string
}{
	// A vowel before a shadda, which is Unicode's order, is lost.
	"ar": {{regexp.MustCompile(`([\x{64B}-\x{650}])(\x{651})`), "$2$1"}},
	// Without its s, "plus" means "no more". It is a sum's when a number follows, or asks for one.
	"fr": {{regexp.MustCompile(`\b[Pp]lus (\d|combien)`), "plusse $1"}},
	// It says "uno tronco", and stresses these commands on the last syllable but one.
	"it": {
		{regexp.MustCompile(`\b1 tronco\b`), "un tronco"},
		{regexp.MustCompile(`\b([Ss]c)a(rta|mbia)(l[aoe]|ne)\b`), "${1}à$2$3"},
		{regexp.MustCompile(`(?i)\ballenati\b`), "allénati"},
		{regexp.MustCompile(`(?i)\bpescane\b`), "péscane"},
		{regexp.MustCompile(`(?i)\bsommale\b`), "sómmale"},
		{regexp.MustCompile(`(?i)\bindicali\b`), "ìndicali"},
	},
	"uk": {{regexp.MustCompile(`\b12\b`), "дванадцять"}, {regexp.MustCompile(`\b14\b`), "чотирнадцять"}},
	// It says "mười năm", which is ten years.
	"vi": {{regexp.MustCompile(`\b15\b`), "mười lăm"}},
}

func respelt(s Sentence) string {
	text := s.Text
	for _, fault := range misread[s.Language] {
		text = fault.written.ReplaceAllString(text, fault.spoken)
	}
	return text
}

var speechDispatcher = program{
	engine: "speech-dispatcher",
	name:   "spd-say",
	list:   []string{"--list-synthesis-voices"},
	row:    regexp.MustCompile(`(?m)^ *(?P<name>\S.*?) +(?P<tag>[a-z]{2,3}(?:-\S+)?) +\S+ *$`),
	speak: func(s Sentence, v installed) ([]string, string) {
		volume := strconv.Itoa(2*s.Volume - 100)
		return []string{"--pipe-mode", "--wait", "--language", v.tag, "--rate", "-20", "--volume", volume}, s.Text
	},
	cancel:  []string{"--cancel"},
	modules: outputModules,
}

// outputModules gives a program for each engine behind speech-dispatcher, such as Pico or RHVoice.
func outputModules(dispatcher program) []program {
	var modules []program
	for line := range strings.Lines(dispatcher.ask([]string{"--list-output-modules"}, "")) {
		// The heading has two words, and the dummy only says that there is no voice.
		if words := strings.Fields(line); len(words) == 1 && words[0] != "dummy" {
			module := dispatcher
			module.engine, module.always = cue.Engine(words[0]), []string{"--output-module", words[0]}
			module.modules, module.voices = nil, nil
			modules = append(modules, module)
		}
	}
	return modules
}

var macSay = program{
	engine: "say",
	name:   "say",
	list:   []string{"-v", "?"},
	row:    regexp.MustCompile(`(?m)^(?P<name>\S.*?) +(?P<tag>[a-z]{2,3}[_-]\w+) +#`),
	// The list is alphabetical, and joke voices come early in it.
	favourites:         []string{"Samantha", "Anna", "Mónica", "Thomas", "Zosia", "Joana", "Lesya", "Yelda", "Linh"},
	regionalFavourites: []string{"Daniel", "Karen", "Paulina", "Amélie", "Luciana"},
	speak: func(s Sentence, v installed) ([]string, string) {
		// say has no option for the volume, only this command in its input.
		input := fmt.Sprintf("[[volm %.2f]] %s", float64(s.Volume)/100, s.Text)
		return []string{"-v", v.name, "-r", wordsAMinute, "-f", "-"}, input
	},
}
