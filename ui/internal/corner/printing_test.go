package corner

import (
	"bytes"
	"testing"

	"beaver-gang/profiles"
)

func (tab *tablet) wantsPrinted(name string, pages int) {
	tab.t.Helper()
	if got := bytes.Count(tab.saved, []byte("/Type /Page\n")); got != pages || tab.savedAs != "beaver-gang-"+name+"-2026-03-13.pdf" {
		tab.t.Errorf("saved %d pages as %s, want %d as %s", got, tab.savedAs, pages, name)
	}
}

func TestPrintingIsForTheClassForThosePickedOrForOneChild(t *testing.T) {
	tab := newTablet(t)
	for _, name := range []string{"Cy", "Ana", "Bo"} {
		tab.add(profiles.Child{Name: name, Class: "1a"})
	}
	tab.walkIn()
	tab.Tap("printer", "worksheet")
	tab.wantsPrinted("worksheet", 4)
	tab.Tap("ok", "whom", "option/0", "option/2", "close", "cards")
	tab.wantsPrinted("cards", 2)
	tab.Tap("ok", "whom", "option/0", "close", "cards")
	tab.wantsPrinted("cards-Cy", 1)
	tab.Tap("ok", "whom", "everyone", "close", "certificate")
	tab.wantsPrinted("certificate", 3)
	tab.Tap("ok", "back", "child/1", "printer", "certificate")
	tab.wantsPrinted("certificate-Bo", 1)
}

func TestTheChosenPaperIsKeptAndHoldsForProgressToo(t *testing.T) {
	tab := newTablet(t)
	tab.add(profiles.Child{})
	tab.add(profiles.Child{})
	tab.walkIn()
	isLetter := func() bool { return bytes.Contains(tab.saved, []byte("[0 0 612.00 792.00]")) }
	if tab.Tap("printer", "faces"); isLetter() {
		t.Error("the paper is Letter unasked")
	}
	if tab.Tap("ok", "paper/letter", "faces"); !isLetter() {
		t.Error("the faces are not on Letter")
	}
	tab.walkIn()
	if tab.Tap("tab/files", "pdf"); !isLetter() {
		t.Error("at the next visit, progress is not on Letter")
	}
}

func TestThePrintingPageFits(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.tour(step{"print-nobody", "printer worksheet"})
	if tab.saved != nil {
		t.Error("printed for nobody")
	}
	tab.school()
	tab.walkIn()
	tab.tour(
		step{"print", "printer"}, step{"print-whom", "whom option/0 option/1 option/2"}, step{"print-some", "close"},
		step{"print-one", "back child/0 printer"},
	)
}
