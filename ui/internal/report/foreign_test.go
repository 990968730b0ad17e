//go:build !js

package report

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/text"
)

func TestALetterThatNoFontHasDoesNotSpoilThePage(t *testing.T) {
	text.UseTypesetter(nil)
	t.Cleanup(func() { text.UseTypesetter(text.NewShaper()) })
	wantText(t, pdfPages(t, school(t, 0, profiles.Child{Name: "Ava 🦫 明"}))[1], "Ava ? ?")
}

func TestANameThatAndikaLacksIsSetInAnotherFont(t *testing.T) {
	text.UseTypesetter(text.NewShaper(text.Fallback{goregular.TTF, goregular.TTF}))
	t.Cleanup(func() { text.UseTypesetter(text.NewShaper()) })
	pictures := func(name string) int {
		e := school(t, 0, profiles.Child{Name: name})
		e.NoClassPage = true
		if page := pdfPages(t, e)[0]; strings.Contains(page, "??") {
			t.Errorf("%s is lost in: %s", name, page)
		}
		return bytes.Count(written(t, e, PDF), []byte("/SMask"))
	}
	if latin, greek := pictures("Sofia"), pictures("Σοφία"); greek != latin+1 {
		t.Errorf("%d pictures with a Latin name, and %d with a Greek one", latin, greek)
	}
}

func TestWhatAChildOrParentIsHandedHasNoQuestionMarksForAName(t *testing.T) {
	text.UseTypesetter(nil)
	t.Cleanup(func() { text.UseTypesetter(text.NewShaper()) })
	e := school(t, 0, inClass("1a", "Ava", "王小芳")...)
	e.ForParents = true
	pages := pdfPages(t, e)
	for _, page := range printedPages(t, e, "faces") {
		pages = append(pages, page.words())
	}
	if all := strings.Join(pages, "\n"); strings.Contains(all, "???") || strings.Count(all, "Ava") != 2 {
		t.Errorf("the pages read: %s", all)
	}
}
