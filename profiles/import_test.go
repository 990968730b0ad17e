package profiles

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func classOf(size int, class string) []Entry {
	list := make([]Entry, size)
	for i := range list {
		list[i] = Entry{Name: fmt.Sprint("Child ", i), Class: class}
	}
	return list
}

// summaryOf is the class summary that the app exports: present names and classes.
func summaryOf(s *Store, withIDs bool) (list []Entry) {
	for _, child := range must(s.Children()) {
		entry := Entry{Name: child.Name, Class: child.Class}
		if withIDs {
			entry.SchoolID = child.SchoolID
		}
		list = append(list, entry)
	}
	return list
}

func TestSameListGivesTheSameChildrenAndFacesOnEveryTablet(t *testing.T) {
	list := slices.Concat(classOf(Faces-1, "1A"), classOf(1, "1A"), classOf(5, "1B"))
	a, b := newStore(t), newStore(t)
	same(t, "added", must(a.Import(list)).Added, len(list))
	slices.Reverse(list)
	must(b.Import(list))
	same(t, "children", must(b.Children()), must(a.Children()))
	same(t, "added by merging", restore(a, backupOf(t, b)).Added, 0)

	faces := map[Face]bool{}
	for _, child := range must(a.Children()) {
		if child.Class == "1A" {
			faces[child.Face] = true
		}
	}
	same(t, "faces in 1A", len(faces), Faces)
}

func TestLatecomerGetsTheOneFaceThatIsLeft(t *testing.T) {
	s := newStore(t)
	for face := range Face(Faces - 1) {
		must(s.AddChild(Child{Class: "1a", Face: face}))
	}
	must(s.Import([]Entry{{Name: "Late", Class: "1A"}}))
	same(t, "face", childNamed(t, s, "Late").Face, Faces-1)
}

func TestPreviewTellsWhoIsNewAndChangesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		first, second []Entry
		want          []bool
	}{
		"a namesake arrives":       {[]Entry{{"Ana", "1A", ""}}, []Entry{{"Ana", "1A", ""}, {"Ana", "1A", ""}}, []bool{false, true}},
		"spelling differs":         {[]Entry{{"Eglė K", "1A", ""}}, []Entry{{" EGLE\u0307  k", "1a", ""}}, []bool{false}},
		"row numbers collide":      {[]Entry{{"Ana", "1A", "1"}}, []Entry{{"Bob", "1A", "1"}, {"Ana", "1B", "1"}}, []bool{true, true}},
		"long IDs collide":         {[]Entry{{"Ana", "1A", "10001"}}, []Entry{{"Bob", "1A", "10001"}}, []bool{true}},
		"next year's list":         {[]Entry{{"Ana", "1A", "10001"}}, []Entry{{"Ana", "2A", "10001"}}, []bool{false}},
		"IDs tell namesakes apart": {[]Entry{{"Ana", "1A", "7"}}, []Entry{{"Ana", "1A", "8"}, {"Ana", "1A", "7"}}, []bool{true, false}},
		"the list gains IDs":       {[]Entry{{"Ana", "1A", ""}}, []Entry{{"Ana", "1A", "7"}}, []bool{false}},
		"the list loses IDs":       {[]Entry{{"Ana", "1A", "7"}}, []Entry{{"Ana", "1A", ""}}, []bool{false}},
		"one child on two rows":    {nil, []Entry{{"Ana", "1A", "7"}, {"Ana", "1A", "7"}}, []bool{true, false}},
	} {
		s := newStore(t)
		must(s.Import(c.first))
		preview := must(s.PreviewImport(c.second))
		same(t, name, preview.New, c.want)
		same(t, name+": children after the preview", len(must(s.Children())), len(c.first))
		same(t, name+": import", must(s.Import(c.second)), preview)
		same(t, name+": children", len(must(s.Children())), len(c.first)+preview.Added)
	}
}

func TestNoListOrSummaryEverAddsAnybodyAgain(t *testing.T) {
	seedRapid(t, 40)
	name, class := rapid.SampledFrom([]string{"Ana", "Bob", "Ona"}), rapid.SampledFrom([]string{"", "1A"})
	entry := rapid.Custom(func(t *rapid.T) Entry {
		return Entry{name.Draw(t, "name"), class.Draw(t, "class"), rapid.SampledFrom([]string{"", "", "1", "10001"}).Draw(t, "ID")}
	})
	rapid.Check(t, func(r *rapid.T) {
		s := newStore(t)
		add(s, name.Draw(r, "made by hand"))
		var lists [][]Entry
		for range 2 {
			list := rapid.SliceOfN(entry, 1, 6).Draw(r, "list")
			must(s.Import(list))
			lists = append(lists, list, summaryOf(s, false), summaryOf(s, true))
			children := rapid.SampledFrom(must(s.Children()))
			child := children.Draw(r, "changed")
			child.Name, child.Class = name.Draw(r, "new name"), class.Draw(r, "new class")
			succeed(t, s.UpdateChildren(child))
			succeed(t, s.Join(children.Draw(r, "kept").ID, children.Draw(r, "joined").ID))
		}
		for _, list := range append(lists, summaryOf(s, false), summaryOf(s, true)) {
			if again := must(s.PreviewImport(list)); again.Added > 0 {
				r.Fatalf("%v adds %v", list, again.New)
			}
		}
	})
}

func TestDeletedChildrenCanBeImportedAfreshAndApart(t *testing.T) {
	s := newStore(t)
	list := classOf(2, "1A")
	must(s.Import(list))
	want := must(s.Children())
	succeed(t, s.Commit(factsOf(want[0].ID, answers(0, 1))))
	succeed(t, s.Join(want[0].ID, want[1].ID))
	succeed(t, s.DeleteChild(want[0].ID))
	must(s.Import(list))
	same(t, "children", must(s.Children()), want)
	same(t, "answers", must(s.History(want[0].ID)).Answers, nil)
}

func TestOverlongNameInAListIsCutAndStillRecognised(t *testing.T) {
	s := newStore(t)
	list := []Entry{{Name: strings.Repeat("ž", MaxName-1) + " and more"}}
	must(s.Import(list))
	same(t, "name", must(s.Children())[0].Name, strings.Repeat("ž", MaxName-1))
	same(t, "added again", must(s.Import(list)).Added, 0)
}

func BenchmarkImport5000Again(b *testing.B) {
	for name, list := range map[string][]Entry{
		"different": classOf(5000, "1A"), "namesakes": slices.Repeat(classOf(1, "1A"), 5000),
	} {
		b.Run(name, func(b *testing.B) {
			s := newStore(b)
			must(s.Import(list))
			for b.Loop() {
				must(s.Import(list))
			}
		})
	}
}

func TestTurkishClassesWithAndWithoutTheDotAreTwo(t *testing.T) {
	dotless, dotted := Entry{Name: "Ali Kaya", Class: "1-I"}, Entry{Name: "Ali Kaya", Class: "1-İ"}
	for _, lists := range [][][]Entry{{{dotless, dotted}}, {{dotless}, {dotted}}} {
		s := newStore(t)
		for _, list := range lists {
			same(t, "added", must(s.Import(list)).Added, len(list))
		}
		same(t, "added again", must(s.Import([]Entry{{Name: "ALİ KAYA", Class: "1-İ"}})).Added, 0)
		same(t, "children", summaryOf(s, false), []Entry{dotless, dotted})
	}
	same(t, "a word in capitals", fold("ÇİÇEKLER"), fold("Çiçekler"))
}
