//go:build !js

package browsertest

import (
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"beaver-gang/packaging/chromium"
)

// next stands for a later release. Compiling the host another way is enough to make another program.
var next = &build{goFlags: "-gcflags=beaver-gang/ui/web=-l"}

const (
	registration   = "navigator.serviceWorker.getRegistration()"
	runningProgram = "document.documentElement.dataset.program"
	comeIntoSight  = "document.dispatchEvent(new Event('visibilitychange'))" // which has the app look for an update
)

func programOf(t *testing.T, files fs.FS) string {
	t.Helper()
	names, err := fs.Glob(files, "files/*.wasm.gz")
	if must(t, err); len(names) != 1 {
		t.Fatalf("the programs are %v", names)
	}
	return strings.TrimSuffix(names[0], ".gz")
}

func TestAnUpdateIsTakenWholeAndBetweenSittings(t *testing.T) {
	t.Parallel()
	older, newer := current.packed(t), next.packed(t)
	if programOf(t, older) == programOf(t, newer) {
		t.Fatal("the two versions are one")
	}
	tab := newTablet(t, newSite(t))
	tab.awaitOfflineCopy()
	tab.join()

	tab.site.publish(t, halfCopied(older, newer))
	chromium.Eval[bool](tab.tab, registration+`.then(r => {
		r.addEventListener('updatefound', () => window.found = r.installing)
		return `+comeIntoSight+` })`)
	tab.tab.Await(`['installed', 'redundant'].includes(window.found?.state)`)
	if tab.Text("found.state") != "redundant" {
		t.Fatal("a mixture of two versions was kept")
	}

	tab.site.publish(t, newer)
	chromium.Eval[bool](tab.tab, comeIntoSight)
	tab.tab.Await(registration + ".then(r => r.waiting)")
	tab.site.stop()
	tab.learn()
	tab.tap("back", "back")
	if running := tab.Text(runningProgram); running != programOf(t, older) {
		t.Fatalf("%s took over during a sitting", running)
	}

	before := len(tab.tab.Requests())
	tab.poke("back")
	tab.tab.Await(fmt.Sprintf("%s === %q", runningProgram, programOf(t, newer)))
	tab.findLessonFinished()
	for _, request := range tab.tab.Requests()[before:] {
		if strings.HasSuffix(request, programOf(t, older)) {
			t.Errorf("the new version asked for %s", request)
		}
	}
	if kept := chromium.Eval[[]string](tab.tab, "caches.keys()"); len(kept) != 1 {
		t.Errorf("the versions kept are %v", kept)
	}
}

// halfCopied is a server in the middle of an upload: all is new but the first page.
func halfCopied(older, newer fstest.MapFS) fstest.MapFS {
	mixed := maps.Clone(newer)
	mixed["index.html.gz"] = older["index.html.gz"]
	return mixed
}
