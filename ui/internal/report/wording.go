package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/telling"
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

func (w wording) sentences(told ...tutor.Sentence) []string {
	texts := make([]string, len(told))
	for i, s := range told {
		texts[i] = telling.Sentence(w.Words, s)
	}
	return texts
}

// hard is the next step, if recent answers show that it is hard.
func (w wording) hard(p *tutor.Progress) string {
	if p.HardSkill == "" {
		return w.Say("hard.nothing")
	}
	return strings.Join(w.nextStep(p), " ")
}

func (w wording) checkHeading() string {
	return w.Fill("column.check", locales.Number("of", tutor.CheckLength))
}

// OutOf is a figure with the count that it rests on.
func OutOf(words *locales.Words, t tutor.Tally) string {
	if t.Of == 0 {
		return words.Say("corner.no-answers")
	}
	return words.Fill("corner.out-of", locales.Number("right", t.Right), locales.Number("of", t.Of))
}

// Percent is empty if there are no answers.
func Percent(words *locales.Words, t tutor.Tally) string {
	percent, ok := t.Percent()
	if !ok {
		return ""
	}
	return words.Fill("corner.percent", locales.Number("percent", percent))
}

func (w wording) outOf(t tutor.Tally) string { return OutOf(w.Words, t) }

func (w wording) percent(t tutor.Tally) string { return cmp.Or(Percent(w.Words, t), "–") }

// period gives the days that the children's figures cover.
func (w wording) period(now time.Time, children ...Child) string {
	from := now
	for i := range children {
		if first := children[i].Progress.From; first.Before(from) {
			from = first
		}
	}
	return w.days(from, now)
}

func (w wording) days(from, to time.Time) string {
	if w.Date(from) == w.Date(to) {
		return w.Date(to)
	}
	return w.Fill("export.period", locales.Text("from", w.Date(from)), locales.Text("to", w.Date(to)))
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
	case tutor.InCheck:
		return w.Say("source.check")
	case tutor.InShop:
		return w.Say("river.shop")
	default:
		return w.Say("source.practice")
	}
}

// answerHeader heads the rows of answers. Under "#" is the child's number in the
// export, which tells namesakes apart.
func (w wording) answerHeader() []string {
	return slices.Insert(w.each("column.name", "column.class", "column.id", "column.time", "column.source", "column.skill",
		"column.sum", "column.typed", "column.right", "column.help", "column.seconds"), 3, "#")
}

// oneIf lets a spreadsheet add up and average a yes or no.
func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func seconds(try tutor.Try) float64 {
	return float64(try.Took.Round(time.Second/10).Milliseconds()) / 1000
}
