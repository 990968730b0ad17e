package profiles

import (
	"bytes"
	"context"
	"io"
	"slices"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/tutor"
)

func TestRestoreKeepsEditsToDifferentFieldsFromBothTablets(t *testing.T) {
	a, b := newStore(t), newStore(t)
	list := classOf(1, "1A")
	must(a.Import(list))
	renamed := must(a.Children())[0]
	capped := renamed
	renamed.Name, capped.Guidance.Within = "Ona", 10
	succeed(t, a.UpdateChildren(renamed))
	succeed(t, a.Commit(factsOf(renamed.ID, answers(0, 2))))
	must(b.Import(list)) // later than the rename, which must stand all the same
	succeed(t, b.UpdateChildren(capped))
	succeed(t, b.Commit(factsOf(capped.ID, answers(2, 5))))
	add(b, "Bob")

	backup := backupOf(t, b)
	same(t, "first restore", restore(a, backup), Restored{Children: 2, Added: 1, Answers: 3})
	same(t, "second restore", restore(a, backup), Restored{Children: 2})
	renamed.Guidance.Within = 10
	same(t, "child", childNamed(t, a, "Ona"), renamed)
	same(t, "history", must(a.History(renamed.ID)), answers(0, 5))
}

func TestChildDeletedOnOneSideIsArchivedAndReported(t *testing.T) {
	a, b := newStore(t), newStore(t)
	ana := add(a, "Ana")
	succeed(t, a.Commit(factsOf(ana.ID, answers(0, 4))))
	before := backupOf(t, a)
	restore(b, before)
	succeed(t, a.DeleteChild(ana.ID))
	after := backupOf(t, a)

	archived := ana
	archived.Archived = true
	same(t, "deleted here", restore(a, before), Restored{Children: 1, Added: 1, Answers: 4, Archived: []Child{archived}})
	same(t, "deleted there", restore(b, after), Restored{Archived: []Child{archived}})
	for _, s := range []*Store{a, b} {
		same(t, "history", must(s.History(ana.ID)), answers(0, 4))
	}
	succeed(t, b.UpdateChildren(ana))
	same(t, "once brought back", restore(b, after), Restored{})
	same(t, "children", must(b.Children()), []Child{ana})
}

// meddle does one thing that may happen on a tablet, in a school that has several.
func meddle(t *testing.T, r *rapid.T, s *Store, tablets []*Store) {
	children := must(s.Children())
	if len(children) == 0 {
		must(s.Import(classOf(3, "1A")))
		return
	}
	anyChild := rapid.SampledFrom(children)
	child, n := anyChild.Draw(r, "child"), rapid.IntRange(0, 3).Draw(r, "n")
	switch rapid.IntRange(0, 8).Draw(r, "deed") {
	case 0:
		succeed(t, s.Commit(factsOf(child.ID, answers(15*n+10, 15*n+30))))
	case 1:
		child.Name, child.Face = string(rune('A'+n)), Face(n)
		succeed(t, s.UpdateChildren(child))
	case 2:
		child.Archived, child.Guidance.Help = n%2 == 0, tutor.FixedRung{Fixed: n > 0, Rung: tutor.Rung(n)}
		succeed(t, s.UpdateChildren(child))
	case 3:
		succeed(t, s.Join(child.ID, anyChild.Draw(r, "other").ID))
	case 4:
		succeed(t, s.LeaveOut(child.ID, stamp(20*(n/2)).Sitting, n%2 == 0))
	case 5:
		succeed(t, s.DeleteChild(child.ID))
	case 6:
		must(s.Import(classOf(n+2, "1A")))
	case 7:
		succeed(t, s.Commit(factsOf(add(s, "By hand").ID, everyKind())))
	default:
		restore(s, backupOf(t, tablets[n%len(tablets)]))
	}
}

func TestTabletsMergeAlikeInAnyOrderAnyNumberOfTimes(t *testing.T) {
	seedRapid(t, 12)
	rapid.Check(t, func(r *rapid.T) {
		tablets := []*Store{newStore(t), inMemory(), inMemory()} // and alike on any back end
		for step := range 27 {
			meddle(t, r, tablets[step%3], tablets)
		}
		a, b, c := backupOf(t, tablets[0]), backupOf(t, tablets[1]), backupOf(t, tablets[2])
		var stored []tutor.ID
		for _, s := range tablets {
			stored = append(stored, answerIDs(s)...)
		}
		merged := func(s *Store, backups ...[]byte) []byte {
			for _, backup := range backups {
				restore(s, backup)
			}
			return backupOf(t, s)
		}
		cb := merged(tablets[2], b)
		want := merged(tablets[0], b, c)
		for order, got := range map[string][]byte{
			"b c a":   merged(tablets[1], c, a),
			"a (c b)": merged(inMemory(), a, cb),
			"again":   merged(tablets[2], a, a, want, c, b),
		} {
			if !bytes.Equal(got, want) {
				r.Fatalf("%s differs from a b c", order)
			}
		}
		kept := answerIDs(tablets[0])
		if slices.ContainsFunc(stored, func(id tutor.ID) bool { return !slices.Contains(kept, id) }) {
			r.Fatal("an answer was lost")
		}
		for _, child := range must(tablets[0].Children()) {
			same(t, "history", must(tablets[1].History(child.ID)), must(tablets[0].History(child.ID)))
		}
	})
}

// answerIDs includes the answers of sittings that are left out.
func answerIDs(s *Store) (ids []tutor.ID) {
	for _, child := range must(s.Children()) {
		h := must(view(s, func(t tables) (tutor.History, error) {
			past, err := t.past(child.ID)
			all := past.facts
			return must(facts.Decode(all, nil)), err
		}))
		for _, answer := range h.Answers {
			ids = append(ids, answer.ID)
		}
	}
	return ids
}

func TestDeletedChildWhoWasJoinedElsewhereIsArchivedAndReported(t *testing.T) {
	a, b := newStore(t), newStore(t)
	ana, other := add(a, "Ana"), add(a, "Ana K.")
	restore(b, backupOf(t, a))
	succeed(t, a.DeleteChild(ana.ID))
	succeed(t, b.Join(other.ID, ana.ID))
	fromA, fromB := backupOf(t, a), backupOf(t, b)

	archived := other
	archived.Archived = true
	same(t, "deleted here", restore(a, fromB).Archived, []Child{archived})
	same(t, "deleted there", restore(b, fromA).Archived, []Child{archived})
	same(t, "told again", restore(a, fromB).Archived, nil)
	same(t, "children", must(a.Children()), []Child{archived})

	succeed(t, a.UpdateChildren(other))
	same(t, "once brought back", restore(a, fromA).Archived, nil)
	exchange(t, a, b)
	same(t, "children elsewhere", must(b.Children()), []Child{other})
}

func TestJoiningAnArchivedChildArchivesNobody(t *testing.T) {
	s := newStore(t)
	keep, deleted, archived := add(s, "Ana"), add(s, "ana"), must(s.AddChild(Child{Archived: true}))
	backup := backupOf(t, s)
	succeed(t, s.DeleteChild(deleted.ID))
	restore(s, backup)
	succeed(t, s.Join(keep.ID, deleted.ID))
	succeed(t, s.Join(keep.ID, archived.ID))
	same(t, "children", must(s.Children()), []Child{keep})
}

// backupOfThreeSteps holds three children, each too large to share a step of a restore.
func backupOfThreeSteps(t *testing.T) []byte {
	large := inMemory()
	for i := range 3 {
		succeed(t, large.Commit(factsOf(add(large, "Bob").ID, answers(i*25_000, (i+1)*25_000))))
	}
	return backupOf(t, large)
}

func TestRestoreThatFailsLateChangesNothing(t *testing.T) {
	backup := backupOfThreeSteps(t)
	for _, s := range []*Store{newStore(t), inMemory()} {
		add(s, "Ana")
		before := backupOf(t, s)
		_, err := s.Restore(bytes.NewReader(backup[:len(backup)-1]))
		fails(t, "cut", err, ErrBackupDamaged)
		_, err = s.Restore(io.MultiReader(bytes.NewReader(backup[:len(backup)*9/10]), iotest.ErrReader(context.Canceled)))
		fails(t, "cancelled", err, context.Canceled)
		same(t, "content", backupOf(t, s), before)
		same(t, "whole", restore(s, backup), Restored{Children: 3, Added: 3, Answers: 75_000})
	}
}

// interrupted is a writer that has something done before each write.
type interrupted struct {
	io.Writer
	by func() error
}

func (w interrupted) Write(p []byte) (int, error) {
	if err := w.by(); err != nil {
		return 0, err
	}
	return w.Writer.Write(p)
}

func TestBackupLetsChangesOnAndCanBeCancelled(t *testing.T) {
	s := newStore(t)
	must(s.Import(classOf(3, "1A")))
	for i, child := range must(s.Children()) {
		history := answers(i*10_000, (i+1)*10_000)
		for n := range history.Answers {
			history.Answers[n].ID = tutor.NewID() // so that each child fills the buffer
		}
		succeed(t, s.Commit(factsOf(child.ID, history)))
	}
	fails(t, "cancelled", s.Backup(interrupted{io.Discard, func() error { return context.Canceled }}), context.Canceled)

	var backup bytes.Buffer
	succeed(t, s.Backup(interrupted{&backup, func() error {
		if children := must(s.Children()); len(children) > 0 {
			return s.DeleteChild(children[0].ID)
		}
		return nil
	}}))
	same(t, "children now", len(must(s.Children())), 0)
	same(t, "children when it began", restore(inMemory(), backup.Bytes()).Children, 3)
}
