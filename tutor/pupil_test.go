package tutor

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// A pupil is a simulated child who is asked every form. Their ability is in school years,
// from 0 at the start of the first. No formula here knows the tutor's difficulties.

// task is what a pupil makes of a question, from how it is written.
type task struct {
	whole, small float64 // the largest number, and the smaller part of it
	crosses      bool    // a ten
	inverse      bool    // a part is asked for
	twoSums      bool
	glance       bool // counting or comparing
	byHeart      bool // a double, or ten and some
}

func taskOf(q Question) task {
	text := q.Text()
	numbers := slices.DeleteFunc(append(slices.Clone(q.Numbers()), q.Solution()), func(n int) bool { return n == Gap })
	if strings.HasPrefix(text, "o") || !strings.Contains(text, "=") {
		numbers = q.Numbers()
		if len(numbers) <= 2 {
			return task{whole: float64(slices.Max(numbers)), glance: true}
		}
		numbers = []int{numbers[0], numbers[1], numbers[0] + numbers[1]}
	}
	twoSums := strings.Count(text, "+") > 1 || !strings.Contains(text, "=")
	if len(q.Numbers()) == 4 && q.Numbers()[3] == Gap {
		numbers = []int{numbers[0], numbers[1], numbers[0] + numbers[1]}
	}
	slices.Sort(numbers)
	whole, big := numbers[len(numbers)-1], numbers[len(numbers)-2]
	small := min(big, whole-big)
	return task{
		whole: float64(whole), small: float64(small), crosses: big%10+small%10 > 10, twoSums: twoSums,
		inverse: strings.Contains(text, "-") || !strings.HasSuffix(text, "= ?"), byHeart: big == small && big <= 10 || big == 10,
	}
}

func times(applies bool, factor float64) float64 {
	if applies {
		return factor
	}
	return 1
}

// A pupilMind gives the chance of a right answer.
type pupilMind func(q Question, help Rung, years float64) float64

var pupilMinds = map[string]pupilMind{
	"load": func(q Question, help Rung, years float64) float64 {
		t := taskOf(q)
		load := (t.whole/2 + t.small) * times(t.crosses, 1.3) * times(t.inverse, 1.4) * times(t.twoSums, 1.3) *
			times(t.byHeart, 0.6) * times(t.glance, 0.5)
		return 0.98 / (1 + math.Pow(load/(7*math.Pow(4, years)*(1+0.15*float64(help))), 3))
	},
	"taught in order": func(q Question, help Rung, years float64) float64 {
		taught := float64(slices.Index(Syllabus(), q.Skill())-3) / 9
		return 0.97 / (1 + math.Exp(-(0.9 + 3.5*(years-taught) + 0.4*float64(help) - taskOf(q).small/40)))
	},
	"counting slips, help useless": func(q Question, _ Rung, years float64) float64 {
		t := taskOf(q)
		counts := (math.Mod(t.small, 10) + 3*math.Floor(t.small/10) + t.whole/4) * times(t.crosses, 1.5) * times(t.inverse, 1.6) *
			times(t.twoSums, 1.5) * times(t.glance, 0.4)
		return 0.99 * math.Pow(1-0.07/math.Pow(3.5, years), counts)
	},
}

type simulatedPupil struct {
	mind   pupilMind
	years  func(day int) float64
	random *rand.Rand
	model  *Model
	past   History
	day    int
}

func newPupil(mind pupilMind, seed uint64, g Guidance, years func(day int) float64) *simulatedPupil {
	return &simulatedPupil{mind: mind, years: years, random: rand.New(rand.NewPCG(seed, 3)), model: Assess(History{}, g)}
}

func always(years float64) func(int) float64 { return func(int) float64 { return years } }

func (p *simulatedPupil) now() time.Time { return firstSchoolDay.AddDate(0, 0, p.day) }

func (p *simulatedPupil) answer(q Question, source Source, help Rung) int {
	typed := q.Solution()
	if choices := q.Choices(); p.random.Float64() > p.mind(q, help, p.years(p.day)) {
		for typed == q.Solution() || typed < 0 {
			if typed = q.Solution() + ordinarySlip(p.random); choices != nil {
				typed = choices[p.random.IntN(len(choices))]
			}
		}
	}
	try := Try{Stamp: Stamp{At: p.now()}, Source: source, Question: q, Typed: typed, Help: help}
	p.model.LearnFrom(try)
	p.past.Record(try)
	return typed
}

func (p *simulatedPupil) practise(questions int) {
	for range questions {
		q := p.model.NextQuestion(p.random)
		p.answer(q, InPractice, p.model.Help(q))
	}
}

// play adds up three rounds, whose running totals are often beyond the pupil.
func (p *simulatedPupil) play() {
	total := 0
	for range 3 {
		card := func() int { return min(p.random.IntN(10), p.random.IntN(10)) }
		hand := []int{card(), card(), card(), card()}
		sums := []Sum{{hand[0], hand[1]}, {hand[0] + hand[1], hand[2] + hand[3]}, {total, totalOf(hand)}}
		if p.model.ReadyFor(hand) {
			p.answer(Adding(hand), InGame, 0)
			sums = sums[2:]
		}
		for _, sum := range sums {
			if p.model.InRange(sum) {
				p.answer(sum.Question(), InGame, p.model.Rung(sum))
			}
		}
		total += totalOf(hand)
	}
}

// attend has the pupil practise and play on each weekday, and stops on the last.
func (p *simulatedPupil) attend(weeks int) *simulatedPupil {
	for day := range 7*weeks - 2 {
		if p.day = day; day%7 < 5 {
			p.practise(15)
			p.play()
		}
	}
	return p
}

func (p *simulatedPupil) takeCheck(version int) int {
	check := NewCheck(History{Checks: make([]CheckEnd, version)})
	for q, ok := check.Question(); ok; q, ok = check.Question() {
		check.Answer(p.answer(q, InCheck, 0))
	}
	return check.End(Stamp{}, ID{}, 0).Score
}

// trulyRight is the pupil's real share of right answers without help, over all of a skill.
func (p *simulatedPupil) trulyRight(skill Skill) float64 {
	all := Guidance{}.shelves()[skill.place()].exercises
	if skill == WholeHand {
		all = []exercise{{Question: skill.Typical()}}
	}
	sum, n := 0.0, 0.0
	for i := 0; i < len(all); i += 1 + len(all)/60 {
		sum, n = sum+p.mind(all[i].Question, 0, p.years(p.day)), n+1
	}
	return sum / n
}

// trueNextStep is the place of the first skill in which the pupil gets less than this share right.
func (p *simulatedPupil) trueNextStep(share float64) int {
	for i, skill := range Syllabus() {
		if p.trulyRight(skill) < share {
			return i
		}
	}
	return len(syllabus)
}

// examinedNextStep is what an ideal exam would find: as many fresh questions of every skill as a state rests on, all without help.
func (p *simulatedPupil) examinedNextStep() int {
	for i, skill := range Syllabus() {
		var right Tally
		for share := p.trulyRight(skill); right.Of < aloneAnswers; {
			right.add(p.random.Float64() < share)
		}
		if right.share() < 0.8 { // other pass marks do worse
			return i
		}
	}
	return len(syllabus)
}
