// Package sample simulates children, so that the reports can be tried without real ones.
package sample

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"time"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

var lessons = tutor.Lessons()

// History simulates a child who has used the real tutor for some days, the last
// of them today, with about 20 answers a day. Each seed is a different child,
// and the same arguments give the same facts. None is dated after now.
func History(seed uint64, days int, now time.Time) tutor.History {
	random := rand.New(rand.NewPCG(seed, 0xbea7e5))
	c := child{
		random: random,
		model:  tutor.Assess(tutor.History{}, tutor.Guidance{}),
		grasp:  4 + 12*random.Float64(),
		growth: 0.002 + 0.012*random.Float64()*random.Float64(),
		memory: 0.45 + 0.25*random.Float64(),
		habit:  random.IntN(10),
	}
	for ago := days - 1; ago >= 0; ago-- {
		if ago > 0 && ago < days-1 && random.IntN(12) == 0 {
			continue // away
		}
		const longest = 50 * time.Minute
		c.clock = time.Date(now.Year(), now.Month(), now.Day()-ago, 9, random.IntN(300), 0, 0, now.Location())
		if latest := now.Add(-longest); c.clock.After(latest) {
			c.clock = latest
		}
		c.sit()
	}
	return c.history
}

type child struct {
	random  *rand.Rand
	model   *tutor.Model
	history tutor.History
	clock   time.Time
	sitting tutor.ID

	grasp  float64 // the size of sum that is right half the time
	growth float64 // of grasp, each day
	memory float64 // the chance of recalling a card
	habit  int     // 0, 1 and 2 are misconceptions
}

func (c *child) sit() {
	c.sitting = c.id()
	for range c.random.IntN(4) {
		if done := len(c.history.Lessons); done < len(lessons) {
			played := c.pass(50, 100)
			c.history.Lessons = append(c.history.Lessons, tutor.LessonEnd{Stamp: c.stamp(), Lesson: lessons[done].ID, Played: played})
		}
	}
	c.practise()
	if c.random.IntN(4) == 0 {
		c.practise()
	} else {
		c.play()
	}
	c.grasp *= 1 + c.growth
	c.memory += (0.92 - c.memory) * 0.006
}

func (c *child) practise() {
	const sums = 10
	start := c.clock
	for range sums {
		sum := c.model.Next(c.random)
		c.answer(sum, []int{sum.A, sum.B}, tutor.InPractice)
	}
	c.history.Runs = append(c.history.Runs, tutor.Run{Stamp: c.stamp(), Sums: sums, Played: c.clock.Sub(start)})
}

func (c *child) play() {
	result := tutor.Result{Players: 2 + c.random.IntN(3), Rounds: 3 + c.random.IntN(3)}
	start := c.clock
	for round := range result.Rounds {
		c.pass(60, 140)
		c.recall()
		hand := c.addHand([]int{c.card(), c.card(), c.card(), c.card()})
		if round == 0 {
			result.Total = hand
		} else {
			result.Total = c.add(result.Total, hand)
		}
	}
	result.Won = c.random.IntN(result.Players) == 0
	result.Stamp, result.Played = c.stamp(), c.clock.Sub(start)
	c.history.Results = append(c.history.Results, result)
}

// card leans low, as the cards kept to the end of a round do.
func (c *child) card() int { return min(c.random.IntN(10), c.random.IntN(10)) }

// addHand adds the cards two at a time, or all at once if the child is ready.
func (c *child) addHand(cards []int) int {
	if halves := (tutor.Sum{A: cards[0] + cards[1], B: cards[2] + cards[3]}); c.model.ReadyFor(cards) {
		c.answer(halves, cards, tutor.InGame)
		return halves.Total()
	}
	return c.add(c.add(c.add(cards[0], cards[1]), cards[2]), cards[3])
}

func (c *child) add(a, b int) int {
	if sum := (tutor.Sum{A: a, B: b}); c.model.InRange(sum) {
		c.answer(sum, []int{a, b}, tutor.InGame)
	}
	return a + b
}

func (c *child) recall() {
	number := c.random.IntN(10)
	recall := tutor.Recall{Stamp: c.stamp(), Card: rules.Number(number), Help: tutor.Rung(max(0, 3-len(c.history.Recalls)/40))}
	if c.random.Float64() > c.memory {
		number = (number + 1 + c.random.IntN(9)) % 10
	}
	recall.Said = rules.Number(number)
	c.history.Recalls = append(c.history.Recalls, recall)
}

// answer adds the addends, which are as hard for the child as sum.
func (c *child) answer(sum tutor.Sum, addends []int, source tutor.Source) {
	answer := tutor.Answer{Source: source, Addends: addends, Typed: sum.Total(), Help: c.model.Rung(sum)}
	size := float64(sum.Total())/2 + float64(min(sum.A, sum.B))
	if sum.A%10+sum.B%10 > 10 {
		size *= 1.3
	}
	chance := 0.98 / (1 + math.Pow(size/(c.grasp*(1+0.15*float64(answer.Help))), 3))
	if c.random.Float64() > chance {
		answer.Typed = c.slip(sum)
	}
	answer.Took = c.pass(3, 10+4*int(answer.Help))
	answer.Stamp = c.stamp()
	c.model.Learn(answer)
	c.history.Answers = append(c.history.Answers, answer)
}

func (c *child) slip(sum tutor.Sum) int {
	total := sum.Total()
	switch habitual := c.random.IntN(5) > 0; {
	case habitual && c.habit == 0 && total > 0:
		return total - 1
	case habitual && c.habit == 1 && total > 10 && total < 100:
		return total%10*10 + total/10
	case habitual && c.habit == 2 && total > 10:
		return total - 10
	}
	return max(0, total+[]int{-3, -2, -1, 1, 2, 3}[c.random.IntN(6)])
}

// pass lets some seconds go by.
func (c *child) pass(least, most int) time.Duration {
	took := time.Duration(least+c.random.IntN(most-least)) * time.Second
	c.clock = c.clock.Add(took)
	return took
}

func (c *child) stamp() tutor.Stamp { return tutor.Stamp{ID: c.id(), At: c.clock, Sitting: c.sitting} }

func (c *child) id() (id tutor.ID) {
	binary.BigEndian.PutUint64(id[:8], c.random.Uint64())
	binary.BigEndian.PutUint64(id[8:], c.random.Uint64())
	return id
}
