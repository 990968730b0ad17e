//go:build !js

package browsertest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"

	"beaver-gang/packaging/chromium"
	"beaver-gang/tutor"
)

// heard is a node of the accessibility tree.
type heard struct {
	name, description string
	button            bool
	node              cdp.BackendNodeID
}

type hearing []heard

func (h hearing) String() string {
	var lines []string
	for _, one := range h {
		lines = append(lines, one.name)
	}
	return strings.Join(lines, "\n")
}

func (h hearing) button(suits func(heard) bool) (heard, bool) {
	if i := slices.IndexFunc(h, func(one heard) bool { return one.button && suits(one) }); i >= 0 {
		return h[i], true
	}
	return heard{}, false
}

func (h hearing) offers(name string) bool {
	_, found := h.button(named(name))
	return found
}

func named(start string) func(heard) bool {
	return func(one heard) bool { return strings.HasPrefix(one.name, start) }
}

// reader is a simulated child who has only what Chromium gives a screen reader.
type reader struct {
	tb     testing.TB
	tab    *chromium.Tab
	last   hearing
	solved map[string]bool // the sums that were worked out from their words
}

func spoken(value *accessibility.Value) string {
	var said any
	if value == nil || json.Unmarshal(value.Value, &said) != nil {
		return ""
	}
	return strings.ReplaceAll(fmt.Sprint(said), "\u00a0", " ")
}

func (r *reader) listen() hearing {
	tree := chromium.Call(r.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes
	r.last = nil
	var read func(*accessibility.Node)
	read = func(node *accessibility.Node) {
		role := spoken(node.Role)
		one := heard{name: spoken(node.Name), description: spoken(node.Description), button: role == "button", node: node.BackendDOMNodeID}
		for _, property := range node.Properties {
			one.button = one.button && (property.Name != "disabled" || spoken(property.Value) != "true")
		}
		if !node.Ignored && one.name != "" && role != "InlineTextBox" {
			r.last = append(r.last, one)
		}
		for _, id := range node.ChildIDs {
			if i := slices.IndexFunc(tree, func(n *accessibility.Node) bool { return n.NodeID == id }); i >= 0 {
				read(tree[i])
			}
		}
	}
	read(tree[0])
	return r.last
}

// activate is a screen reader's double tap.
func (r *reader) activate(button heard) {
	element := chromium.Call(r.tab, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: button.node}).Object
	chromium.Call(r.tab, runtime.CallFunctionOn, runtime.CallFunctionOnParams{ObjectID: element.ObjectID, FunctionDeclaration: "function () { this.click() }"})
}

func (r *reader) press(names ...string) {
	r.tb.Helper()
	for _, name := range names {
		chromium.Await(r.tb, "the button "+name, func() bool { return r.listen().offers(name) })
		button, _ := r.last.button(named(name))
		r.activate(button)
	}
}

// playUntil returns how many sums it solved from their words.
func (r *reader) playUntil(done func(hearing) bool) int {
	r.tb.Helper()
	r.solved = map[string]bool{}
	for deadline := time.Now().Add(6 * time.Minute); !done(r.listen()); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.tb.Fatal("the play does not end")
		}
		if button, found := r.choose(r.last); found {
			r.activate(button)
		}
	}
	return len(r.solved)
}

func (r *reader) choose(h hearing) (heard, bool) {
	if equation := question.FindString(h.String()); equation != "" && h.offers("Erase") {
		key := strings.TrimPrefix(nextKey(equation), "key/")
		if key == "enter" {
			key, r.solved[equation] = "Done", true
		}
		return h.button(func(one heard) bool { return one.name == cmp.Or(key, "Erase") })
	}
	for _, suits := range []func(heard) bool{
		func(one heard) bool { return one.description == "The paw points here" },
		named("Knock"), named("Go on"), named("I don’t know"), func(one heard) bool { return one.name == "Help me" },
	} {
		if button, found := h.button(suits); found {
			return button, true
		}
	}
	glowing := slices.DeleteFunc(slices.Clone(h), func(one heard) bool {
		return one.description != "Glows" || strings.HasSuffix(one.name, "picked")
	})
	if len(glowing) == 0 {
		return heard{}, false
	}
	// The smallest also answers who has least.
	return slices.MinFunc(glowing, func(a, b heard) int { return cmp.Compare(sumOf(a.name), sumOf(b.name)) }), true
}

func newReader(t *testing.T) *reader {
	r := &reader{tb: t, tab: newTablet(t, newSite(t)).tab}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the tree last read:\n%v", r.last)
		}
	})
	r.press("Guest")
	return r
}

func hears(words string) func(hearing) bool {
	return func(h hearing) bool { return strings.Contains(h.String(), words) }
}

func TestALessonIsFinishedByTheAccessibilityTreeAlone(t *testing.T) {
	t.Parallel()
	r := newReader(t)
	r.press("Learn")
	r.playUntil(hears("Play again"))
	r.press("Home")
	chromium.Await(t, "a finished lesson", func() bool { return hears("finished")(r.listen()) })
}

func TestARoundIsFinishedByTheAccessibilityTreeAlone(t *testing.T) {
	t.Parallel()
	r := newReader(t)
	for r.press("Play", "Fewer rounds"); !hears("Rounds: 1\n")(r.listen()); {
		r.press("Fewer rounds")
	}
	if sums := r.playUntil(hears("Play again")); sums == 0 {
		t.Error("the round ended with no adding")
	}
}

func TestAPracticeIsFinishedByTheAccessibilityTreeAlone(t *testing.T) {
	t.Parallel()
	r := newReader(t)
	r.press("Practise")
	if sums := r.playUntil(func(h hearing) bool { return h.offers("My river") && h.offers("Go on") }); sums < tutor.RunLength/2 { // some may repeat
		t.Errorf("%d sums were solved from their words", sums)
	}
}
