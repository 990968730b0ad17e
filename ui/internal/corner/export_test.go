package corner

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

// exported counts a child's rows in the saved CSV, and those in which 8 + 5 was answered with 13.
func (tab *tablet) exported(name string) (right, all int) {
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(tab.saved, []byte("\uFEFF")))).ReadAll()
	must(tab.t, err)
	named, typed := slices.Index(rows[0], "Name"), slices.Index(rows[0], "Typed")
	for _, row := range rows[1:] {
		if row[named] == name {
			all++
			if row[typed] == "13" {
				right++
			}
		}
	}
	return right, all
}

func TestTheScreenAgreesWithTheExports(t *testing.T) {
	tab := newTablet(t)
	child := tab.add(profiles.Child{Name: "Sample", Class: "1a"})
	tab.answer(tab.add(profiles.Child{Name: "Zebra", Class: "1a"}), 0, 13)
	tab.answer(child, 30, 13, 13, 13, 12)
	tab.answer(child, 7, 13, 12, 12)
	tab.answer(child, 6, 13, 12)
	tab.walkIn()
	for period, want := range map[scene.TargetID]string{"period/week": "1 of 2", "period/month": "2 of 5", "period/all": "5 of 9"} {
		tab.Tap("tab/files", period, "csv", "ok")
		right, all := tab.exported("Sample")
		if got := fmt.Sprint(right, " of ", all); got != want {
			t.Errorf("%s: the CSV has %s, want %s", period, got, want)
		}
		tab.Tap("xlsx", "ok")
		book, err := excelize.OpenReader(bytes.NewReader(tab.saved))
		must(t, err)
		rows, err := book.GetRows(book.GetSheetName(0))
		must(t, err)
		rows = rows[slices.IndexFunc(rows, func(row []string) bool { return slices.Contains(row, "Answers") }):]
		if got := rows[1][slices.Index(rows[0], "Answers")]; got != fmt.Sprint(all) {
			t.Errorf("%s: the workbook counts %s answers, and the CSV %d", period, got, all)
		}
		tab.Tap("tab/class")
		tab.wantsAnswers("Sample", all)
		tab.Tap("child/0")
		tab.wants(want)
		tab.Tap("back")
	}
}

func TestAChildsExportIsTheirsAloneAndSafelyNamed(t *testing.T) {
	tab := newTablet(t)
	tab.answer(tab.add(profiles.Child{Name: "../Eglė", Class: "1a"}), 0, 13)
	tab.answer(tab.add(profiles.Child{Name: "Zebra", Class: "1a"}), 0, 13)
	tab.walkIn()
	tab.Tap("child/0", "tab/profile", "export", "csv", "ok")
	if !bytes.Contains(tab.saved, []byte("Eglė")) || bytes.Contains(tab.saved, []byte("Zebra")) {
		t.Errorf("exported %s", tab.saved)
	}
	tab.Tap("export", "parents")
	if pages := bytes.Count(tab.saved, []byte("/Type /Page\n")); pages != 1 || tab.savedAs != "beaver-gang-Eglė-2026-03-13.pdf" {
		t.Errorf("saved %d pages as %s", pages, tab.savedAs)
	}
}

func TestACancelledExportSavesNothing(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{})
	tab.add(profiles.Child{})
	tab.walkIn()
	tab.hold = true
	tab.Tap("tab/files", "pdf")
	tab.look("exporting")
	tab.Tap("cancel")
	if tab.release(); tab.saved != nil || !tab.Has("pdf") {
		t.Errorf("saved %d bytes, and the screen reads %s", len(tab.saved), tab.text())
	}
}
