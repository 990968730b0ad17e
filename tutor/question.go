package tutor

import (
	"slices"
	"strconv"
	"strings"
)

// Form is a way of asking about some numbers. Its values are stored.
type Form string

// Gap stands among a question's numbers for the one that is asked for.
const Gap = -1

// Question is a form and its numbers. All that depends on the form is asked of the
// Question, so that each form is written in one file and nothing else tells them apart.
type Question struct {
	form    form
	numbers []int
	setting Setting
	lacks   ways // that the child does not have yet
}

// Setting is what a question is dressed as.
type Setting uint8

// The settings.
const (
	Bare    Setting = iota
	Story           // about the beavers, with a picture
	InRound         // about the child's own cards
	Paying          // for a thing on the child's river
)

// form is what a kind of question knows about its numbers, which come in the order shown.
type form interface {
	name() Form
	heading() Phrase
	// fits reports whether the numbers make a question. The other methods count on it.
	fits(numbers []int) bool
	// practice yields every question that practice can ask.
	practice(yield func(numbers ...int))
	text(numbers []int) string
	solution(numbers []int) int
	skill(numbers []int) Skill
	// difficulty is on the scale of the ratings.
	difficulty(numbers []int) float64
	// under is the addition that the question rests on. Its total is the largest number met.
	under(numbers []int) Sum
	// fact reports whether an answer is evidence of that very sum on the grid.
	fact(numbers []int) bool

	// ask words the question, with or without something to count.
	ask(q Question, counting bool) Sentence
	strategy(numbers []int, lacks ways) Strategy
	worked(numbers []int, lacks ways) Working

	// slips lists what a child with this mistake would type; nothing, if it cannot arise here.
	slips(numbers []int, kind Mistake) []int
	// correction is what to tell a child who has just made this mistake.
	correction(numbers []int, kind Mistake) Sentence
}

// forms has every form. A new one goes at the end, since a FormSet counts places.
var forms = []form{howMany{}, moreOrLess{}, add{}, addHand{}, missingPart{}, takeAway{}, difference{}, balance{}}

// Forms lists the ways of asking.
func Forms() []Form {
	names := make([]Form, len(forms))
	for i, f := range forms {
		names[i] = f.name()
	}
	return names
}

func (f Form) place() int { return slices.IndexFunc(forms, func(g form) bool { return g.name() == f }) }

// Name is the form's heading, or "" for an unknown form.
func (f Form) Name() Phrase {
	if i := f.place(); i >= 0 {
		return forms[i].heading()
	}
	return ""
}

// largestNumber keeps a stored question within what a game's totals can reach.
const largestNumber = 9_999

// NewQuestion is not ok for a form that this release does not know, or numbers that do not fit it.
func NewQuestion(f Form, numbers ...int) (q Question, ok bool) {
	i := f.place()
	outOfRange := func(n int) bool { return n < Gap || n > largestNumber }
	if i < 0 || slices.ContainsFunc(numbers, outOfRange) || !forms[i].fits(numbers) {
		return Question{}, false
	}
	return Question{form: forms[i], numbers: numbers}, true
}

func asking(f form, numbers ...int) Question { return Question{form: f, numbers: numbers} }

// Form is how the question is asked. The zero Question has none.
func (q Question) Form() Form {
	if q.form == nil {
		return ""
	}
	return q.form.name()
}

// Numbers are the numbers that are shown, in order. The caller must not change them.
func (q Question) Numbers() []int { return q.numbers }

// Setting is what the question is dressed as.
func (q Question) Setting() Setting { return q.setting }

// In returns the question in another setting.
func (q Question) In(setting Setting) Question {
	q.setting = setting
	return q
}

// Tellable reports whether the question makes a story. Its things must be few enough
// to draw, and none or one of them would need other grammar.
func (q Question) Tellable() bool {
	if q.Largest() > countable || slices.Contains(q.numbers, 0) || slices.Contains(q.numbers, 1) {
		return false
	}
	teller, choosy := q.form.(interface{ tellable([]int) bool })
	return !choosy || teller.tellable(q.numbers)
}

// Equal reports whether the same thing is asked in the same way.
func (q Question) Equal(other Question) bool {
	return q.form == other.form && q.setting == other.setting && slices.Equal(q.numbers, other.numbers)
}

// Text writes the question in ASCII figures and signs, with no words: "7 + ? = 10".
func (q Question) Text() string { return q.form.text(q.numbers) }

// Solution is the right answer. For MoreOrLess it is a relation.
func (q Question) Solution() int { return q.form.solution(q.numbers) }

// Skill is the one skill that the question exercises.
func (q Question) Skill() Skill { return q.form.skill(q.numbers) }

// Difficulty is fixed, and on the scale of Sum.Difficulty.
func (q Question) Difficulty() float64 { return q.form.difficulty(q.numbers) }

// Fact is the sum that an answer is evidence of, if there is just one.
func (q Question) Fact() (Sum, bool) {
	if !q.form.fact(q.numbers) {
		return Sum{}, false
	}
	return q.under(), true
}

func (q Question) under() Sum { return q.form.under(q.numbers) }

// Largest is the largest number that the child meets on the way to the answer.
func (q Question) Largest() int { return q.under().Total() }

// countable is the most single dots that anyone is asked to count.
const countable = 20

// TopRung is the most help short of the worked example. Large numbers stop at tens and ones.
func (q Question) TopRung() Rung {
	if q.Largest() > countable {
		return TopRung - 1
	}
	return TopRung
}

// Ask words the question. With counting, it also invites the child to count what is shown.
func (q Question) Ask(counting bool) Sentence {
	if till, ok := q.form.(payer); ok && q.setting == Paying {
		return till.askToPay(q.numbers)
	}
	return q.form.ask(q, counting)
}

// Praise is the word that choosing these numbers earns, or the zero Sentence. It keeps the solution back.
func (q Question) Praise() Sentence {
	if praiser, ok := q.form.(interface{ praise([]int) Sentence }); ok {
		return praiser.praise(q.numbers)
	}
	return Sentence{}
}

// Choices are the answers to pick from, left to right. Without any, the answer is typed.
func (q Question) Choices() []int {
	if chooser, ok := q.form.(interface{ choices([]int) []int }); ok {
		return chooser.choices(q.numbers)
	}
	return nil
}

// Heaps are the groups of things that the child taps to count at the top rung. They add up to the solution.
func (q Question) Heaps() []int {
	if counter, ok := q.form.(interface{ heaps([]int) []int }); ok {
		return counter.heaps(q.numbers)
	}
	return []int{q.Solution()}
}

// Strategy is a way to think about the question that suits its numbers, and the child if a Model has suited it.
func (q Question) Strategy() Strategy { return q.form.strategy(q.numbers, q.lacks) }

// Worked works the question step by step.
func (q Question) Worked() Working { return q.form.worked(q.numbers, q.lacks) }

// Diagnose names the kind of a wrong answer.
func (q Question) Diagnose(typed int) Mistake {
	if typed == q.Solution() {
		return NoKind
	}
	for _, kind := range mistakeKinds {
		if slices.Contains(q.slips(kind), typed) {
			return kind
		}
	}
	return NoKind
}

func (q Question) slips(kind Mistake) []int { return q.form.slips(q.numbers, kind) }

// Correction is what to tell a child who has just typed this wrong answer.
func (q Question) Correction(typed int) Sentence {
	return q.form.correction(q.numbers, q.Diagnose(typed))
}

// plus writes numbers with plus signs between them, and a Gap as "?".
func plus(numbers []int) string {
	terms := make([]string, len(numbers))
	for i, n := range numbers {
		if terms[i] = strconv.Itoa(n); n == Gap {
			terms[i] = "?"
		}
	}
	return strings.Join(terms, " + ")
}

func gapsIn(numbers []int) (gaps int) {
	for _, n := range numbers {
		if n == Gap {
			gaps++
		}
	}
	return gaps
}
