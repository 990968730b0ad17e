package tutor

import "iter"

// Phrase is the ID of a whole sentence in the message files.
type Phrase string

// ValueName is what a message calls one of its numbers.
type ValueName string

// Sentence is something to say: a phrase, and its numbers by name. The zero Sentence says nothing.
type Sentence struct {
	Phrase Phrase
	values [mostValues]value // an array, so that sentences can be compared
}

// mostValues is more numbers than a listener can keep in mind.
const mostValues = 6

type value struct {
	name   ValueName
	number int
}

// Say returns a sentence with no numbers yet.
func Say(phrase Phrase) Sentence { return Sentence{Phrase: phrase} }

// With returns the sentence with one more number. The one named "count" chooses the plural form.
func (s Sentence) With(name ValueName, number int) Sentence {
	free := 0
	for s.values[free].name != "" {
		free++
	}
	s.values[free] = value{name, number}
	return s
}

// Values yields the numbers by name.
func (s Sentence) Values() iter.Seq2[ValueName, int] {
	return func(yield func(ValueName, int) bool) {
		for _, v := range s.values {
			if v.name == "" || !yield(v.name, v.number) {
				return
			}
		}
	}
}

// Equal is ==, for go-cmp, which will not look at unexported fields.
func (s Sentence) Equal(other Sentence) bool { return s == other }
