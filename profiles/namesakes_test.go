package profiles

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func listOf(class string, names ...string) (list ClassList) {
	for _, name := range names {
		list.Entries = append(list.Entries, Entry{Name: name, Class: class})
	}
	return list
}

func unsureRows(outcome Imported) (rows []int) {
	for _, n := range outcome.Unsure {
		rows = append(rows, n.Entry)
	}
	return rows
}

func movedUp(t *testing.T, names ...string) *Store {
	s := newStore(t)
	must(s.ImportList(listOf("1B", names...), nil))
	moveAll(t, s, "2B")
	return s
}

func TestNextYearsClassGetsItsOwnEmmaAndNoah(t *testing.T) {
	s, nextYear := movedUp(t, "Emma", "Noah", "Ola"), listOf("1B", "Emma", "Lia", "Noah")
	outcome := must(s.ImportList(nextYear, nil))
	same(t, "new", outcome.New, []bool{true, true, true})
	same(t, "unsure", unsureRows(outcome), []int{0, 2})
	same(t, "whom Emma may be", outcome.Unsure[0].Child.Class, "2B")
	same(t, "again", must(s.ImportList(nextYear, nil)), Imported{New: []bool{false, false, false}})
}

func TestLastYearsListAddsNobodyUnlessAGrownUpSaysSo(t *testing.T) {
	s, list := movedUp(t, "Emma", "Noah", "Ola"), listOf("1B", "Emma", "Noah", "Ola")
	succeed(t, s.DeleteChild(childNamed(t, s, "Ola").ID))
	preview := must(s.PreviewList(list, nil))
	same(t, "new, with one who was deleted", preview.New, []bool{false, false, true})
	same(t, "unsure", unsureRows(preview), []int{0, 1})
	same(t, "by the verdicts", must(s.ImportList(list, Verdicts{1: true, 2: false})).New, []bool{false, true, true})
}

func TestAListUnderAnotherClassIsAskedAbout(t *testing.T) {
	s, list := newStore(t), listOf("", "Emma", "Noah")
	must(s.ImportList(list, nil))
	same(t, "unsure", unsureRows(must(s.PreviewList(list.InClass("1B"), nil))), []int{0, 1})
	same(t, "added", must(s.ImportList(list.InClass("1B"), Verdicts{0: false})).New, []bool{false, true})
}

func readList(name string) ClassList {
	return must(ReadClassList(bytes.NewReader(must(os.ReadFile(filepath.Join("internal/classlist/testdata", name)))), ""))
}

// Each backup was made by the first release, after importing the list of that name.
func TestAListFindsTheChildrenThatTheFirstReleaseMisreadFromIt(t *testing.T) {
	for _, name := range []string{"clever-students.csv", "pronote.csv", "uk-pupil-data.xlsx", "iserv-export.csv"} {
		s := newStore(t)
		restore(s, must(os.ReadFile(filepath.Join("testdata/lists", name+".backup"))))
		same(t, name, must(s.ImportList(readList(name), nil)), Imported{New: []bool{false, false, false}})
	}
	s := newStore(t)
	must(s.ImportList(listOf("CP", "VAUDRIN Maëlle", "CORBIÈRE Léandre", "TALBOTIN Inès"), nil))
	list := must(ReadClassList(strings.NewReader("Élèves;Classe de rattachement\nVAUDRIN Maëlle;CP A\nCORBIÈRE Léandre;CP A\nTALBOTIN Inès;CP A\n"), ""))
	same(t, "in a class that a grown-up named", must(s.ImportList(list, nil)).Added, 0)
}

func TestNextYearsListWithTheSameIDsAddsNobody(t *testing.T) {
	s := newStore(t)
	same(t, "a row for each contact", must(s.ImportList(readList("clever-two-contacts.csv"), nil)).Added, 3)
	same(t, "next year", must(s.ImportList(readList("clever-next-year.csv"), nil)), Imported{New: []bool{false, false, false}})
}
