package adding

import (
	"reflect"
	"testing"

	"beaver-gang/tutor"
)

func TestRunIsTenFirstTriesThatTheModelLearns(t *testing.T) {
	model := newChild()
	practice := NewPractice(model, 1)
	h := &host{machine: practice, t: t}
	h.enter("77")
	h.enter("77")
	h.finish()
	if run, earned := practice.Run(); !earned || run.Sums != 10 || run.Played <= 0 || len(h.stored) != 10 || h.stored[0].Right() || h.stored[9].Source != tutor.InPractice {
		t.Errorf("%+v, stored %+v", run, h.stored)
	}
	if !reflect.DeepEqual(model, tutor.Assess(tutor.History{Answers: h.stored}, tutor.Guidance{})) {
		t.Error("the model is not what the stored answers give")
	}
	if h.enter("1"); len(h.stored) != 10 {
		t.Error("a finished run took an answer")
	}
}

func TestTheWorkedExampleComesOnlyAfterATry(t *testing.T) {
	h := &host{machine: NewPractice(newChild(), 1), t: t}
	for range 5 {
		h.tap(Tap{Control: MoreHelp})
	}
	if f := h.rest(); f.MayHelp || len(f.Question.Steps) > 0 {
		t.Errorf("before a try the frame is %+v", f)
	}
	h.enter("77")
	if h.tap(Tap{Control: MoreHelp}); len(h.rest().Question.Steps) == 0 || len(h.stored) != 1 {
		t.Errorf("after a try the frame is %+v, with %d answers", h.rest(), len(h.stored))
	}
}
