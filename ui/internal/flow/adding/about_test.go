package adding

import (
	"encoding/json"
	"slices"
	"testing"

	"beaver-gang/tutor"
)

func ownRound() Round {
	round := table(1, ableChild, [4]int{4, 2, 0, 5}, [4]int{9, 1, 3, 4})
	round.Asked, round.Adders[0].Savings = 1, []tutor.Saving{{Out: 9, In: 2}}
	return round
}

// untilAsked follows the pointer as far as the question about the round.
func (h *host) untilAsked() Frame {
	for f := h.rest(); f.Question.Setting() != tutor.InRound; f = h.rest() {
		if h.Done() {
			h.t.Fatal("nothing was asked about the round")
		}
		h.tap(f.Pointer)
	}
	return h.Frame()
}

func TestOneQuestionAboutTheRoundComesAfterAllElse(t *testing.T) {
	h, _ := score(t, ownRound(), Position{})
	stages := h.finish()
	if len(h.facts.Tries) != 1 || h.facts.Tries[0].Source != tutor.InGame || !slices.Equal(stages[len(stages)-2:], []Stage{Comparing, Asking}) {
		t.Errorf("the stages were %v, and the tries %+v", stages, h.facts.Tries)
	}
}

func TestTheQuestionAboutTheRoundSurvivesAKillAndIsStoredOnce(t *testing.T) {
	h, scoring := score(t, ownRound(), Position{})
	asked := h.untilAsked().Question
	h.enter("77")
	var at Position
	saved, _ := json.Marshal(scoring.Position())
	if err := json.Unmarshal(saved, &at); err != nil {
		t.Fatal(err)
	}
	round := ownRound()
	round.Adders[0].Model = newChild() // who would be asked nothing
	again, scoring := score(t, round, at)
	if q := again.rest().Question; !q.Equal(asked.Question) || q.Help != h.Frame().Question.Help {
		t.Fatalf("%s came back as %+v", saved, q)
	}
	if again.finish(); len(h.facts.Tries) != 1 || h.facts.Tries[0].Typed != 77 || len(again.facts.Tries)+len(again.stored) > 0 {
		t.Errorf("stored %+v, and then %+v", h.facts.Tries, again.facts)
	}
	if _, over := score(t, round, scoring.Position()); !over.Done() {
		t.Error("it is asked again after its answer")
	}
}

func TestASavedQuestionThatIsNotAboutTheRoundIsNotAsked(t *testing.T) {
	for _, about := range []About{{tutor.Difference, []int{30, 1}}, {tutor.TakeAway, []int{2}}, {"times", []int{9, 2}}, {}} {
		if h, _ := score(t, ownRound(), Position{Part: donePart, About: &about}); h.rest().Stage != Choosing {
			t.Errorf("%+v opens at %+v", about, h.Frame())
		}
	}
}

func TestAStoryOrAChoiceIsAskedBeforeItsCueIsGiven(t *testing.T) {
	story, _ := tutor.NewQuestion(tutor.TakeAway, 7, 2)
	choice, _ := tutor.NewQuestion(tutor.MoreOrLess, 7, 4)
	for _, q := range []tutor.Question{story.In(tutor.Story), choice} {
		h := practise(t, newChild())
		if h.machine.(*Practice).Pose(q, 1); h.rest().Sentence != q.Ask(false) {
			t.Errorf("%s opens with %v", q.Text(), h.Frame().Sentence)
		}
		h.machine.(*Practice).Pose(q, 0)
		if h.tap(Tap{Control: MoreHelp}); h.rest().Sentence != q.Strategy().Sentence {
			t.Errorf("the bulb brings %v for %s", h.Frame().Sentence, q.Text())
		}
	}
}
