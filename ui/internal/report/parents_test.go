package report

import (
	"bytes"
	"testing"
)

func TestAParentsPageIsInTheChildsLanguageAndTheSameWhoeverTheClassmatesAre(t *testing.T) {
	children := inClass("1a", "Anna", "Eglė", "Tom")
	children[0].Language, children[1].Language = "de", "lt"
	e := school(t, 3, children...)
	e.ForParents = true
	pages := pdfPages(t, e)
	if len(pages) != len(children) {
		t.Fatalf("%d pages", len(pages))
	}
	if file := written(t, e, PDF); bytes.Contains(file, []byte("/Outlines")) || !bytes.Contains(file, []byte("/Simplex")) {
		t.Error("the file lists the children, or does not ask for a sheet to each")
	}
	everyone := e.Children
	for i, heading := range []string{"Tipp für zu Hause", "Pabandykite namie", "Try at home"} {
		wantText(t, pages[i], everyone[i].Name, heading)
		if e.Children = everyone[i : i+1]; pdfPages(t, e)[0] != pages[i] {
			t.Errorf("the page of %s depends on their classmates", everyone[i].Name)
		}
	}
}
