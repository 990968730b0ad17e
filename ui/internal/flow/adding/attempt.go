package adding

import (
	"slices"
	"strconv"
	"time"

	"beaver-gang/tutor"
)

const (
	arriveTime = 500 * time.Millisecond
	drawTime   = 1800 * time.Millisecond
	shakeTime  = 450 * time.Millisecond
	stepTime   = 2200 * time.Millisecond // long enough to be read aloud
	hopTime    = 900 * time.Millisecond  // the part of a step in which things move
	cheerTime  = 1500 * time.Millisecond

	lastTry = 2 // after so many, the sum is worked
	// countable is the largest total of two numbers that is counted one by one.
	countable = 20
	// thirdDigitFrom is well below 100, so that room for a third digit gives nothing away.
	thirdDigitFrom = 80
)

// attempt is one question, from asking it to the right answer. It is a value, so
// that the outcome of a tap can be held back while the old one is still shown.
type attempt struct {
	question tutor.Question
	help     tutor.Rung
	tries    int
	typed    string
	solved   bool
	missed   bool           // the last thing that happened was a wrong answer
	remark   tutor.Sentence // said in place of the plain question
	praised  bool
	counted  []int // places among the counters, in the order tapped
	clock    time.Duration
	took     time.Duration
}

func (q attempt) answer() string { return strconv.Itoa(q.question.Solution()) }

// press is the question after a tap, with the first try if the tap made it.
func (q attempt) press(tap Tap) (attempt, *tutor.Answer) {
	switch {
	case q.solved:
	case tap.Control == Digit && tap.N >= 0 && tap.N <= 9:
		q.typed = q.withDigit(tap.N)
	case tap.Control == Erase && q.typed != "":
		q.typed = q.typed[:len(q.typed)-1]
	case tap.Control == Enter && q.typed != "":
		return q.enter()
	case tap.Control == MoreHelp:
		if q.help == tutor.TopRung {
			q.tries, q.typed = lastTry, ""
		}
		q.help, q.missed, q.remark, q.clock = min(q.help+1, tutor.TopRung), false, tutor.Sentence{}, 0
	case tap.Control == Counter && tap.N >= 0 && tap.N < len(q.counters()) && !slices.Contains(q.counted, tap.N):
		q.counted = append(slices.Clip(q.counted), tap.N)
	}
	return q, nil
}

func (q attempt) withDigit(digit int) string {
	typed := q.typed + strconv.Itoa(digit)
	if q.typed == "0" {
		typed = typed[1:]
	}
	tooLong := len(typed) > 3 || len(typed) > 2 && q.question.Solution() < thirdDigitFrom
	// Once the sum has been worked only its answer can be typed, so no child is stuck.
	astray := q.tries >= lastTry && (len(typed) > len(q.answer()) || q.answer()[:len(typed)] != typed)
	if tooLong || astray {
		return q.typed
	}
	return typed
}

func (q attempt) enter() (attempt, *tutor.Answer) {
	typed, _ := strconv.Atoi(q.typed) // three digits at most
	var first *tutor.Answer
	if q.tries == 0 {
		first = &tutor.Answer{Addends: slices.Clone(q.question.Numbers()), Typed: typed, Help: q.help, Took: q.took}
	}
	switch {
	case q.typed == q.answer():
		q.solved, q.clock = true, 0
	case q.tries < lastTry:
		q.tries++
		q.help = min(q.help+1, tutor.TopRung)
		q.remark = q.question.Correction(typed)
		q.typed, q.counted, q.missed, q.clock = "", nil, true, 0
	}
	return q, first
}

// counters are the things to count: dots, and bundles of ten in a big sum.
func (q attempt) counters() []Counting {
	if q.help < tutor.TopRung || q.tries >= lastTry {
		return nil
	}
	var counters []Counting
	for i, addend := range q.question.Numbers() {
		tens := 0
		if q.question.Solution() > countable {
			tens = addend / 10
		}
		counters = append(counters, slices.Repeat([]Counting{{Addend: i, Worth: 10}}, tens)...)
		counters = append(counters, slices.Repeat([]Counting{{Addend: i, Worth: 1}}, addend-10*tens)...)
	}
	count := 0
	for _, place := range q.counted {
		count += counters[place].Worth
		counters[place].Count = count
	}
	return counters
}

func (q attempt) steps() []tutor.Hop {
	if q.tries < lastTry {
		return nil
	}
	return q.question.Worked().Hops
}

// length is how long the question moves after it last changed. A worked
// example takes one step more than it has, to say where it starts.
func (q attempt) length() time.Duration {
	switch {
	case q.solved:
		return cheerTime
	case q.tries >= lastTry:
		return stepTime * time.Duration(len(q.steps())+1)
	case q.help == 0:
		return arriveTime
	}
	return drawTime
}

func (q attempt) moving() bool { return q.clock < q.length() }

func (q attempt) pointer() Tap {
	answer := q.answer()
	switch {
	case q.solved:
		return Tap{}
	case q.typed == answer:
		return Tap{Control: Enter}
	case len(q.typed) > len(answer) || answer[:len(q.typed)] != q.typed:
		return Tap{Control: Erase}
	}
	return Tap{Digit, int(answer[len(q.typed)] - '0')}
}

// part is how much of a stretch of time has passed, from 0 to 1.
func part(clock, length time.Duration) float32 {
	return float32(min(max(clock, 0), length)) / float32(length)
}
