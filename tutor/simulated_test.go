package tutor

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"
)

// A simulated child's mind gives the chance of a right answer. None of them
// knows the tutor's difficulties. Grasp is about the largest total managed.
type simulatedMind func(s Sum, help Rung, grasp float64) float64

var simulatedMinds = map[string]simulatedMind{
	"size": func(s Sum, help Rung, grasp float64) float64 {
		return 0.98 / (1 + math.Pow(float64(s.Total())/(grasp*(1+0.12*float64(help))), 4))
	},
	"size, help useless": func(s Sum, _ Rung, grasp float64) float64 {
		return 0.97 / (1 + math.Exp((float64(s.Total())-grasp)/(0.25*grasp)))
	},
	"counting slips": func(s Sum, help Rung, grasp float64) float64 {
		counts := float64(min(s.A, s.B)) + float64(s.Total())/4
		if s.A%10+s.B%10 > 10 {
			counts += 3
		}
		return math.Pow(1-2/(grasp*grasp+4), counts*(1-0.2*float64(help)))
	},
	"cliff, help useless": func(s Sum, _ Rung, grasp float64) float64 {
		if float64(s.Total()) <= grasp {
			return 0.95
		}
		return 0.25
	},
}

const beginnerGrasp, middlingGrasp, ableGrasp = 6, 14, 150

// simulatedChild returns what is typed for the nth sum.
type simulatedChild func(random *rand.Rand, s Sum, help Rung, n int) int

func (mind simulatedMind) child(grasp, growth float64) simulatedChild {
	return func(random *rand.Rand, s Sum, help Rung, n int) int {
		if random.Float64() < mind(s, help, grasp+growth*float64(n)) {
			return s.Total()
		}
		for {
			if typed := s.Total() + ordinarySlip(random); typed >= 0 {
				return typed
			}
		}
	}
}

// ordinarySlip is how far off a wrong answer is. As with real children, one too few is three times as common as one too many.
func ordinarySlip(random *rand.Rand) int { return []int{-2, -2, -1, -1, -1, 1, 2}[random.IntN(7)] }

var firstSchoolDay = time.Date(2026, 1, 5, 10, 0, 0, 0, time.UTC)

// practise gives the child twenty sums a day.
func (child simulatedChild) practise(seed uint64, sums int, g Guidance) (h History) {
	model := Assess(h, g)
	tutors, childs := rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 2))
	for n := range sums {
		sum := model.Next(tutors)
		answer := Answer{Source: InPractice, Addends: []int{sum.A, sum.B}, Help: model.Rung(sum)}
		answer.At, answer.Typed = firstSchoolDay.AddDate(0, 0, n/20), child(childs, sum, answer.Help, n)
		model.Learn(answer)
		h.Answers = append(h.Answers, answer)
	}
	return h
}

func percentRight(answers []Answer) float64 {
	var tally Tally
	for _, a := range answers {
		tally.add(a.Right())
	}
	return 100 * tally.share()
}

func habitsOf(h History) []Habit { return Review(h, Guidance{}, AllTime, firstSchoolDay).Mistakes }

var simulatedChildren = flag.Uint64("children", 20, "simulated children of each kind")

// rarely is how many of them may be misjudged by bad luck: one in a hundred.
func rarely() int { return int(*simulatedChildren / 100) }

func TestSimulatedBeginnerAndMiddlingChildAreMostlyRight(t *testing.T) {
	for name, mind := range simulatedMinds {
		for _, grasp := range []float64{beginnerGrasp, middlingGrasp} {
			var shares []float64
			pinned := 0
			for seed := range *simulatedChildren {
				h := mind.child(grasp, 0).practise(seed, 200, Guidance{})
				shares = append(shares, percentRight(h.Answers[30:]))
				pinned += len(habitsOf(h))
			}
			least, most := slices.Min(shares), slices.Max(shares)
			t.Logf("%s, grasp %g: %.0f to %.0f %% right, %d given a habit", name, grasp, least, most, pinned)
			astray := slices.DeleteFunc(shares, func(share float64) bool { return share >= 75 && share <= 90 })
			if len(astray) > rarely() || pinned > rarely() {
				t.Errorf("%s, grasp %g: outside 75 to 90 %%, or given a habit", name, grasp)
			}
		}
	}
}

func TestSimulatedAbleChildSoonReachesTwoDigitSums(t *testing.T) {
	for name, mind := range simulatedMinds {
		slowest, late := 0, 0
		for seed := range *simulatedChildren {
			h := mind.child(ableGrasp, 0).practise(seed, 40, Guidance{})
			n := slices.IndexFunc(h.Answers, func(a Answer) bool { return slices.Max(a.Addends) > 10 })
			if n < 0 {
				late++
			}
			slowest = max(slowest, n+1)
		}
		t.Logf("%s: by sum %d, but for %d", name, slowest, late)
		if late > rarely() {
			t.Errorf("%s: no two-digit sum in the first 40", name)
		}
	}
}

func TestSimulatedImprovingChildIsFollowed(t *testing.T) {
	meanTotal := func(answers []Answer) (mean float64) {
		for _, a := range answers {
			mean += float64(totalOf(a.Addends)) / float64(len(answers))
		}
		return mean
	}
	for name, mind := range simulatedMinds {
		var early, late []Answer
		for seed := range *simulatedChildren {
			h := mind.child(beginnerGrasp, 0.06).practise(seed, 300, Guidance{})
			early, late = append(early, h.Answers[:50]...), append(late, h.Answers[250:]...)
		}
		t.Logf("%s: mean total from %.0f to %.0f", name, meanTotal(early), meanTotal(late))
		if meanTotal(late) < 2*meanTotal(early) {
			t.Errorf("%s: the sums did not grow with the child", name)
		}
	}
}

func TestSimulatedRandomTapperHasAlmostNothingSecure(t *testing.T) {
	tapper := simulatedChild(func(random *rand.Rand, _ Sum, _ Rung, _ int) int { return random.IntN(10) })
	for _, g := range []Guidance{{}, {Help: FixedRung{Fixed: true}}} {
		most := 0
		for seed := range *simulatedChildren {
			p := Review(tapper.practise(seed, 300, g), g, AllTime, firstSchoolDay)
			secure := 0
			for _, row := range p.Grid {
				for _, cell := range row {
					if cell.State == Secure {
						secure++
					}
				}
			}
			most = max(most, secure)
			if len(p.Mistakes) > 0 || slices.ContainsFunc(p.Syllabus, func(s SkillProgress) bool { return s.State == Secure }) {
				t.Errorf("seed %d: %v, %v", seed, p.Mistakes, p.CanDo)
			}
		}
		t.Logf("help fixed at none %t: at most %d of 100 secure", g.Help.Fixed, most)
		if most > 3 {
			t.Error("too many are secure")
		}
	}
}

// misconceptions are faulty ways of working, written from what a child does and
// not from what the tutor looks for. Where the fault has no effect they give the total.
var misconceptions = map[Mistake]func(s Sum) int{
	OneTooFew: func(s Sum) int { // says the first number again as the first count
		said := max(s.A, s.B)
		for finger := 2; finger <= min(s.A, s.B); finger++ {
			said++
		}
		return said
	},
	ReversedDigits: func(s Sum) int { // types the digits as "four-teen" is heard
		digits := []byte(strconv.Itoa(s.A + s.B))
		if digits[len(digits)-1] != '0' {
			slices.Reverse(digits)
		}
		typed, _ := strconv.Atoi(string(digits))
		return typed
	},
	LostTen: func(s Sum) int { // adds each column, and forgets to carry
		if s.A+s.B == 10 {
			return 10 // all the fingers
		}
		return (s.A/10+s.B/10)*10 + (s.A%10+s.B%10)%10
	},
	TookAway: func(s Sum) int { return max(s.A-s.B, s.B-s.A) },
	ZeroWipesOut: func(s Sum) int {
		if s.A*s.B == 0 {
			return 0
		}
		return s.A + s.B
	},
}

func TestSimulatedMisconceptionIsNamed(t *testing.T) {
	for kind, work := range misconceptions {
		ordinary := simulatedMinds["size"].child(20, 0)
		child := simulatedChild(func(random *rand.Rand, s Sum, help Rung, n int) int {
			if typed := work(s); typed != s.A+s.B && (kind == ZeroWipesOut || random.IntN(2) == 0) {
				return typed
			}
			return ordinary(random, s, help, n)
		})
		missed := int(*simulatedChildren)
		for seed := range *simulatedChildren {
			if habits := habitsOf(child.practise(seed, 300, Guidance{})); len(habits) == 1 && habits[0].Mistake == kind {
				missed--
			}
		}
		t.Logf("%s: missed, or not named alone, in %d", kind.Name(), missed)
		if missed > rarely() {
			t.Errorf("%s was missed", kind.Name())
		}
	}
}
