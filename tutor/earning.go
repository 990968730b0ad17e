package tutor

import "slices"

// Deed is what logs were earned for. Its values are stored.
type Deed uint8

// The deeds. ForRun, ForLesson and ForGame each go with a Run, a LessonEnd or a Result.
const (
	ForSums Deed = iota + 1 // in the middle of a run
	ForRun
	ForLesson
	ForRound // any but a game's last
	ForGame
	ForPuzzle
)

// Earning is logs that a child was shown as theirs. The number is stored, so that no later rule takes one back.
type Earning struct {
	Stamp
	For  Deed
	Logs int
}

// Prize names for good a thing to build or wear, or a site on the river.
type Prize string

// Act is what a child did with a prize. Its values are stored.
type Act uint8

// The acts.
const (
	Buy     Act = iota + 1 // and Put
	Put                    // on a spot, or on the child's animal
	PutAway                // take off what is worn
	Wish                   // save up for it
	Arrive                 // at a site
)

// Choice is one thing that a child did on their river.
type Choice struct {
	Stamp
	Act   Act
	Prize Prize
	Spot  int
	Paid  int

	// These two stand in for a clock, which may be wrong.
	Turn   int // one more than the latest choice that the tablet knew of
	Earned int // all the logs that it knew of
}

// OldPieces counts the Pieces that were earned before there were logs to spend.
func (h History) OldPieces() int {
	pieces := h.Pieces()
	for _, earning := range h.Earnings {
		if earning.For == ForRun || earning.For == ForLesson || earning.For == ForGame {
			pieces--
		}
	}
	return max(pieces, 0)
}

// Star is one thing learnt: a lesson finished, or else a skill that has ever been secure.
type Star struct {
	Lesson LessonID
	Skill  Skill
}

// EveryStar lists each of the child's stars once.
func (h History) EveryStar() (stars []Star) {
	add := func(star Star) {
		if !slices.Contains(stars, star) {
			stars = append(stars, star)
		}
	}
	for _, star := range h.KeptStars {
		add(star)
	}
	for _, lesson := range h.Learnt() {
		add(Star{Lesson: lesson})
	}
	model := Assess(History{}, Guidance{})
	var secure SkillSet
	for try := range h.EveryTry() {
		model.LearnFrom(try)
		if skill := try.Question.Skill(); skill.place() >= 0 && !secure.Has(skill) && model.skills[skill.place()].state() == Secure {
			secure |= skill.bit()
			add(Star{Skill: skill})
		}
	}
	return stars
}
