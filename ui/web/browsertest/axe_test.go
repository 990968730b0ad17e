//go:build !js

package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"beaver-gang/packaging/chromium"
)

const axeVersion = "4.14.1"

// axeSource installs axe-core beside the other tools, the first time.
var axeSource = sync.OnceValues(func() ([]byte, error) {
	folder := filepath.Join(root, ".tools", "axe-core-"+axeVersion)
	script := filepath.Join(folder, "node_modules", "axe-core", "axe.min.js")
	if _, err := os.Stat(script); err != nil {
		install := exec.Command("npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "axe-core@"+axeVersion)
		if said, err := install.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("installing axe-core: %w\n%s", err, said)
		}
	}
	return os.ReadFile(script)
})

// runAxe applies the usual rules, best practices included, and WCAG 2.2's size of targets.
const runAxe = `axe.run({preload: false, resultTypes: ['violations'], rules: {'target-size': {enabled: true}}}).then(found =>
	found.violations.flatMap(rule => rule.nodes.map(node => rule.id + ': ' + node.html + '\n' + node.failureSummary)))`

func (t *tablet) violations() []string {
	t.tb.Helper()
	if !chromium.Eval[bool](t.tab, `'axe' in window`) {
		source, err := axeSource()
		must(t.tb, err)
		chromium.Eval[bool](t.tab, string(source)+"\n;true")
	}
	return chromium.Eval[[]string](t.tab, runAxe)
}

// audited holds the kinds of screen that any test has had checked.
var (
	audited   sync.Map
	particles = regexp.MustCompile(`/.*`)
)

// audit has axe-core check each new kind of screen that the user stops at, from now on.
func (t *tablet) audit() {
	t.onSee = func(v view) {
		t.tb.Helper()
		var families []string
		for _, target := range v.Targets {
			families = append(families, particles.ReplaceAllString(target.ID, ""))
		}
		slices.Sort(families)
		kind := strings.Join(slices.Compact(families), " ")
		if _, seen := audited.LoadOrStore(kind, true); seen {
			return
		}
		t.tb.Logf("axe-core checks: %s", kind)
		for _, violation := range t.violations() {
			t.tb.Errorf("at [%s], %s", kind, violation)
		}
	}
}

// walk taps through screens by their names, which is quicker than a finger may be.
func (t *tablet) walk(ways ...string) {
	t.tb.Helper()
	t.activate = func(to target) { t.Text(fmt.Sprintf(`(document.querySelector('[data-id=%q]').click(), '')`, to.ID)) }
	for _, way := range ways {
		t.tap(strings.Fields(way)...)
	}
}

// Lessons, rounds, paying, placing, the set-up, the night, files and sharing are audited by their own tests.
func TestAxeFindsNoViolationOnTheChildrensScreens(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSite(t))
	tab.audit()
	tab.walk(
		"new-child language back done",
		"learn book page/next back back",
		"play seat/new grown-up back back back",
		"puzzles back practise back",
		"dam shop thing/dam-ducks back back map site/0 wardrobe back back back",
	)
	tab.see("child/0")

	tab.Text(`(document.querySelector('[data-id=guest]').removeAttribute('aria-label'), '')`)
	if found := tab.violations(); len(found) != 1 || !strings.HasPrefix(found[0], "button-name") {
		t.Errorf("of a button without a name, axe-core says %q", found)
	}
}

func TestAxeFindsNoViolationInTheCornerWhereSwitchesAreTurnedOn(t *testing.T) {
	t.Parallel()
	tab := newTablet(t, newSite(t))
	tab.audit()
	tab.walk("new-child done back")
	tab.enterCorner()
	tab.walk(
		"back add letters back whole-class delete cancel back",
		"child/0 tab/trend cell/8/5 close tab/skills tab/profile within close focus close details back sittings back back",
		"tab/class check back tab/needs tab/files tab/settings sound close language close about back",
	)
	tab.walk("tab/children child/0 tab/profile access tab/touch switches option/2 back back lock")

	// The child now has two switches.
	tab.see("child/0")
	for _, key := range []string{" ", kb.Enter} {
		tab.tab.Press(key)
	}
	tab.see("stone/0")
	for _, key := range []string{"1", " "} { // to all else, and round again
		time.Sleep(doubleTapTime)
		tab.tab.Press(key)
	}
	tab.tab.Press("2")
	tab.await("the first stone to be chosen", func(v view) bool { return v.has("back") && !v.has("stone/0") })
}
