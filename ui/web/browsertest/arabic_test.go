//go:build !js

package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"beaver-gang/packaging/chromium"
)

const arabicFontLoaded = `[...document.fonts].filter(f => f.family.includes('Arabic') && f.status == 'loaded').length == 2`

func TestArabicFetchesItsFontWhenItIsUsedAndHasItOffline(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSite(t))
	tab.see("new-child")
	if slices.ContainsFunc(tab.tab.Requests(), func(request string) bool { return strings.HasSuffix(request, ".ttf") }) {
		t.Error("an English page fetched a font")
	}
	tab.awaitOfflineCopy()
	tab.site.stop()
	tab.Open(tab.site.link + "?lang=ar")
	tab.see("new-child")
	tab.tab.Await(arabicFontLoaded)
	if got := chromium.Eval[string](tab.tab, `document.documentElement.lang + ' ' + document.dir`); got != "ar rtl" {
		t.Errorf("the page is %q", got)
	}
	tab.tap("guest", "practise")
	tab.see("key/1")
	tab.shoot("sum")
}

func TestThePageTellsOfANameThatNoFontHas(t *testing.T) {
	t.Parallel()
	if fonts, _ := exec.CommandContext(t.Context(), "fc-list", ":charset=10f30").Output(); len(fonts) > 0 {
		t.Skip("this system has a font for Sogdian")
	}
	tab := newTablet(t, newSite(t))
	list := filepath.Join(t.TempDir(), "1a.csv")
	const sogdian = "\U00010F30\U00010F31"
	must(t, os.WriteFile(list, []byte("Name,Class\nليلى حسن,1a\nΕλένη Παππά,1a\n李 明,1a\nנועה כהן,1a\n"+sogdian+",1a\n"), 0o600))
	tab.enterCorner()
	tab.tap("tab/files")
	tab.load("import", list)
	if v := tab.read("New: 5."); !v.reads("Noto Sans Sogdian") || v.reads("Noto Sans Arabic") {
		t.Errorf("it reads %v", v)
	}
	tab.shoot("import")
}
