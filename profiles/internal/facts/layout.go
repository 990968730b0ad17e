package facts

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// The fields below are the stored format. Every layout starts with the stamp. A new field goes at the end,
// and is read only if bytes are left. A field's range never grows, since older versions would refuse the fact.

const (
	mostAddends   = 8
	largestAddend = 9_999
	largestNumber = 999_999
	largestCount  = 999_999_999
	mostPlayers   = 6
	longestName   = 100
	largestCode   = 255 // of a source or a setting, so that a later version can add some
)

func (c *coder) answer(a *tutor.Answer) {
	c.stamp(&a.Stamp)
	number(c, "the source", &a.Source, int64(tutor.InGame), int64(tutor.InPractice))
	count := len(a.Addends)
	number(c, "the number of addends", &count, 2, mostAddends)
	if c.reading {
		a.Addends = c.addends(count)
	}
	for i, addend := range a.Addends {
		number(c, "an addend", &addend, 0, largestAddend)
		if c.reading { // on writing, the slice is the caller's
			a.Addends[i] = addend
		}
	}
	number(c, "the number typed", &a.Typed, 0, largestNumber)
	number(c, "the help", &a.Help, 0, int64(tutor.TopRung))
	c.duration("the time taken", &a.Took)
}

func (c *coder) recall(r *tutor.Recall) {
	c.stamp(&r.Stamp)
	number(c, "the card", &r.Card, 0, int64(rules.DrawTwice))
	number(c, "the card said", &r.Said, 0, int64(rules.DrawTwice))
	number(c, "the help", &r.Help, 0, int64(tutor.TopRung))
}

func (c *coder) result(r *tutor.Result) {
	c.stamp(&r.Stamp)
	number(c, "the number of players", &r.Players, 0, mostPlayers)
	number(c, "the number of rounds", &r.Rounds, 0, largestNumber)
	number(c, "the total", &r.Total, 0, largestNumber)
	c.flag("the win", &r.Won)
	c.duration("the time played", &r.Played)
	if c.more(r.Against != "") {
		name(c, "the opponent", &r.Against)
	}
}

func (c *coder) lesson(l *tutor.LessonEnd) {
	c.stamp(&l.Stamp)
	name(c, "the lesson", &l.Lesson)
	c.flag("the skip", &l.Skipped)
	c.duration("the time played", &l.Played)
}

func (c *coder) run(r *tutor.Run) {
	c.stamp(&r.Stamp)
	number(c, "the number of sums", &r.Sums, 0, largestNumber)
	c.duration("the time played", &r.Played)
}

// try leaves the zero Question for a form, or numbers, that only a later version can ask.
func (c *coder) try(t *tutor.Try) {
	c.stamp(&t.Stamp)
	form, setting, numbers := t.Question.Form(), t.Question.Setting(), t.Question.Numbers()
	number(c, "the source", &t.Source, int64(tutor.InGame), largestCode)
	name(c, "the form", &form)
	number(c, "the setting", &setting, 0, largestCode)
	count := len(numbers)
	number(c, "the count of numbers", &count, 1, mostAddends)
	if c.reading {
		numbers = c.addends(count)
	}
	for i, n := range numbers {
		number(c, "a number", &n, tutor.Gap, largestAddend)
		if c.reading {
			numbers[i] = n
		}
	}
	number(c, "the number typed", &t.Typed, tutor.Gap, largestNumber)
	number(c, "the help", &t.Help, 0, int64(tutor.TopRung))
	c.duration("the time taken", &t.Took)
	question, _ := tutor.NewQuestion(form, numbers...)
	t.Question = question.In(setting)
}

func (c *coder) check(e *tutor.CheckEnd) {
	c.stamp(&e.Stamp)
	c.raw("the request", e.Request[:])
	number(c, "the version", &e.Version, 0, largestNumber)
	number(c, "the number asked", &e.Asked, 0, largestNumber)
	number(c, "the score", &e.Score, 0, largestNumber)
	c.duration("the time played", &e.Played)
}

func (c *coder) earning(e *tutor.Earning) {
	c.stamp(&e.Stamp)
	number(c, "the deed", &e.For, 0, largestCode)
	number(c, "the number of logs", &e.Logs, 0, largestAddend)
}

func (c *coder) choice(ch *tutor.Choice) {
	c.stamp(&ch.Stamp)
	number(c, "the act", &ch.Act, 0, largestCode)
	name(c, "the prize", &ch.Prize)
	number(c, "the spot", &ch.Spot, 0, largestAddend)
	number(c, "the price", &ch.Paid, 0, largestAddend)
	number(c, "the turn", &ch.Turn, 0, largestCount)
	number(c, "the logs earned", &ch.Earned, 0, largestCount)
}

func (c *coder) puzzle(p *tutor.PuzzleEnd) {
	c.stamp(&p.Stamp)
	name(c, "the puzzle", &p.Kind)
	number(c, "the grade", &p.Grade, 0, largestCode)
	c.flag("the first try", &p.Right)
	c.flag("the help", &p.Helped)
	c.duration("the time played", &p.Played)
}
