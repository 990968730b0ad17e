package tutor

import "slices"

// Form is a way of asking about some numbers. Its values are stored.
type Form string

// Question is a form and its numbers. All that depends on the form is asked of the
// Question, so that each form is written in one file and nothing else tells them apart.
type Question struct {
	form    form
	numbers []int
}

// form is what a kind of question knows about its numbers, which come in the order shown.
type form interface {
	name() Form
	solution(numbers []int) int
	skill(numbers []int) Skill
	// difficulty is on the scale of the ratings.
	difficulty(numbers []int) float64
	// fact is the sum on the grid that an answer is evidence of, if there is one.
	fact(numbers []int) (Sum, bool)

	// ask words the question, with or without something to count.
	ask(numbers []int, counting bool) Sentence
	// praise is for a child who chose these numbers well. It is zero for most.
	praise(numbers []int) Sentence
	strategy(numbers []int) Strategy
	worked(numbers []int) []Hop

	// slips lists what a child with this mistake would type; nothing, if it cannot arise here.
	slips(numbers []int, kind Mistake) []int
	// correction is what to tell a child who has just made this mistake.
	correction(numbers []int, kind Mistake) Sentence
}

// forms has every form. A new one is added here.
var forms = []form{add{}, addHand{}}

// Forms lists the ways of asking.
func Forms() []Form {
	names := make([]Form, len(forms))
	for i, f := range forms {
		names[i] = f.name()
	}
	return names
}

// Form is how the question is asked.
func (q Question) Form() Form { return q.form.name() }

// Numbers are the numbers that are shown, in order. The caller must not change them.
func (q Question) Numbers() []int { return q.numbers }

// Solution is the right answer.
func (q Question) Solution() int { return q.form.solution(q.numbers) }

// Skill is the one skill that the question exercises.
func (q Question) Skill() Skill { return q.form.skill(q.numbers) }

// Fact is the sum of two numbers that the question rests on, if it rests on just one.
func (q Question) Fact() (Sum, bool) { return q.form.fact(q.numbers) }

func (q Question) difficulty() float64 { return q.form.difficulty(q.numbers) }

// Ask words the question. With counting, it also invites the child to count what is shown.
func (q Question) Ask(counting bool) Sentence { return q.form.ask(q.numbers, counting) }

// Praise is the word that choosing these numbers earns, or the zero Sentence. It keeps the solution back.
func (q Question) Praise() Sentence { return q.form.praise(q.numbers) }

// Strategy is a way to think about the question that suits its numbers.
func (q Question) Strategy() Strategy { return q.form.strategy(q.numbers) }

// Worked works the question step by step. There is always a step.
func (q Question) Worked() []Hop { return q.form.worked(q.numbers) }

// Diagnose names the kind of a wrong answer.
func (q Question) Diagnose(typed int) Mistake {
	if typed == q.Solution() {
		return NoKind
	}
	for kind := range mistakeKinds {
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
