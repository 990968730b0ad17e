package corner

import (
	"slices"
	"strings"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

// joined sets short facts on one line. A dot between them would read as times.
func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// titled is "Next step: Doubles", to be shown. Scene.Pair is for labels, and drops the value when nobody reads those.
func titled(s *scene.Scene, title, value string) string {
	return s.Say("label.pair", locales.Text("what", title), locales.Text("value", value))
}

func tell(s *scene.Scene, phrase tutor.Phrase) string { return s.Tell(tutor.Say(phrase)) }

func counted(s *scene.Scene, id locales.ID, count int) string {
	return s.Say(id, locales.Number("count", count))
}

func moment(s *scene.Scene, at time.Time) string {
	return s.Words.Date(at) + ", " + at.Format("15:04")
}

// unbroken keeps words on one line.
func unbroken(words string) string { return strings.ReplaceAll(words, " ", "\u00A0") }

func sentences(s *scene.Scene, all ...tutor.Sentence) string {
	told := make([]string, len(all))
	for i, sentence := range all {
		told[i] = s.Tell(sentence)
	}
	return strings.ReplaceAll(strings.Join(told, " "), " + ", unbroken(" + "))
}

// tail keeps the end of a long path or error, which is where its name or cause is.
func tail(text string) string {
	const longest = 160
	if letters := []rune(text); len(letters) > longest {
		return "…" + string(letters[len(letters)-longest:])
	}
	return text
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
