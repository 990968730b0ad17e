package tutor

// Phrase is the ID of a whole sentence in the message files.
type Phrase string

// Saying is a sentence and the numbers that go into it.
type Saying struct {
	Phrase  Phrase
	A, B, C int
	Count   int // chooses the plural form
}
