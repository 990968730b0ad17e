//go:build !js

package browsertest

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"beaver-gang/tutor"
)

var (
	firstLesson = "lesson/" + string(tutor.Lessons()[0].ID)
	question    = regexp.MustCompile(`(?m)^[\d?]+(?: [+−] [\d?]+)* = [\d?]+(?: \+ [\d?]+)*$`)
	numbers     = regexp.MustCompile(`\d+`)
)

// join goes from "who is playing" to the home of a new child.
func (u *user) join() {
	u.tb.Helper()
	u.tap("new-child", "done")
}

// learn plays the first lesson from home, up to its star.
func (u *user) learn() {
	u.tb.Helper()
	u.tap("learn", firstLesson)
	u.playToTheEnd()
}

// playRound plays a game of one round from home, and returns how many sums the child answered.
func (u *user) playRound() (sums int) {
	u.tb.Helper()
	u.tap("play")
	for !u.see("start").reads("Rounds: 1\n") {
		u.tap("rounds/fewer")
	}
	u.tap("start")
	return u.playToTheEnd()
}

func (u *user) playToTheEnd() (sums int) {
	u.tb.Helper()
	return u.playUntil(func(v view) bool { return v.has("replay") })
}

func (u *user) playUntil(done func(view) bool) (sums int) {
	u.tb.Helper()
	const mostTaps = 100
	for range mostTaps {
		v := u.await("a move to make", func(v view) bool { return !v.Busy && (done(v) || nextTap(v) != "") })
		if done(v) {
			return sums
		}
		id := nextTap(v)
		if u.tapped.ID != id && (id == "knock" || id == "key/enter") {
			u.shoot(strings.ReplaceAll(id, "/", "-"))
		}
		if u.tap(id); id == "key/enter" {
			sums++
		}
	}
	u.tb.Fatal("the play does not end")
	return 0
}

// nextTap is the choice of a simulated child who adds well, remembers no card, and knocks as soon as that is allowed.
func nextTap(v view) string {
	if equation := question.FindString(v.String()); equation != "" && v.has("key/enter") {
		return nextKey(equation)
	}
	for _, suits := range []func(target) bool{
		func(t target) bool { return t.Pointed },
		func(t target) bool { return t.ID == "knock" || t.ID == "onward" || t.ID == "reply/?" },
		func(t target) bool { return strings.HasPrefix(t.ID, "addend/") && !strings.Contains(t.Label, "picked") },
		func(t target) bool { return t.ID == leastTotal(v) },
		func(t target) bool { return t.Glows },
	} {
		if t, found := v.first(suits); found {
			return t.ID
		}
	}
	return ""
}

// nextKey is the next key towards making an equation true. An answer of two digits always stands last.
func nextKey(equation string) string {
	if holds(equation) {
		return "key/enter"
	}
	before, after, _ := strings.Cut(equation, "?")
	for n := range 1000 {
		if digits := strconv.Itoa(n); holds(before + digits + after) {
			return "key/" + digits[:1]
		}
	}
	if holds(equation + "00") { // the rest of 100 is no number
		return "key/0"
	}
	return ""
}

func holds(equation string) bool {
	left, right, _ := strings.Cut(equation, "=")
	whole, gone, _ := strings.Cut(left, "−")
	return !strings.Contains(equation, "?") && sumOf(whole)-sumOf(gone) == sumOf(right)
}

func leastTotal(v view) string {
	players := slices.DeleteFunc(slices.Clone(v.Targets), func(t target) bool { return !strings.HasPrefix(t.ID, "player/") })
	if len(players) == 0 {
		return ""
	}
	return slices.MinFunc(players, func(a, b target) int { return cmp.Compare(sumOf(a.Label), sumOf(b.Label)) }).ID
}

func sumOf(text string) (sum int) {
	for _, digits := range numbers.FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		sum += n
	}
	return sum
}

// findLessonFinished goes from "who is playing" to the first child's lessons.
func (u *user) findLessonFinished() {
	u.tb.Helper()
	u.tap("child/0", "learn")
	if stone, _ := u.see(firstLesson).find(firstLesson); !strings.HasSuffix(stone.Label, "finished") {
		u.tb.Fatalf("the first lesson is %q", stone.Label)
	}
}
