package tutor

import (
	"slices"
	"time"
)

// CheckLength is the most questions in a check, and so its top score.
const CheckLength = 20

const checkVersions = 3

// ladder is the check, easiest first: one row for each step, with a question for each version.
// It is the same for every child and every term, so changing it would spoil the scores so far.
var ladder = [CheckLength][checkVersions]Question{
	{asking(howMany{}, 6), asking(howMany{}, 7), asking(howMany{}, 8)},
	{asking(moreOrLess{}, 8, 5), asking(moreOrLess{}, 4, 7), asking(moreOrLess{}, 6, 8)},
	{asking(add{}, 3, 1), asking(add{}, 4, 1), asking(add{}, 3, 1)},
	{asking(add{}, 4, 2), asking(add{}, 5, 2), asking(add{}, 3, 2)},
	{asking(takeAway{}, 5, 2), asking(takeAway{}, 4, 2), asking(takeAway{}, 5, 3)},
	{asking(add{}, 5, 3), asking(add{}, 6, 3), asking(add{}, 4, 3)},
	{asking(add{}, 10, 4), asking(add{}, 10, 6), asking(add{}, 10, 5)},
	{asking(missingPart{}, 7, Gap, 10), asking(missingPart{}, 6, Gap, 10), asking(missingPart{}, 8, Gap, 10)},
	{asking(takeAway{}, 9, 4), asking(takeAway{}, 8, 3), asking(takeAway{}, 9, 5)},
	{asking(missingPart{}, 4, Gap, 9), asking(missingPart{}, 3, Gap, 8), asking(missingPart{}, 4, Gap, 7)},
	{asking(add{}, 8, 8), asking(add{}, 6, 6), asking(add{}, 7, 7)},
	{asking(add{}, 8, 5), asking(add{}, 7, 5), asking(add{}, 8, 6)},
	{asking(difference{}, 12, 9), asking(difference{}, 11, 8), asking(difference{}, 13, 9)},
	{asking(takeAway{}, 13, 5), asking(takeAway{}, 14, 6), asking(takeAway{}, 12, 5)},
	{asking(balance{}, 4, 3, 5, Gap), asking(balance{}, 5, 3, 6, Gap), asking(balance{}, 3, 4, 2, Gap)},
	{asking(add{}, 23, 4), asking(add{}, 32, 5), asking(add{}, 24, 3)},
	{asking(add{}, 27, 5), asking(add{}, 36, 7), asking(add{}, 28, 6)},
	{asking(add{}, 34, 25), asking(add{}, 42, 26), asking(add{}, 35, 23)},
	{asking(add{}, 38, 27), asking(add{}, 47, 26), asking(add{}, 36, 28)},
	{asking(takeAway{}, 52, 17), asking(takeAway{}, 63, 28), asking(takeAway{}, 61, 26)},
}

// The check stops before it discourages: at so many misses among the last few.
const missesToStop, lastFew = 4, 5

// Check is a ladder of questions without help. Unlike practice it does not adapt, so its scores compare.
type Check struct {
	version int
	rights  []bool
}

// NewCheck starts a child's next check, in another version than their last.
func NewCheck(past History) *Check { return &Check{version: len(past.Checks) % checkVersions} }

// Question is the one to ask now. It is not ok once the check is over.
func (c *Check) Question() (q Question, ok bool) {
	misses := 0
	for _, right := range c.rights[max(0, len(c.rights)-lastFew):] {
		if !right {
			misses++
		}
	}
	if len(c.rights) == CheckLength || misses >= missesToStop {
		return Question{}, false
	}
	return ladder[len(c.rights)][c.version], true
}

// Answer moves on to the next question. Give Gap for "I don't know".
func (c *Check) Answer(typed int) {
	if q, ok := c.Question(); ok {
		c.rights = append(c.rights, typed == q.Solution())
	}
}

// End is the fact to store once the check is over.
func (c *Check) End(stamp Stamp, asked ID, played time.Duration) CheckEnd {
	end := CheckEnd{Stamp: stamp, Request: asked, Version: c.version, Asked: len(c.rights), Played: played}
	for _, right := range c.rights {
		if right {
			end.Score++
		}
	}
	return end
}

// CheckEnd is a finished check. Its answers are stored too, as InCheck.
type CheckEnd struct {
	Stamp
	Request ID // Guidance.Check at the time
	Version int
	Asked   int
	Score   int // right answers, of CheckLength
	Played  time.Duration
}

// CheckIsDue reports whether a grown-up has asked for a check that the child has not finished.
func (h History) CheckIsDue(g Guidance) bool {
	return g.Check != ID{} && !slices.ContainsFunc(h.Checks, func(c CheckEnd) bool { return c.Request == g.Check })
}
