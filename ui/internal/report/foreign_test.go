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
