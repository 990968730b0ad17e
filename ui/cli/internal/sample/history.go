// Package sample simulates children, so that the reports can be tried without real ones.
package sample

import (
	"encoding/binary"
	"math/rand/v2"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

var lessons = tutor.Lessons()

// The check is first taken once the lessons are under way, and then about once a term.
const firstCheck, checkEvery = 3, 80 // days

// History simulates a child who has used the real tutor for some days, the last
// of them today, with about 20 answers a day. Each seed is a different child,
// and the same arguments give the same facts. None is dated after now.
func History(seed uint64, days int, now time.Time) tutor.History {
	random := rand.New(rand.NewPCG(seed, 0xbea7e5))
	c := child{random: random, model: tutor.Assess(tutor.History{}, tutor.Guidance{}), mind: newMind(seed, random)}
	c.earningIDs = rand.New(rand.NewPCG(seed, 0x1095))
	for day := range days {
		const longest = 50 * time.Minute
		c.clock = time.Date(now.Year(), now.Month(), now.Day()-(days-1-day), 9, random.IntN(300), 0, 0, now.Location())
		atSchool := c.clock.Weekday() != time.Saturday && c.clock.Weekday() != time.Sunday
		if latest := now.Add(-longest); c.clock.After(latest) {
			c.clock = latest
		}
		c.mind.grow(day)
		c.sitting = c.id()
		switch {
		case atSchool && random.IntN(15) > 0, day == 0, day == days-1:
			if day >= firstCheck+checkEvery*len(c.history.Checks) {
				c.takeCheck()
			}
			c.sit()
		case !atSchool && random.IntN(4) == 0: // a game at home
			c.play()
		}
	}
	return c.history
}

type child struct {
	random  *rand.Rand
	mind    mind
	model   *tutor.Model
	history tutor.History
	clock   time.Time
	sitting tutor.ID

	earningIDs *rand.Rand // apart, so that the rules for logs have no say in what a seed answers
}

func (c *child) sit() {
	for range c.random.IntN(4) {
		if done := len(c.history.Lessons); done < len(lessons) {
			played := c.pass(50, 100)
			c.history.Lessons = append(c.history.Lessons, tutor.LessonEnd{Stamp: c.stamp(), Lesson: lessons[done].ID, Played: played})
			c.earn(tutor.ForLesson, tutor.LogsForLesson)
		}
	}
	c.practise()
	if c.random.IntN(5) > 0 {
		c.practise()
	}
	c.play()
}

func (c *child) takeCheck() {
	check, start := tutor.NewCheck(c.history), c.clock
	for q, ok := check.Question(); ok; q, ok = check.Question() {
		check.Answer(c.answer(q, tutor.InCheck, 0))
	}
	c.history.Checks = append(c.history.Checks, check.End(c.stamp(), c.id(), c.clock.Sub(start)))
}

func (c *child) practise() {
	start := c.clock
	for asked := 1; asked <= tutor.RunLength; asked++ {
		c.ask(c.model.NextQuestion(c.random), tutor.InPractice)
		switch {
		case asked == tutor.RunLength:
			c.earn(tutor.ForRun, 1)
		case asked%tutor.QuestionsToLog == 0:
			c.earn(tutor.ForSums, 1)
		}
	}
	c.history.Runs = append(c.history.Runs, tutor.Run{Stamp: c.stamp(), Sums: tutor.RunLength, Played: c.clock.Sub(start)})
}

func (c *child) play() {
	result := tutor.Result{Players: 2 + c.random.IntN(3), Rounds: 2 + c.random.IntN(3)}
	start := c.clock
	for round := range result.Rounds {
		c.pass(60, 140)
		c.recall()
		own := tutor.OwnRound{Hand: c.hand(), Savings: []tutor.Saving{{Out: c.random.IntN(10), In: c.card()}}, Others: []int{5 + c.random.IntN(15)}}
		hand := c.addHand(own.Hand)
		if q, ok := c.model.AskAbout(own); ok {
			c.ask(q, tutor.InGame)
		}
		if round == 0 {
			result.Total = hand
		} else {
			result.Total = c.add(result.Total, hand)
		}
		if round < result.Rounds-1 {
			c.earn(tutor.ForRound, tutor.LogsForRound)
		}
	}
	result.Won = c.random.IntN(result.Players) == 0
	result.Stamp, result.Played = c.stamp(), c.clock.Sub(start)
	c.history.Results = append(c.history.Results, result)
	c.earn(tutor.ForGame, tutor.LogsForRound)
}

func (c *child) earn(deed tutor.Deed, logs int) {
	c.history.Add(tutor.Earned(tutor.Stamp{ID: idFrom(c.earningIDs), At: c.clock, Sitting: c.sitting}, deed, logs))
}

// card leans low, as the cards kept to the end of a round do.
func (c *child) card() int { return min(c.random.IntN(10), c.random.IntN(10)) }

func (c *child) hand() [rules.Slots]int { return [...]int{c.card(), c.card(), c.card(), c.card()} }

// addHand adds the cards two at a time, or all at once if the child is ready.
func (c *child) addHand(cards [rules.Slots]int) int {
	if whole := tutor.Adding(cards[:]); c.model.ReadyFor(cards[:]) {
		c.ask(whole, tutor.InGame)
		return whole.Solution()
	}
	return c.add(c.add(c.add(cards[0], cards[1]), cards[2]), cards[3])
}

func (c *child) add(a, b int) int {
	if sum := (tutor.Sum{A: a, B: b}); c.model.InRange(sum) {
		c.ask(sum.Question(), tutor.InGame)
	}
	return a + b
}

func (c *child) recall() {
	number := c.random.IntN(10)
	recall := tutor.Recall{Stamp: c.stamp(), Card: rules.Number(number), Help: tutor.Rung(max(0, 3-len(c.history.Recalls)/40))}
	if c.random.Float64() > c.mind.memory {
		number = (number + 1 + c.random.IntN(9)) % 10
	}
	recall.Said = rules.Number(number)
	c.history.Recalls = append(c.history.Recalls, recall)
}

func (c *child) ask(q tutor.Question, source tutor.Source) { c.answer(q, source, c.model.Help(q)) }

func (c *child) answer(q tutor.Question, source tutor.Source, help tutor.Rung) (typed int) {
	try := tutor.Try{Source: source, Question: q, Typed: c.mind.answer(q, help, c.random), Help: help, Took: c.pass(3, 10+4*int(help))}
	try.Stamp = c.stamp()
	c.model.LearnFrom(try)
	c.history.Record(try)
	return try.Typed
}

// pass lets some seconds go by.
func (c *child) pass(least, most int) time.Duration {
	took := time.Duration(least+c.random.IntN(most-least)) * time.Second
	c.clock = c.clock.Add(took)
	return took
}

func (c *child) stamp() tutor.Stamp { return tutor.Stamp{ID: c.id(), At: c.clock, Sitting: c.sitting} }

func (c *child) id() tutor.ID { return idFrom(c.random) }

func idFrom(random *rand.Rand) (id tutor.ID) {
	binary.BigEndian.PutUint64(id[:8], random.Uint64())
	binary.BigEndian.PutUint64(id[8:], random.Uint64())
	return id
}
