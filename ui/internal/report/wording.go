package report

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
)

// wording puts progress into a language, the same way for each format.
type wording struct{ *locales.Words }

func (w wording) phrase(p tutor.Phrase) string { return w.Say(locales.ID(p)) }

func (w wording) each(ids ...locales.ID) []string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = w.Say(id)
	}
	return texts
}

func (w wording) sentences(sayings ...tutor.Saying) []string {
	texts := make([]string, len(sayings))
	for i, s := range sayings {
		texts[i] = w.Say(locales.ID(s.Phrase), locales.Values{A: s.A, B: s.B, C: s.C, Count: s.Count})
	}
	return texts
}

func (w wording) hard(p *tutor.Progress) []string {
	texts := w.sentences(p.Hard...)
	if p.HardSkill != "" {
		texts[0] = w.phrase(p.HardSkill.Name()) + ". " + texts[0]
	}
	return texts
}

func (w wording) outOf(t tutor.Tally) string {
	if t.Of == 0 {
		return w.Say("corner.no-answers")
	}
	return w.Say("corner.out-of", locales.Values{A: t.Right, B: t.Of})
}

func (w wording) percent(t tutor.Tally) string {
	percent, ok := t.Percent()
	if !ok {
		return "–"
	}
	return w.Say("corner.percent", locales.Values{A: percent})
}

// period gives the days that the children's figures cover.
func (w wording) period(now time.Time, children ...Child) string {
	from := now
	for i := range children {
		if first := children[i].Progress.From; first.Before(from) {
			from = first
		}
	}
	if w.Date(from) == w.Date(now) {
		return w.Date(now)
	}
	return w.Say("export.period", locales.Values{Name: w.Date(from), Text: w.Date(now)})
}

func (w wording) orElse(text string, id locales.ID) string {
	if text == "" {
		return w.Say(id)
	}
	return text
}

func (w wording) source(s tutor.Source) string {
	switch s {
	case tutor.InGame:
		return w.Say("source.game")
	case tutor.InLesson:
		return w.Say("source.lesson")
	}
	return w.Say("source.practice")
}

// answerHeader heads the rows of answers. Under "#" is the child's number in the
// export, which tells namesakes apart.
func (w wording) answerHeader() []string {
	return slices.Insert(w.each("column.name", "column.class", "column.id", "column.time", "column.source", "column.skill",
		"column.sum", "column.typed", "column.right", "column.help", "column.seconds"), 3, "#")
}

func sumOf(addends ...int) string {
	numbers := make([]string, len(addends))
	for i, addend := range addends {
		numbers[i] = strconv.Itoa(addend)
	}
	return strings.Join(numbers, " + ")
}

// rightAsNumber lets a spreadsheet add up and average the right answers.
func rightAsNumber(a tutor.Answer) int {
	if a.Right() {
		return 1
	}
	return 0
}

func seconds(a tutor.Answer) float64 {
	return float64(a.Took.Round(time.Second/10).Milliseconds()) / 1000
}
