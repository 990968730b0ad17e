package profiles

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"
)

// roll makes a child of each "name/class/school ID/archived". One whose name ends in * is known to both sides.
func roll(side, text string) (children []Child) {
	for i, line := range strings.Split(text, "; ") {
		parts := append(strings.Split(line, "/"), "", "", "")
		child := Child{ID: ChildID(fmt.Sprint(side, i)), Name: parts[0], Class: parts[1], SchoolID: parts[2], Archived: parts[3] != ""}
		if name, both := strings.CutSuffix(child.Name, "*"); both {
			child.ID, child.Name = ChildID(name), name
		}
		children = append(children, child)
	}
	return children
}

func TestDoublesAreLikelyOnlyWhereMoreThanANameSaysSo(t *testing.T) {
	for name, c := range map[string]struct{ here, arriving, want string }{
		"one has no class":         {"Ana", "Ana/1B", "Ana/1B = Ana/"},
		"spelling":                 {"Maëlle Vaudrin/1B", "VAUDRIN Maelle/1 b", "Maëlle Vaudrin/1B = VAUDRIN Maelle/1 b"},
		"Turkish capitals":         {"Işıl İnce/1B", "IŞIL İNCE/1B", "Işıl İnce/1B = IŞIL İNCE/1B"},
		"another class's Ana":      {"Ana/1A; Bo/1A", "Ana/1B; Cy/1B", "Ana/1A ? Ana/1B"},
		"a class under two names":  {"Ana/2B; Bo/2B; Cy/2B", "Ana/1B; Bo/1B; Cy/1B; Di/1B", "Ana/2B = Ana/1B; Bo/2B = Bo/1B; Cy/2B = Cy/1B"},
		"the school's ID agrees":   {"Ana/1A/1001", "Ana/2A/1001", "Ana/1A = Ana/2A"},
		"the school's IDs differ":  {"Ana/1A/1001", "Ana/1A/1002", ""},
		"either of two":            {"Ana/1A; Ana/1A", "Ana/1A", "Ana/1A ? Ana/1A"},
		"the classmate fits best":  {"Ana/1A; Ana/1B", "Ana/1B", "Ana/1B = Ana/1B"},
		"the other side has both":  {"Ana*/1A", "Ana*/1A; Ana/1A", ""},
		"one has left":             {"Ana/1A//archived", "Ana/1A", "Ana/1A ? Ana/1A"},
		"a given name alone":       {"Ana/1A; Bo Lund/1A", "Ana Reid/1A; Bo Gray/1A", "Ana/1A ? Ana Reid/1A"},
		"children without a name":  {"/1A", "/1A", ""},
		"likely pairs stand first": {"Ana/1A; Bo/1B", "Ana/3C; Bo/1B", "Bo/1B = Bo/1B; Ana/1A ? Ana/3C"},
	} {
		var got []string
		for _, d := range FindDoubles(roll("here", c.here), roll("there", c.arriving)) {
			sign := map[bool]string{true: "=", false: "?"}[d.Likely]
			got = append(got, fmt.Sprintf("%s/%s %s %s/%s", d.Keep.Name, d.Keep.Class, sign, d.Other.Name, d.Other.Class))
		}
		same(t, name, strings.Join(got, "; "), c.want)
	}
}

func isLikely(d Double) bool { return d.Likely }

func moveAll(t *testing.T, s *Store, class string) {
	children := must(s.Children())
	for i := range children {
		children[i].Class = class
	}
	succeed(t, s.UpdateChildren(children...))
}

func TestOneClassThatCameInTwoWaysIsJoinedByTheRestore(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(here, there *Store)
		class   string
	}{
		"no class and 1B": {func(here, there *Store) {
			must(here.Import(classOf(27, "")))
			must(there.Import(classOf(27, "1B")))
		}, "1B"},
		"a moved class and next year's list": {func(here, there *Store) {
			must(here.Import(classOf(27, "2B")))
			must(there.Import(classOf(27, "1B")))
			moveAll(t, there, "2B")
		}, "2B"},
		"the app's own summary": {func(here, there *Store) {
			for _, e := range classOf(27, "") {
				add(there, e.Name)
			}
			must(here.Import(summaryOf(there, true)))
		}, "1A"},
		"1b and 1B": {func(here, there *Store) {
			must(here.Import(classOf(27, "1B")))
			must(there.Import(classOf(26, "1b")))
		}, "1b"},
	} {
		here, there := newStore(t), newStore(t)
		c.arrange(here, there)
		succeed(t, here.Commit(factsOf(childNamed(t, here, "Child 3").ID, answers(0, 2))))
		succeed(t, there.Commit(factsOf(childNamed(t, there, "Child 3").ID, answers(2, 5))))
		before, backup := backupOf(t, here), backupOf(t, there)
		preview := must(here.PreviewRestore(bytes.NewReader(backup)))
		same(t, name+": after the preview", backupOf(t, here), before)

		restored := must(here.RestoreAndJoin(bytes.NewReader(backup), isLikely))
		preview.Added, preview.Joined = 0, preview.Added
		same(t, name+": restored", restored, preview)
		same(t, name+": new answers", restored.Answers, 3)
		children := must(here.Children())
		same(t, name+": children", len(children), 27)
		same(t, name+": classes", [2]string{children[0].Class, children[26].Class}, [2]string{c.class, c.class})
		same(t, name+": answers", len(must(here.History(childNamed(t, here, "Child 3").ID)).Answers), 5)
		same(t, name+": again", restore(here, backup), Restored{Children: restored.Children})
	}
}

func TestUndoingARestoreBringsBackEveryByte(t *testing.T) {
	for _, here := range []*Store{newStore(t), inMemory()} {
		there := newStore(t)
		must(here.Import(classOf(3, "1A")))
		must(there.Import(classOf(5, "1A")))
		add(here, "Double")
		add(there, "Double")
		for _, child := range must(there.Children()) {
			succeed(t, there.Commit(factsOf(child.ID, answers(1, 4))))
		}
		succeed(t, here.Commit(factsOf(childNamed(t, here, "Child 0").ID, answers(0, 2))))
		succeed(t, here.DeleteChild(childNamed(t, here, "Child 1").ID))
		moveAll(t, there, "1a")
		before := backupOf(t, here)
		fails(t, "with no restore", here.UndoRestore(), ErrCannotUndo)

		same(t, "joined", must(here.RestoreAndJoin(bytes.NewReader(backupOf(t, there)), isLikely)).Joined, 1)
		succeed(t, here.Maintain(time.Now()))
		if dirOf(here) != "" {
			here = reopen(t, here)
		}
		succeed(t, here.UndoRestore())
		same(t, "content", backupOf(t, here), before)
		succeed(t, here.Maintain(time.Now()))
		fails(t, "twice", here.UndoRestore(), ErrCannotUndo)
	}
}

func TestARestoreCannotBeUndoneAfterAChange(t *testing.T) {
	there := newStore(t)
	child := add(there, "Ana")
	for name, change := range map[string]func(*Store) error{
		"an answer": func(s *Store) error { return s.Commit(factsOf(child.ID, answers(0, 1))) },
		"a saved game": func(s *Store) error {
			return s.Commit(Change{Save: &SavedGame{ID: "g", Children: []ChildID{child.ID}}})
		},
		"a rename":   func(s *Store) error { return s.UpdateChildren(Child{ID: child.ID, Name: "Anna"}) },
		"a deletion": func(s *Store) error { return s.DeleteChild(child.ID) },
	} {
		s := newStore(t)
		restore(s, backupOf(t, there))
		same(t, "before "+name, s.CanUndoRestore(), true)
		succeed(t, change(s))
		fails(t, "after "+name, s.UndoRestore(), ErrCannotUndo)
	}
}

func TestARestoreIsFinalOnADeviceThatShares(t *testing.T) {
	here, there := newStore(t), newStore(t)
	add(there, "Ana")
	same(t, "final alone", restore(here, backupOf(t, there)).Final, false)
	succeed(t, here.SetSharing(Sharing{Class: "shared"}))
	fails(t, "once shared", here.UndoRestore(), ErrCannotUndo)
	add(there, "Bo")
	same(t, "the preview", must(here.PreviewRestore(bytes.NewReader(backupOf(t, there)))).Final, true)
	restore(here, backupOf(t, there))
	succeed(t, here.SetSharing(Sharing{}))
	fails(t, "after sharing has stopped", here.UndoRestore(), ErrCannotUndo)
}
