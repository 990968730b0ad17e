//go:build !js

package browsertest

import (
	"bytes"
	"compress/gzip"
	"io"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/packaging/chromium"
)

// messageFiles lists what the page itself has asked for. The worker's requests are not among them.
func (t *tablet) messageFiles() (names []string) {
	for _, request := range t.tab.Requests() {
		if strings.Contains(request, "/messages.") {
			names = append(names, path.Base(request))
		}
	}
	return names
}

// noteSentences keeps all that the page says.
const noteSentences = `window.sentences = []
	new MutationObserver(() => sentences.push(document.querySelector('#sentence')?.textContent ?? ''))
		.observe(document, {subtree: true, childList: true, characterData: true})`

func TestOnlyTheLanguagesInUseAreFetchedAndAnyCanBeChosenOffline(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tab := newTab(t, chromium.Start(t, chromium.Options{}), s)
	tab.tab.Prepare(noteSentences)
	tab.Open(s.link + "?lang=lt")
	tab.read(locales.For("lt").Say("who.title"))
	tab.awaitOfflineCopy()
	s.stop()
	tab.tap("new-child")
	tab.tap("language")
	tab.read("Tiếng Việt")
	tab.tap("language/tr")
	tab.read(locales.For("tr").Say("who.pick-face"))
	if got := tab.messageFiles(); !slices.Equal(got, []string{"lt.txt", "tr.txt"}) {
		t.Errorf("the page fetched %q", got)
	}
	said, english := chromium.Eval[[]string](tab.tab, "sentences"), locales.For(locales.English)
	if slices.Contains(said, english.Say("who.title")) || slices.Contains(said, english.Say("who.pick-face")) {
		t.Errorf("English showed on the way: %q", slices.Compact(said))
	}
}

func TestOnPlainHTTPALanguageCanBeChosenAfterTheServerHasGone(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newClassroomSite(t))
	tab.see("new-child")
	chromium.Await(t, "the languages", func() bool {
		return chromium.Eval[int](tab.tab, `performance.getEntries().filter(file => file.name.includes('/messages.')).length`) == len(locales.Tags())-1
	})
	tab.site.stop()
	tab.tap("new-child", "language", "language/uk")
	tab.read(locales.For("uk").Say("who.pick-face"))
}

// stallLanguages holds back every message file until release is called.
const stallLanguages = `{
	const real = fetch, released = new Promise(resolve => window.release = resolve)
	window.fetch = address => address.includes('/messages.') ? released.then(() => real(address)) : real(address)
}`

func TestALanguageThatIsLateLeavesTheAppInEnglishUntilItComes(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	tab := newTab(t, chromium.Start(t, chromium.Options{}), s)
	tab.tab.Prepare(stallLanguages)
	tab.Open(s.link)
	tab.tap("new-child", "language", "language/it")
	if v := tab.see("done"); !v.reads(locales.For(locales.English).Say("who.pick-face")) {
		t.Errorf("it reads %v", v)
	}
	tab.Text(`(release(), '')`)
	tab.read(locales.For("it").Say("who.pick-face"))
}

func TestTheProgramHoldsNoLanguageButEnglish(t *testing.T) {
	program := unpacked(t, "files/*.wasm*")
	for _, tag := range locales.Tags() {
		if held := strings.Contains(program, locales.For(tag).Say("web.no-storage")); held != (tag == locales.English) {
			t.Errorf("%s is in the program: %v", tag, held)
		}
	}
}

func unpacked(t *testing.T, pattern string) string {
	t.Helper()
	files := current.packed(t)
	names, _ := files.Glob(pattern)
	if len(names) != 1 {
		t.Fatalf("%s matches %q", pattern, names)
	}
	reader, err := gzip.NewReader(bytes.NewReader(files[names[0]].Data))
	must(t, err)
	content, err := io.ReadAll(reader)
	must(t, err)
	return string(content)
}

func TestAChildsWorksheetIsInALanguageThatNoScreenHasShown(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSite(t))
	tab.join()
	tab.tap("back")
	tab.enterCorner()
	tab.tap("tab/profile", "language") // the corner opens at an only child
	italian, _ := tab.see("close").first(func(option target) bool { return strings.HasPrefix(option.Label, "Italiano") })
	tab.tap(italian.ID, "printer")
	printed, err := exec.CommandContext(t.Context(), "pdftotext", tab.save("worksheet"), "-").Output()
	if must(t, err); !strings.Contains(string(printed), locales.For("it").Say("print.fill-in")) {
		t.Errorf("the worksheet reads %s", printed)
	}
}
