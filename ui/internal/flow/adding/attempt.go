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
	cued     bool  // the child has heard the question, and asked for more help
	counted  []int // places among the counters, in the order tapped
	moved    int   // dots from the second ten frame to the first
	clock    time.Duration
	took     time.Duration
}

func (q attempt) answer() string { return strconv.Itoa(q.question.Solution()) }

func (q attempt) isChoice() bool { return len(q.question.Choices()) > 0 }

func (q attempt) nextRung() tutor.Rung { return min(q.help+1, q.question.TopRung()) }

// press is the question after a tap, with the first try if the tap made it.
func (q attempt) press(tap Tap) (attempt, *tutor.Try) {
	switch {
	case q.solved:
	case tap.Control == Choice:
		return q.choose(tap.N)
	case q.isChoice() && tap.Control == Digit:
	case tap.Control == Digit && tap.N >= 0 && tap.N <= 9:
		q.typed = q.withDigit(tap.N)
	case tap.Control == Erase && q.typed != "":
		q.typed = q.typed[:len(q.typed)-1]
	case tap.Control == Enter && q.typed != "":
		return q.enter()
	case tap.Control == MoreHelp:
		if q.help == q.question.TopRung() {
			q.tries, q.typed = lastTry, ""
		}
		q.help, q.missed, q.remark, q.cued, q.clock = q.nextRung(), false, tutor.Sentence{}, true, 0
	case tap.Control == Counter && tap.N >= 0 && tap.N < len(q.counters()) && !slices.Contains(q.counted, tap.N):
		q.counted = append(slices.Clip(q.counted), tap.N)
	case tap.Control == Fill && len(q.counters()) > 0:
		q.moved, q.remark = q.filling(tap.N), tutor.Sentence{}
	}
	return q, nil
}

// filling is how many dots have moved, once another has gone into a frame that has room for it.
func (q attempt) filling(frame int) int {
	heaps, moved := q.question.Heaps(), q.moved+1
	if frame != 0 {
		moved = q.moved - 1
	}
	if len(heaps) != 2 || min(heaps[0]+moved, heaps[1]-moved) < 0 || max(heaps[0]+moved, heaps[1]-moved) > 10 {
		return q.moved
	}
	return moved
}

// crossesTen reports whether the dots are two digits of a plain sum, with more than enough to fill a ten frame.
func (q attempt) crossesTen() bool {
	heaps := q.question.Heaps()
	return len(q.counters()) > 10 && q.speaksForItself() && len(heaps) == 2 && slices.Max(heaps) < 10 &&
		slices.Equal(heaps, q.question.Numbers()) && q.question.Solution() == heaps[0]+heaps[1]
}

// roomInTen is how many more dots the fuller of two frames takes.
func (q attempt) roomInTen() int {
	heaps := q.question.Heaps()
	return 10 - max(heaps[0]+q.moved, heaps[1]-q.moved)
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

// try is an answer as evidence, which only the first is.
func (q attempt) try(given int) *tutor.Try {
	if q.tries > 0 {
		return nil
	}
	return &tutor.Try{Question: q.question, Typed: given, Help: q.help, Took: q.took}
}

func (q attempt) enter() (attempt, *tutor.Try) {
	typed, _ := strconv.Atoi(q.typed) // three digits at most
	first := q.try(typed)
	switch {
	case q.typed == q.answer():
		q.solved, q.clock = true, 0
	case q.tries < lastTry:
		q = q.miss(typed)
	}
	return q, first
}

func (q attempt) miss(given int) attempt {
	q.tries++
	q.help, q.remark = q.nextRung(), q.question.Correction(given)
	q.typed, q.counted, q.missed, q.clock = "", nil, true, 0
	return q
}

// choose goes from one wrong choice straight to the worked example. A second guess would be a coin toss.
func (q attempt) choose(place int) (attempt, *tutor.Try) {
	if !slices.Contains(q.open(), place) {
		return q, nil
	}
	given := q.question.Choices()[place]
	first := q.try(given)
	if given == q.question.Solution() {
		q.solved, q.clock = true, 0
	} else {
		q = q.miss(given)
		q.tries = lastTry
	}
	return q, first
}

// open lists the places of the choices that can be tapped: none while the
// worked example is told, and after it only the right one.
func (q attempt) open() (places []int) {
	for place, choice := range q.question.Choices() {
		if !q.solved && (q.tries < lastTry || !q.moving() && choice == q.question.Solution()) {
			places = append(places, place)
		}
	}
	return places
}

// counters are the things to count.
func (q attempt) counters() []Counting {
	if q.help < tutor.TopRung || q.tries >= lastTry {
		return nil
	}
	counters := make([]Counting, total(q.question.Heaps()))
	for i, place := range q.counted {
		counters[place].Count = i + 1
	}
	return counters
}

func (q attempt) steps() []tutor.Hop {
	if q.tries < lastTry {
		return nil
	}
	return q.question.Worked().Hops
}

// length is how long the question moves after it last changed.
func (q attempt) length() time.Duration {
	switch {
	case q.solved:
		return cheerTime
	case q.tries >= lastTry:
		return stepTime * time.Duration(len(q.openings())+len(q.steps()))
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
	case q.isChoice():
		return Tap{Choice, slices.Index(q.question.Choices(), q.question.Solution())}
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
