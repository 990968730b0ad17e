package adding

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"beaver-gang/tutor"
)

func practise(t *testing.T, model *tutor.Model) *host {
	gate := newGate()
	return &host{machine: NewPractice(Adder{Model: model}, 1, gate), t: t, gate: gate}
}

func TestOneSilenceAddsAtMostAMinuteToARun(t *testing.T) {
	h := practise(t, newChild())
	h.Think(50 * time.Second)
	h.Think(50 * time.Second)
	h.tap(Tap{Control: Erase})
	h.Think(5 * time.Second)
	if h.finish(); h.runs[0].Played != 65*time.Second || h.stored[0].Took != 105*time.Second {
		t.Errorf("the run is %+v, and its first answer %+v", h.runs, h.stored[0])
	}
}

func TestRunIsTenFirstTriesThatTheModelLearns(t *testing.T) {
	model := newChild()
	h := practise(t, model)
	h.enter("77")
	h.enter("77")
	h.finish()
	tries := slices.Collect(h.facts.EveryTry())
	if len(h.runs) != 1 || h.runs[0].Sums != 10 || len(tries) != 10 || tries[0].Right() || tries[9].Source != tutor.InPractice {
		t.Errorf("%+v, stored %+v", h.runs, h.stored)
	}
	if !reflect.DeepEqual(model, tutor.Assess(h.facts, tutor.Guidance{})) {
		t.Error("the model is not what the stored answers give")
	}
	if h.enter("1"); len(h.stored)+len(h.facts.Tries) != 10 {
		t.Error("a finished run took an answer")
	}
}

func TestTheWorkedExampleComesOnlyAfterATry(t *testing.T) {
	h := practise(t, newChild())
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
