// Package tutor teaches: lessons, memory hints, opponents, sums, and the
// progress that a child's answers show. It does no I/O and makes no sentences.
package tutor

import (
	"crypto/rand"
	"iter"
	"slices"
	"time"

	"beaver-gang/rules"
)

// ID names a fact or a sitting. It is unique across tablets.
type ID [16]byte

// NewID returns a random ID.
func NewID() ID {
	var id ID
	_, _ = rand.Read(id[:]) // never fails
	return id
}

// Stamp is what every fact carries. A fact is stored once and never changed.
type Stamp struct {
	ID      ID
	At      time.Time // in the device's zone: its offset fixes the local day
	Sitting ID        // from choosing a face until leaving it
}

// Source is where a sum was asked. Its values are stored.
type Source uint8

// The sources of an answer.
const (
	InGame Source = iota + 1
	InLesson
	InPractice
	InCheck // from here on, only ever of a Try
	InShop
)

// Rung is how much help is shown, from 0 (none) to 3 (the most).
type Rung uint8

// TopRung is the most help, for sums and for memory alike.
const TopRung Rung = 3

// Answer is a child's first try at a bare addition. Any other question's is a Try.
type Answer struct {
	Stamp
	Source  Source
	Addends []int // two, or a whole hand
	Typed   int
	Help    Rung
	Took    time.Duration
}

func (a Answer) question() Question { return Adding(a.Addends) }

// Right reports whether the child typed the total.
func (a Answer) Right() bool { return a.Typed == a.question().Solution() }

// Skill is the skill that the answer is evidence of.
func (a Answer) Skill() Skill { return a.question().Skill() }

// Recall is a child's reply to "what was here?" about a card whose mark was hidden.
type Recall struct {
	Stamp
	Card rules.Card
	Said rules.Card // Unseen for "I don't know"
	Help Rung       // the memory rung at the time
}

// Right reports whether the child remembered. Any special stands for every special.
func (r Recall) Right() bool {
	return r.Said == r.Card || r.Said.IsSpecial() && r.Card.IsSpecial()
}

// Result is how a finished game went for one child.
type Result struct {
	Stamp
	Players int
	Rounds  int
	Total   int
	Won     bool
	Played  time.Duration
	Against Level // the beaver, in a game of two
}

// LessonID names a lesson for good, wherever it stands on the path.
type LessonID string

// LessonEnd is a lesson that was finished or skipped.
type LessonEnd struct {
	Stamp
	Lesson  LessonID
	Skipped bool
	Played  time.Duration
}

// Run is a finished run of practice.
type Run struct {
	Stamp
	Sums   int
	Played time.Duration
}

// History is facts about one child, each kind oldest first.
type History struct {
	Answers []Answer
	Tries   []Try // at all but bare additions; EveryTry has both in order
	Checks  []CheckEnd
	Recalls []Recall
	Results []Result
	Lessons []LessonEnd
	Runs    []Run
	Puzzles []PuzzleEnd

	Earnings []Earning
	Choices  []Choice

	// LeftOut counts the pieces earned in sittings that a grown-up has left out of the lists above.
	LeftOut int
	// KeptStars are those that the child was shown for sittings that have been moved since.
	KeptStars []Star

	// Assignments are no facts, but say what the child was asked to do on each day.
	Assignments []Assignment
}

// Pieces counts the child's runs, games and finished lessons. It never shrinks.
func (h History) Pieces() int {
	pieces := h.LeftOut + len(h.Runs) + len(h.Results)
	for _, end := range h.Lessons {
		if !end.Skipped {
			pieces++
		}
	}
	return pieces
}

// OneByOne yields each fact as a history of its own.
func (h History) OneByOne() iter.Seq[History] {
	var all []History
	for try := range h.EveryTry() {
		all = append(all, try.Fact())
	}
	for one := range slices.Chunk(h.Checks, 1) {
		all = append(all, History{Checks: one})
	}
	for one := range slices.Chunk(h.Recalls, 1) {
		all = append(all, History{Recalls: one})
	}
	for one := range slices.Chunk(h.Results, 1) {
		all = append(all, History{Results: one})
	}
	for one := range slices.Chunk(h.Lessons, 1) {
		all = append(all, History{Lessons: one})
	}
	for one := range slices.Chunk(h.Runs, 1) {
		all = append(all, History{Runs: one})
	}
	for one := range slices.Chunk(h.Puzzles, 1) {
		all = append(all, History{Puzzles: one})
	}
	for one := range slices.Chunk(h.Earnings, 1) {
		all = append(all, History{Earnings: one})
	}
	for one := range slices.Chunk(h.Choices, 1) {
		all = append(all, History{Choices: one})
	}
	return slices.Values(all)
}

// Add appends newer facts.
func (h *History) Add(more History) {
	for _, try := range more.Tries {
		try.Follows += len(h.Answers)
		h.Tries = append(h.Tries, try)
	}
	h.Answers = append(h.Answers, more.Answers...)
	h.Checks = append(h.Checks, more.Checks...)
	h.Recalls = append(h.Recalls, more.Recalls...)
	h.Results = append(h.Results, more.Results...)
	h.Lessons = append(h.Lessons, more.Lessons...)
	h.Runs = append(h.Runs, more.Runs...)
	h.Puzzles = append(h.Puzzles, more.Puzzles...)
	h.Earnings = append(h.Earnings, more.Earnings...)
	h.Choices = append(h.Choices, more.Choices...)
	h.LeftOut += more.LeftOut
	h.KeptStars = append(h.KeptStars, more.KeptStars...)
	h.Assignments = append(h.Assignments, more.Assignments...)
}
