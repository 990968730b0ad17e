package report

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

func csvRows(t *testing.T, e Export) [][]string {
	t.Helper()
	file, marked := bytes.CutPrefix(written(t, e, CSV), []byte("\uFEFF"))
	if !marked {
		t.Error("with no byte-order mark, Excel misreads accents")
	}
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	must(t, err)
	return rows
}

func sheets(t *testing.T, file []byte) (*excelize.File, [][][]string) {
	t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(file))
	must(t, err)
	t.Cleanup(func() { must(t, book.Close()) })
	var all [][][]string
	for _, name := range book.GetSheetList() {
		rows, err := book.GetRows(name)
		must(t, err)
		all = append(all, rows)
	}
	return book, all
}

// recount tallies a child's rows of answers.
func recount(rows [][]string, name string) (firstTime, helped tutor.Tally) {
	right, help := slices.Index(rows[0], "Right"), slices.Index(rows[0], "Help (0 to 3)")
	for _, row := range rows[1:] {
		if row[0] != name {
			continue
		}
		firstTime.Of++
		helped.Of++
		if row[right] == "1" {
			firstTime.Right++
		}
		if row[help] != "0" {
			helped.Right++
		}
	}
	return firstTime, helped
}

func TestScreensAndEveryExportAgreeWithTheReview(t *testing.T) {
	e := school(t, 35, inClass("1a", "Ava", "Bo")...)
	for period, days := range map[tutor.Period]int{tutor.Week: 7, tutor.Month: 30, tutor.AllTime: 35} {
		e.Period = period
		class, err := LoadClass(e.Store, e.Children, period, now, nil)
		must(t, err)
		answers, pages := csvRows(t, e), pdfPages(t, e)
		_, book := sheets(t, written(t, e, XLSX))
		for i, child := range e.Children {
			want := tutor.Review(played(uint64(i), 35), tutor.Guidance{}, period, now)
			if want.FirstTime.Of != 20*days || want.FirstTime.Right == want.FirstTime.Of {
				t.Fatalf("the history is no test: %v in %d days", want.FirstTime, days)
			}
			if diff := cmp.Diff(want, class.Children[i].Progress); diff != "" {
				t.Errorf("the screen's %s differs:\n%s", child.Name, diff)
			}
			for format, rows := range map[Format][][]string{CSV: answers, XLSX: book[1]} {
				if right, helped := recount(rows, child.Name); right != want.FirstTime || helped != want.Helped {
					t.Errorf("%s of %d days counts %v and %v, want %v and %v", format, days, right, helped, want.FirstTime, want.Helped)
				}
			}
			percent := func(tally tutor.Tally) string {
				n, _ := tally.Percent()
				return fmt.Sprint(n, "%")
			}
			outOf := func(tally tutor.Tally) string { return fmt.Sprint(tally.Right, " of ", tally.Of) }
			figures := []string{child.Name, "1a", "", fmt.Sprint(20 * days), percent(want.FirstTime), percent(want.Helped), fmt.Sprint(days), percent(want.Recall)}
			if diff := cmp.Diff(figures, book[0][3+i][:len(figures)]); diff != "" {
				t.Errorf("the summary of %d days differs:\n%s", days, diff)
			}
			wantText(t, pages[0], fmt.Sprint(child.Name, " ", want.SumsIn(tutor.Secure), " – ", 20*days))
			for _, tally := range []tutor.Tally{want.FirstTime, want.Helped, want.Recall} {
				wantText(t, pages[len(pages)-2+i], percent(tally)+" "+outOf(tally))
			}
		}
	}
}

func TestAnAnswerIsWrittenInFullAndInLocalTime(t *testing.T) {
	e := school(t, 0, profiles.Child{Name: "Eglė", Class: "1a", SchoolID: "s7"})
	answer := tutor.Answer{Stamp: tutor.Stamp{ID: tutor.NewID(), At: now}, Source: tutor.InGame, Addends: []int{8, 5}, Typed: 31, Help: 2, Took: 4260e6}
	must(t, e.Store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{e.Children[0].ID: {Answers: []tutor.Answer{answer}}}}))
	want := []string{"Eglė", "1a", "s7", "1", "2026-09-30 00:30:00", "Game", "Across ten", "8 + 5", "31", "0", "2", "4.3"}
	_, book := sheets(t, written(t, e, XLSX))
	for format, rows := range map[Format][][]string{CSV: csvRows(t, e), XLSX: book[1]} {
		want := want
		if format == XLSX {
			want = append(want, "Adding", "0", "13")
		}
		if diff := cmp.Diff([][]string{want}, rows[1:]); diff != "" {
			t.Errorf("%s:\n%s", format, diff)
		}
	}
}

func TestEveryFormHasARowThatASpreadsheetLeavesAsText(t *testing.T) {
	e := school(t, 0, profiles.Child{Name: "Ava"})
	var history tutor.History
	var want [][]string
	for i, c := range []struct {
		form    tutor.Form
		numbers []int
		typed   int
		row     string
	}{
		{tutor.HowMany, []int{7}, 7, "Counting to 10|●●●●● ●● = ?|7|1"},
		{tutor.MoreOrLess, []int{4, 7}, tutor.BothTheSame, "Comparing to 10|4 ? 7|4 = 7|0"},
		{tutor.Add, []int{8, 5}, tutor.Gap, "Across ten|8 + 5|?|0"},
		{tutor.MissingPart, []int{tutor.Gap, 3, 10}, 7, "Pairs to ten|? + 3 = 10|7|1"},
		{tutor.TakeAway, []int{12, 5}, 7, "Taking away within 20|12 - 5 = ?|7|1"},
		{tutor.Difference, []int{12, 9}, 21, "How many more|12 = 9 + ?|21|0"},
		{tutor.Balance, []int{4, 3, 5, tutor.Gap}, 2, "Equal sides|4 + 3 = 5 + ?|2|1"},
	} {
		q, _ := tutor.NewQuestion(c.form, c.numbers...)
		history.Record(tutor.Try{Stamp: tutor.Stamp{ID: tutor.NewID(), At: now.Add(time.Duration(i-9) * time.Second)}, Source: tutor.InCheck, Question: q, Typed: c.typed})
		want = append(want, strings.Split("Check|"+c.row, "|"))
	}
	history.Checks = []tutor.CheckEnd{{Stamp: tutor.Stamp{ID: tutor.NewID(), At: now}, Request: tutor.NewID(), Asked: 7, Score: 4}}
	must(t, e.Store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{e.Children[0].ID: history}}))
	_, book := sheets(t, written(t, e, XLSX))
	for format, rows := range map[Format][][]string{CSV: csvRows(t, e), XLSX: book[1]} {
		var got [][]string
		for _, row := range rows[1:] {
			got = append(got, row[5:10])
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", format, diff)
		}
	}
	if skills, checks := book[2][2], book[4][2]; len(skills) != 3+21 || !slices.Contains(skills, "Too early to tell (1 of 1)") || checks[4] != "4" {
		t.Errorf("the skills are %q, and the checks %q", skills, checks)
	}
}

func TestACSVIsAClassListWhateverItsFirstQuestion(t *testing.T) {
	for _, skill := range tutor.Syllabus() {
		e := school(t, 0, profiles.Child{Name: "Ava"})
		var history tutor.History
		for range 2 {
			history.Record(tutor.Try{Stamp: tutor.Stamp{ID: tutor.NewID(), At: now}, Source: tutor.InPractice, Question: skill.Typical(), Typed: 1})
		}
		must(t, e.Store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{e.Children[0].ID: history}}))
		if list, err := profiles.ReadClassList(bytes.NewReader(written(t, e, CSV)), ""); err != nil || len(list.Entries) != 1 {
			t.Errorf("after %s the list is %+v, %v", skill.Typical().Text(), list.Entries, err)
		}
	}
}

func TestAChildIsBehindTheirOwnClassAndNoOther(t *testing.T) {
	var children []Child
	add := func(class string, levels ...float64) {
		for _, level := range levels {
			children = append(children, Child{profiles.Child{Class: class}, tutor.Progress{Standing: tutor.Standing{Level: level, Answers: 200}}})
		}
	}
	add("2a", 5, 5, 5, 5, 5, 5, 5, 5, 5, 2)
	add("1a", 1, 1, 1, 1, 1, 1)
	if got := classOf(children).Progress.NeedHelp; !slices.Equal(got, []tutor.Concern{{Child: 9, Behind: true}}) {
		t.Errorf("these need help: %+v", got)
	}
}

var awkwardNames = []string{"=1+1", "+1+1", "-2+3", "@SUM(A1)", "'=1", "a;=1+1", `Jo "Q" <b>&`, "_x0041_", "(a) \\"}

func TestANameThatLooksLikeAFormulaStaysText(t *testing.T) {
	for _, name := range awkwardNames {
		e := school(t, 1, profiles.Child{Name: name, Class: name, SchoolID: name})
		book, all := sheets(t, written(t, e, XLSX))
		for i := range 3 {
			if cell := csvRows(t, e)[1][i]; strings.ContainsAny(cell[:1], "=+-@") || cell != name && cell != "'"+name {
				t.Errorf("the CSV has %q for %q", cell, name)
			}
			if all[0][3][i] != name || all[1][1][i] != name {
				t.Errorf("the workbook has %q and %q for %q", all[0][3][i], all[1][1][i], name)
			}
		}
		if formula, err := book.GetCellFormula(book.GetSheetName(0), "A4"); formula != "" || err != nil {
			t.Errorf("%q became the formula %q, %v", name, formula, err)
		}
	}
}

func TestExportsAreReadBackAsClassListsInEveryLanguage(t *testing.T) {
	children := slices.Concat(inClass("1a", "Ava", "Ava", "Eglė Žemaitytė", "Олена"), inClass("", awkwardNames[:8]...))
	children[2].SchoolID = "007"
	e := school(t, 1, children...)
	for _, tag := range locales.Tags() {
		e.Words = locales.For(tag)
		Sort(e.Children, e.Words)
		var want []profiles.Entry
		for _, child := range e.Children {
			want = append(want, profiles.Entry{Name: child.Name, Class: child.Class, SchoolID: child.SchoolID})
		}
		for _, format := range []Format{CSV, XLSX} {
			list, err := profiles.ReadClassList(bytes.NewReader(written(t, e, format)), "")
			const titleRows = 2
			if diff := cmp.Diff(want, list.Entries); err != nil || diff != "" || len(list.LeftOut) > titleRows {
				t.Errorf("%s in %s: %v, with %d rows left out\n%s", format, tag, err, len(list.LeftOut), diff)
			}
		}
	}
}

func TestAnswersBeyondASheetGoOnToTheNext(t *testing.T) {
	var file bytes.Buffer
	must(t, school(t, 2, inClass("1a", "Ava")...).writeWorkbook(&file, 16))
	_, all := sheets(t, file.Bytes())
	var sizes []int
	for _, rows := range all[1 : len(all)-3] {
		sizes = append(sizes, len(rows))
	}
	if !slices.Equal(sizes, []int{16, 16, 11}) {
		t.Errorf("40 answers under headers made sheets of %v rows", sizes)
	}
}

func TestNoAnswersIsNeverZeroPercent(t *testing.T) {
	e := school(t, 0, inClass("1a", "Ava")...)
	_, book := sheets(t, written(t, e, XLSX))
	for _, text := range append(pdfPages(t, e), strings.Join(book[0][3], " ")) {
		if wantText(t, text, "No answers"); strings.Contains(text, "%") {
			t.Errorf("a share of nothing: %s", text)
		}
	}
}

func TestLongWorkTellsEachStepAndCanBeStopped(t *testing.T) {
	e := school(t, 1, inClass("1a", "Ava", "Bo", "Cy")...)
	enough := errors.New("enough")
	for _, format := range []Format{CSV, XLSX, PDF} {
		var steps []string
		e.Step = func(done, of int) error {
			if steps = append(steps, fmt.Sprint(done, "/", of)); done == 2 {
				return enough
			}
			return nil
		}
		if err := e.Write(io.Discard, format); !errors.Is(err, enough) || !slices.Equal(slices.Compact(steps), []string{"0/3", "1/3", "2/3"}) {
			t.Errorf("%s took the steps %v and ended with %v", format, steps, err)
		}
	}
}

// meter counts the bytes that are written.
type meter int

func (m *meter) Write(p []byte) (int, error) { *m += meter(len(p)); return len(p), nil }

func TestAnExportIsWrittenAsItGoesAndCanBeStoppedAtAnyStep(t *testing.T) {
	e := school(t, 150, slices.Concat(inClass("1a", "Ava"), inClass("1b", "Bo"), inClass("1c", "Cy"))...)
	enough := errors.New("enough")
	for _, format := range []Format{CSV, XLSX, PDF} {
		var size, beforeTheLast meter
		steps := 0
		e.Step = func(done, of int) error {
			if steps++; done < of {
				beforeTheLast = size
			}
			return nil
		}
		must(t, e.Write(&size, format))
		if beforeTheLast < size/4 || steps < 5*len(e.Children) {
			t.Errorf("%s had %d of %d bytes before the last child was done, and took %d steps", format, beforeTheLast, size, steps)
		}
		for _, last := range []int{1, steps / 2, steps} {
			taken := 0
			e.Step = func(int, int) error {
				if taken++; taken >= last {
					return enough
				}
				return nil
			}
			if err := e.Write(io.Discard, format); !errors.Is(err, enough) {
				t.Errorf("%s, stopped at step %d of %d, ended with %v", format, last, steps, err)
			}
		}
	}
}

func TestNamesAreSortedAsTheLanguageDoes(t *testing.T) {
	for tag, want := range map[locales.Tag][]string{
		"en": {"ava", "Čia", "Cy", "Jonas", "Yra", "Zoe"},
		"lt": {"ava", "Cy", "Čia", "Yra", "Jonas", "Zoe"},
	} {
		children := inClass("1a", "Zoe", "Yra", "Jonas", "Cy", "Čia", "ava")
		Sort(children, locales.For(tag))
		if !slices.EqualFunc(children, want, func(child profiles.Child, name string) bool { return child.Name == name }) {
			t.Errorf("in %s the order is %v", tag, children)
		}
	}
}
