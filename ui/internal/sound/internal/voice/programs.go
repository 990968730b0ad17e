package voice

import (
	"fmt"
	"regexp"
	"strconv"
)

// wordsAMinute is slower than the engines' own pace, for a child who is still learning the words.
const wordsAMinute = "145"

var espeak = program{
	name: "espeak-ng",
	list: []string{"--voices"},
	row:  regexp.MustCompile(`(?m)^ *\d+ +(?P<language>[a-z]+)\S* +\S+ +(?P<name>\S+)`),
	speak: func(s Sentence, _ string) ([]string, string) {
		return []string{"--stdin", "-b", "1", "-v", s.Language, "-s", wordsAMinute, "-a", strconv.Itoa(s.Volume)}, s.Text
	},
}

var speechDispatcher = program{
	name: "spd-say",
	list: []string{"--list-synthesis-voices"},
	row:  regexp.MustCompile(`(?m)^ *(?P<name>\S.*?) +(?P<language>[a-z]{2,3})(?:-\S+)? +\S+ *$`),
	speak: func(s Sentence, _ string) ([]string, string) {
		volume := strconv.Itoa(2*s.Volume - 100)
		return []string{"--pipe-mode", "--wait", "--language", s.Language, "--rate", "-20", "--volume", volume}, s.Text
	},
	cancel: []string{"--cancel"},
}

var macSay = program{
	name: "say",
	list: []string{"-v", "?"},
	row:  regexp.MustCompile(`(?m)^(?P<name>\S.*?) +(?P<language>[a-z]{2,3})[_-]\w+ +#`),
	// The list is alphabetical, and joke voices come early in it.
	favourites: []string{"Samantha", "Anna", "Mónica", "Thomas", "Zosia", "Joana", "Lesya"},
	speak: func(s Sentence, voiceName string) ([]string, string) {
		// say has no option for the volume, only this command in its input.
		input := fmt.Sprintf("[[volm %.2f]] %s", float64(s.Volume)/100, s.Text)
		return []string{"-v", voiceName, "-r", wordsAMinute, "-f", "-"}, input
	},
}
