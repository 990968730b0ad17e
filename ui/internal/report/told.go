package report

import (
	"slices"
	"strconv"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
)

// This file words what screen and paper both show, so that they cannot differ.

// Note is one of the four things that a grown-up reads first.
type Note struct {
	Icon      art.Picture
	Title     string
	Sentences []string
}

// Notes are what a child can do, what is new, the next step, and what to try at home.
func Notes(words *locales.Words, p *tutor.Progress) [4]Note {
	w := wording{words}
	notes := [...]Note{
		{art.Star, w.Say("export.can-do"), w.sentences(p.InWords.CanDo...)},
		{art.Sparkle, w.Say("export.new"), w.news(p)},
		{art.Bulb, w.Say("export.next"), w.nextStep(p)},
		{art.Home, w.Say("export.at-home"), w.sentences(p.InWords.AtHome)},
	}
	if home := &notes[3]; p.Assigned != "" { // or the advice would seem to contradict the next step
		home.Sentences = slices.Insert(home.Sentences, 0, w.pair("work.assigned", w.phrase(p.Assigned.Name()))+".")
	}
	for _, note := range notes {
		for i, sentence := range note.Sentences {
			note.Sentences[i] = unbrokenSums.Replace(sentence)
		}
	}
	return notes
}

var unbrokenSums = strings.NewReplacer(" + ", "\u00A0+\u00A0", " − ", "\u00A0−\u00A0", " = ", "\u00A0=\u00A0")

// news names the furthest of the new skills, and counts the others.
func (w wording) news(p *tutor.Progress) []string {
	const mostNamed = 2
	var names []string
	for _, skill := range slices.Backward(p.InWords.NewSkills) {
		names = append(names, w.phrase(skill.Name()))
	}
	rest := w.sentences(p.InWords.New...)
	if len(names) == 0 {
		return rest
	}
	id, more := locales.ID("new.skills"), len(names)-mostNamed
	if more > 1 {
		id, names = "new.many-skills", names[:mostNamed]
	}
	return slices.Insert(rest, 0, w.Fill(id, locales.Text("skills", strings.Join(names, "; ")), locales.Number("more", more)))
}

func (w wording) nextStep(p *tutor.Progress) []string {
	texts := w.sentences(p.InWords.Next...)
	if p.NextStep == "" {
		return texts
	}
	return slices.Insert(texts, 0, SkillWithExample(w.Words, p.NextStep)+".")
}

// SkillWithExample is "Doubles (6 + 6)".
func SkillWithExample(words *locales.Words, skill tutor.Skill) string {
	return wording{words}.phrase(skill.Name()) + " (" + strings.ReplaceAll(Example(skill), " ", "\u00A0") + ")"
}

// StateOf names how a skill stands, so that a short bar is not read as failure nor a full one as done.
func StateOf(words *locales.Words, skill tutor.SkillProgress) string {
	switch {
	case skill.Passed:
		return words.Say("state.passed")
	case skill.RuledOut:
		return words.Say("state.off")
	case skill.Skipped:
		return words.Say("state.skipped")
	case skill.TooEarly():
		return words.Say("state.too-early")
	case skill.LeansOnHelp():
		return words.Say("export.helped")
	}
	return wording{words}.phrase(skill.State.Name())
}

// Shown is the state whose colour a skill has.
func Shown(skill tutor.SkillProgress) tutor.State {
	if skill.Passed {
		return tutor.Secure
	}
	if skill.Skipped {
		return tutor.NotMet
	}
	return skill.State
}

// SkillsSecure counts them, with those that the child has passed.
func SkillsSecure(p *tutor.Progress) (count int) {
	for _, skill := range p.Syllabus {
		if Shown(skill) == tutor.Secure {
			count++
		}
	}
	return count
}

// Figure is one count or share of the period, with what it rests on.
type Figure struct{ Label, Value, Basis string }

// Figures are those of a child's period.
func Figures(words *locales.Words, p *tutor.Progress) []Figure {
	w := wording{words}
	share := func(label locales.ID, t tutor.Tally) Figure { return Figure{w.Say(label), w.percent(t), w.outOf(t)} }
	count := func(label locales.ID, n int) Figure { return Figure{w.Say(label), strconv.Itoa(n), ""} }
	return []Figure{
		share("export.first-time", p.FirstTime), share("export.helped", p.Helped), share("export.recall", p.Recall),
		{w.Say("export.lessons"), strconv.Itoa(p.LessonsInPeriod), w.Fill("progress.lessons", locales.Number("count", len(p.Lessons)))},
		count("export.games", p.Games), count("export.minutes", p.Minutes),
	}
}

// Dates are the days that a child's Figures cover.
func Dates(words *locales.Words, p *tutor.Progress) string { return wording{words}.days(p.From, p.To) }

// Reason says why a child needs help, and on how many answers.
func Reason(words *locales.Words, concern tutor.Concern, p *tutor.Progress) string {
	var reasons []string
	if concern.Behind {
		reasons = append(reasons, words.Say("class.behind"))
	}
	if concern.Stalled {
		reasons = append(reasons, words.Fill("class.stalled", locales.Number("weeks", p.Standing.Stalled)))
	}
	return strings.Join(append(reasons, words.Fill("class.basis", locales.Number("answers", p.Standing.Answers))), " ")
}

// pair is a thing and its value: "Next step: Doubles".
func (w wording) pair(what locales.ID, value string) string {
	return w.Fill("label.pair", locales.Text("what", w.Say(what)), locales.Text("value", value))
}

// Group is children who can be taught together.
type Group struct {
	Icon            art.Picture
	Title, Activity string
	Children        []int
	IsStep          bool        // the title is their next step
	Skill           tutor.Skill // that they could be given, if any
}

// Behind are those who need help, by their next step.
func Behind(words *locales.Words, class *tutor.ClassProgress) (groups []Group) {
	for _, need := range class.Needs {
		if need.Skill != "" {
			groups = append(groups, Group{art.Warning, SkillWithExample(words, need.Skill), wording{words}.phrase(need.Try.Phrase), need.Children, false, need.Skill})
		}
	}
	return groups
}

// Groups are those with the same next step, then those with the same mistake, then those who have not played.
func Groups(words *locales.Words, class *tutor.ClassProgress) (groups []Group) {
	w := wording{words}
	for _, step := range class.Steps {
		groups = append(groups, Group{art.Bulb, SkillWithExample(words, step.Skill), w.phrase(step.Try.Phrase), step.Children, true, step.Skill})
	}
	for _, need := range class.Needs {
		if need.Skill == "" {
			groups = append(groups, Group{art.Think, w.pair("class.mistake", w.phrase(need.Name)), w.phrase(need.Try.Phrase), need.Children, false, ""})
		}
	}
	if len(class.Idle) > 0 {
		groups = append(groups, Group{art.GuideSleeping, w.Say("export.idle"), "", class.Idle, false, ""})
	}
	return groups
}
