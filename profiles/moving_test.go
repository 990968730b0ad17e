package profiles

import (
	"testing"

	"beaver-gang/tutor"
)

func answerCounts(s *Store, children ...Child) (counts []int) {
	for _, child := range children {
		counts = append(counts, len(must(s.History(child.ID)).Answers))
	}
	return counts
}

// moveLatest moves the newest sitting that is a child's own.
func moveLatest(t *testing.T, s *Store, from, to Child) {
	for _, sitting := range must(s.Sittings(from.ID)) {
		if !sitting.Away {
			succeed(t, s.MoveSitting(from.ID, sitting.ID, to.ID))
			return
		}
	}
	t.Fatal("there is no sitting")
}

func TestAMovedSittingCountsOnceAndTakesNothingFromEitherRiver(t *testing.T) {
	s := newStore(t)
	ava, bo := add(s, "Ava"), add(s, "Bo")
	played := answers(0, 25)
	played.Lessons = []tutor.LessonEnd{{Stamp: stamp(30), Lesson: "peek"}}
	played.Earnings = []tutor.Earning{{Stamp: stamp(31), For: tutor.ForLesson, Logs: 2}}
	played.Choices = []tutor.Choice{{Stamp: stamp(32), Act: tutor.Buy, Prize: "hat", Paid: 2}}
	succeed(t, s.Commit(factsOf(ava.ID, played)))
	river := func(child Child) [4]int {
		h := must(s.History(child.ID))
		return [4]int{len(h.Earnings), len(h.Choices), len(h.EveryStar()), h.OldPieces()}
	}
	for _, step := range []struct {
		from, to Child
		want     []int
	}{{ava, bo, []int{20, 5}}, {bo, ava, []int{25, 0}}, {ava, bo, []int{20, 5}}} {
		moveLatest(t, s, step.from, step.to)
		same(t, "the answers", answerCounts(s, ava, bo), step.want)
		same(t, "the rivers", [][4]int{river(ava), river(bo)}, [][4]int{{1, 1, 1, 0}, {1, 0, 1, 0}})
	}
	again := must(s.History(ava.ID))
	again.Add(tutor.History{Lessons: played.Lessons})
	same(t, "the stars, once the lesson is really done", len(again.EveryStar()), 1)
	succeed(t, s.Join(ava.ID, bo.ID))
	same(t, "once joined", answerCounts(s, ava), []int{25})
}

func TestASittingMovedTwoWaysAtOnceEndsWithTheLaterChild(t *testing.T) {
	s := newStore(t)
	ava, bo, cy := add(s, "Ava"), add(s, "Bo"), add(s, "Cy")
	succeed(t, s.Commit(Change{Facts: map[ChildID]tutor.History{ava.ID: answers(0, 5), bo.ID: answers(10, 12)}})) // one game of two
	second, third := secondTablet(t, s), secondTablet(t, s)
	moveLatest(t, s, ava, bo)
	moveLatest(t, second, ava, cy)
	succeed(t, third.Commit(factsOf(ava.ID, answers(5, 8)))) // it went on meanwhile
	mergeAll(t, s, second, third)
	same(t, "the answers", answerCounts(s, ava, bo, cy), []int{0, 2, 8})
	succeed(t, s.DeleteChild(ava.ID))
	same(t, "after the deletion", answerCounts(s, bo, cy), []int{2, 8})
}

func TestASittingCanBeTakenBackFromAChildWhoIsGone(t *testing.T) {
	s := newStore(t)
	ava, bo := add(s, "Ava"), add(s, "Bo")
	succeed(t, s.Commit(factsOf(ava.ID, answers(0, 5))))
	fails(t, "another's sitting", s.MoveSitting(bo.ID, stamp(0).Sitting, ava.ID), ErrInvalid)
	moveLatest(t, s, ava, bo)
	succeed(t, s.DeleteChild(bo.ID))
	same(t, "while away", answerCounts(s, ava), []int{0})
	succeed(t, s.MoveSitting(ava.ID, must(s.Sittings(ava.ID))[0].ID, ava.ID))
	same(t, "taken back", answerCounts(s, ava), []int{5})
}
