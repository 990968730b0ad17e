package tutor

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// holds has Go's own evaluator check a question's text with an answer put in.
func holds(t *testing.T, q Question, answer int) bool {
	t.Helper()
	text, filling := strings.Replace(q.Text(), "=", "==", 1), strconv.Itoa(answer)
	switch q.Form() {
	case HowMany:
		return strings.Count(text, "o") == answer
	case MoreOrLess:
		filling = map[int]string{FirstIsLess: "<", BothTheSame: "==", FirstIsMore: ">"}[answer]
	default:
	}
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, strings.Replace(text, "?", filling, 1))
	if err != nil {
		t.Fatal(q.Text(), err)
	}
	return result.Value.String() == "true"
}

func reached(start int, hops []int, measures bool) int {
	if measures {
		return totalOf(hops)
	}
	return start + totalOf(hops)
}

func TestEveryQuestionIsSolvedRightlyByItsSolutionItsCueAndItsWorkedExample(t *testing.T) {
	for _, form := range Forms() {
		for q := range form.Questions() {
			if _, ok := NewQuestion(form, q.Numbers()...); !ok || !holds(t, q, q.Solution()) || q.Skill().place() < 0 {
				t.Fatalf("%s is not solved by %d", q.Text(), q.Solution())
			}
			for q.lacks = range byDoubles | byTen + 1 {
				cue, working := q.Strategy(), q.Worked()
				var hops []int
				for _, hop := range working.Hops {
					if hop.From != working.Hops[0].From+totalOf(hops) || hop.From+hop.By < 0 {
						t.Fatalf("%s: %+v", q.Text(), working.Hops)
					}
					hops = append(hops, hop.By)
				}
				right := reached(cue.Start, cue.Hops, cue.Measures) == q.Solution() && totalOf(q.Heaps()) == q.Solution() &&
					reached(working.Hops[0].From, hops, working.Measures) == q.Solution()
				if !right && q.Choices() == nil || len(cue.Hops) > 9 || len(hops) > 10 || q.Largest() > 20 && len(hops) > 3 {
					t.Fatalf("%s: the cue is %+v, and the hops %v", q.Text(), cue, hops)
				}
			}
		}
	}
}

func TestEachFormHasItsOwnMistakes(t *testing.T) {
	for _, c := range []struct {
		question Question
		typed    int
		kind     Mistake
	}{
		{asking(add{}, 3, 4), 5, NumberAfter}, {asking(add{}, 6, 2), 6, RepeatedANumber}, {asking(howMany{}, 6), 7, OneTooMany},
		{asking(takeAway{}, 13, 5), 18, AddedInstead}, {asking(takeAway{}, 13, 5), 12, SmallerFromLarger},
		{asking(takeAway{}, 52, 17), 45, SmallerFromLarger}, {asking(takeAway{}, 13, 5), 9, CountedTheStart},
		{asking(missingPart{}, 7, Gap, 10), 10, WholeForPart}, {asking(missingPart{}, Gap, 3, 10), 13, AddedInstead},
		{asking(difference{}, 12, 9), 12, WholeForPart}, {asking(difference{}, 12, 9), 4, CountedTheStart},
		{asking(balance{}, 4, 3, 5, Gap), 7, EqualsAsAnswer}, {asking(balance{}, 4, 3, 5, Gap), 12, EqualsAsAnswer},
		{asking(moreOrLess{}, 4, 7), FirstIsMore, MoreForLess}, {asking(moreOrLess{}, 19, 21), FirstIsMore, ComparedTheOnes},
	} {
		if got := c.question.Diagnose(c.typed); got != c.kind || c.question.Correction(c.typed).Phrase == "oops.again" {
			t.Errorf("%d for %s is %q", c.typed, c.question.Text(), got.Name())
		}
	}
}

func TestNumbersThatMakeNoQuestionAreRefused(t *testing.T) {
	for form, all := range map[Form][][]int{
		Add: {{}, {1}, {1, Gap}, {1, -2}}, TakeAway: {{3, 5}, {Gap, Gap}}, MissingPart: {{1, 2, 3}, {9, Gap, 3}, {1, 2, Gap}, {}},
		Balance: {{1, 1, 5, Gap}, {Gap, 1, 1, 1}}, HowMany: {{0}, {11}}, Difference: {{4, 4}}, MoreOrLess: {{1}}, "times": {{2, 3}},
	} {
		for _, numbers := range all {
			if _, ok := NewQuestion(form, numbers...); ok {
				t.Errorf("%s takes %v", form, numbers)
			}
		}
	}
}

func TestDifficultiesFollowWhatIsKnownOfRealChildren(t *testing.T) {
	harder, within := 0, 0
	for _, sum := range Sums() {
		if sum.Total() <= 10 {
			if within++; sum.Difficulty() > (Sum{10, 6}).Difficulty() {
				harder++
			}
		}
	}
	if 2*harder <= within {
		t.Errorf("ten and some is easier than only %d of %d sums within 10", harder, within)
	}
	if gap := asking(takeAway{}, 13, 5).Difficulty() - (Sum{8, 5}).Difficulty(); gap < 0.8 || gap > 1.2 {
		t.Errorf("a subtraction is %g harder than its addition", gap)
	}
	if (Sum{6, 2}).Difficulty() >= (Sum{2, 6}).Difficulty() {
		t.Error("the larger number first is no easier")
	}
}

func TestABeginnerIsShownCountingOnAndNoShortCut(t *testing.T) {
	beginner := newPupil(pupilMinds["load"], 1, Guidance{}, always(-0.3)).attend(2).model
	able := newPupil(pupilMinds["load"], 1, Guidance{}, always(1.5)).attend(8).model
	for _, sum := range []Sum{{5, 4}, {4, 4}, {5, 8}} {
		working := beginner.Suit(sum.Question()).Worked()
		if working.Hops[0].From != max(sum.A, sum.B) || slices.ContainsFunc(working.Hops, func(h Hop) bool { return h.By != 1 }) {
			t.Errorf("a beginner works %v as %+v", sum, working.Hops)
		}
	}
	if cue := able.Suit(Sum{5, 4}.Question()).Strategy(); cue.Sentence.Phrase != "cue.near-double" {
		t.Errorf("a child who knows doubles is told %s", cue.Sentence.Phrase)
	}
}

func TestPracticeKeepsToTheFormsThatAreOnAndAsksPairsToTenByTheirPart(t *testing.T) {
	for _, off := range append(Forms(), "") {
		g := Guidance{Off: FormSet(0).With(off, true), NoStories: off == Balance, Within: 20}
		asked, stories := map[Form]bool{}, 0
		for try := range newPupil(pupilMinds["taught in order"], 1, g, func(day int) float64 { return float64(day)/40 - 0.5 }).attend(14).past.EveryTry() {
			q := try.Question
			if asked[q.Form()] = true; q.Setting() == Story {
				stories++
			}
			if q.Largest() > 20 && q.Form() != AddHand {
				t.Fatalf("%s is asked under a cap of 20", q.Text())
			}
		}
		for _, form := range Forms() {
			if want := form != off || !form.Optional(); asked[form] != want {
				t.Errorf("with %q off, %s is asked: %t", off, form, asked[form])
			}
		}
		if (stories == 0) != g.NoStories {
			t.Errorf("with %q off there are %d stories", off, stories)
		}
	}
	for _, e := range (Guidance{}).shelves()[PairsToTen.place()].exercises {
		if e.Solution() == 10 {
			t.Errorf("pairs to ten asks %s", e.Text())
		}
	}
}

func TestSettingsThatContradictEachOtherAreNamed(t *testing.T) {
	for g, want := range map[Guidance]Phrase{
		{Within: 5, Focus: AcrossTen}: "conflict.too-low", {Within: 20, Focus: AcrossTen}: "", {Within: 5}: "",
		{Focus: TakingWithinTen, Off: FormSet(0).With(TakeAway, true)}: "conflict.form-off",
		{Focus: PairsToTen, Off: FormSet(0).With(MissingPart, true)}:   "",
		{Focus: WholeHand, Help: FixedRung{true, 2}}:                   "conflict.hand-and-help",
	} {
		if got := append(g.Conflicts(), Sentence{})[0].Phrase; got != want {
			t.Errorf("%+v: %q", g, got)
		}
	}
}

func TestARoundIsAskedAboutOnlyInFormsThatTheChildIsReadyFor(t *testing.T) {
	round := OwnRound{Hand: [4]int{4, 2, 0, 5}, Savings: []Saving{{9, 2}, {1, 4}}, Others: []int{19, 14}}
	if q, ok := Assess(History{}, Guidance{}).AskAbout(round); ok {
		t.Errorf("a new child is asked %s", q.Text())
	}
	able := newPupil(pupilMinds["load"], 1, Guidance{}, always(1.5)).attend(4)
	var asked []string
	for range 3 {
		q, _ := able.model.AskAbout(round)
		able.answer(q, InGame, 0)
		asked = append(asked, q.Text())
	}
	if slices.Sort(asked); !slices.Equal(asked, []string{"14 = 11 + ?", "4 + 2 + 0 + ? = 11", "9 - 2 = ?"}) {
		t.Errorf("an able child is asked %q", asked)
	}
}

func TestTheCheckStopsBeforeItDiscouragesAndIsDueOnce(t *testing.T) {
	g, h := Guidance{Check: ID{1}}, History{}
	check := NewCheck(h)
	for q, ok := check.Question(); ok; q, ok = check.Question() {
		if q.Form() == HowMany {
			check.Answer(q.Solution())
		} else {
			check.Answer(Gap)
		}
	}
	end := check.End(Stamp{}, g.Check, time.Minute)
	if end.Asked != 5 || end.Score != 1 || !h.CheckIsDue(g) || (History{Checks: []CheckEnd{end}}).CheckIsDue(g) || h.CheckIsDue(Guidance{}) {
		t.Errorf("it ended as %+v", end)
	}
}

func TestAnswersAndTriesKeepTheirOrderWhenHistoriesAreAdded(t *testing.T) {
	pupil := newPupil(pupilMinds["load"], 1, Guidance{}, always(0.8)).attend(2)
	var whole History
	for fact := range pupil.past.OneByOne() {
		whole.Add(fact)
	}
	if len(whole.Tries) == 0 || *Assess(whole, Guidance{}) != *pupil.model {
		t.Error("the model is not what the tries taught it one by one")
	}
}

func TestANewChildsFirstQuestionsAreSmall(t *testing.T) {
	for seed := range uint64(200) {
		pupil := newPupil(pupilMinds["load"], seed, Guidance{}, always(0))
		pupil.practise(3)
		for try := range pupil.past.EveryTry() {
			if try.Question.Largest() > 12 {
				t.Fatalf("seed %d: a new child is asked %s", seed, try.Question.Text())
			}
		}
	}
}
