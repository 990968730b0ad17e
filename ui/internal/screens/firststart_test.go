package screens

import (
	"io"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// choosePIN reads the riddle as a grown-up would, and notes the recovery code.
func (t *tablet) choosePIN() {
	t.tb.Helper()
	names, answer := strings.Fields("zero one two three four five six seven eight nine"), ""
	screen := strings.Join(scenetest.Texts(t.app.shown), " ")
	digit := "(?:" + strings.Join(names, "|") + ")"
	for _, word := range regexp.MustCompile(digit).FindAllString(regexp.MustCompile(digit+`(,\PL+`+digit+"){5}").FindString(screen), -1) {
		answer = string(rune('0'+slices.Index(names, word))) + answer
	}
	t.enterPIN(answer)
	t.enterPIN(goodPIN)
	t.enterPIN(goodPIN)
	t.tap("noted")
}

func TestAFamilysSetUpEndsWithAPINAndALimitForTheFirstChild(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.lookAtFront("first-welcome")
	tab.tap("set-up")
	tab.lookAtFront("first-kinds")
	tab.tap("family")
	tab.lookAtFront("first-limits")
	tab.tap("option/3")
	tab.choosePIN()
	tab.lookAtFront("first-family")
	if tab.tap("done"); tab.has("set-up") {
		t.Error("it is offered again")
	}
	if tab.restart(); tab.has("set-up") {
		t.Error("it is offered again after a restart")
	}
	tab.must(tab.store.CheckPIN(goodPIN, tab.now))
	if tab.tap("guest"); !tab.atNight() {
		t.Error("a child without a profile plays without a limit")
	}
	if tab.tap("back", "new-child", "done"); tab.app.sitting.pupil.Limit != 20 {
		t.Errorf("the first child's limit is %d", tab.app.sitting.pupil.Limit)
	}

	tab.tap("back", "grown-ups")
	tab.enterPIN(goodPIN)
	tab.tap("back", "tab/settings")
	if tab.tap("set-up", "family", "option/0", "done"); tab.app.children[0].Limit != 0 {
		t.Error("the set-up in the corner does not change the limit")
	}
}

func TestNamesTypedInTheSetUpAddNoOtherChildAndLeadBackToIt(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.tap("set-up", "family", "option/1")
	tab.choosePIN()
	tab.tap("add")
	for _, name := range []string{"Mia", "Tom"} {
		tab.tap("name")
		tab.app.Type(name)
		tab.tap("save-and-add")
	}
	if tab.has("save") {
		t.Error("Save is offered with nothing to save")
	}
	tab.tap("face/9", "save")
	tab.tap("add", "save-and-add", "ok")
	tab.mustRead("4 children")
	tab.lookAtFront("first-family-added")
	if tab.tap("done"); len(tab.app.children) != 4 || slices.ContainsFunc(tab.app.children, func(c profiles.Child) bool { return c.Limit != 10 }) {
		t.Errorf("the family is %+v", tab.app.children)
	}
}

func TestASecondSetUpCanLeaveEachChildsLimit(t *testing.T) {
	t.Parallel()
	tab, children := limited(t, 10, 0)
	tab.tap("grown-ups")
	tab.choosePIN()
	tab.tap("tab/settings", "set-up", "family")
	tab.lookAtFront("first-limits-again")
	tab.tap("keep", "done")
	for _, child := range children {
		if got := tab.app.child(child.ID).Limit; got != child.Limit {
			t.Errorf("%s's limit went from %d to %d", child.Name, child.Limit, got)
		}
	}
}

func TestAClassSetUpLeadsOnToItsListAndThenToALimitForAll(t *testing.T) {
	t.Parallel()
	tab := newSharedTablet(t)
	tab.app.host.OpenFile = func(got func(string, io.ReadCloser, error)) {
		got("class.csv", io.NopCloser(strings.NewReader("Name,Class\nAna,1a\nBen,1a\n")), nil)
	}
	tab.tap("set-up", "class")
	tab.choosePIN()
	tab.lookAtFront("first-class")
	liberties, err := tab.store.Liberties()
	if tab.must(err); !reflect.DeepEqual(liberties, profiles.Liberties{}) {
		t.Errorf("the children may %+v", liberties)
	}
	tab.tap("import", "confirm")
	tab.tap("ok")
	tab.mustRead("2 children")
	tab.tap("back", "whole-class", "limit", "option/2", "lock")
	if len(tab.app.children) != 2 || slices.ContainsFunc(tab.app.children, func(c profiles.Child) bool { return c.Limit != 15 }) {
		t.Errorf("the class is %+v", tab.app.children)
	}
}

func TestAClassSetUpLeadsOnToASharedClass(t *testing.T) {
	t.Parallel()
	_, teacher, _ := twoSharedTablets(t)
	tab := newSharedTablet(t)
	tab.tap("set-up", "class")
	tab.choosePIN()
	tab.tap("join", "link")
	tab.app.Type(teacher.sharer.Status().PlaceLink)
	for range 2 { // the link, and what it would bring
		tab.wait(time.Second)
		tab.touch("confirm")
		tab.answerReaches()
	}
	tab.tap("ok", "done")
	tab.mustRead("Ada")
}

func TestTheSetUpCanBeSkippedAndCostsAChildNoTap(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	if tab.tap("set-up", "skip"); !slices.Equal(tab.allGlowing(), []scene.TargetID{"new-child"}) {
		t.Errorf("%v glow", tab.allGlowing())
	}
	if tab.tap("new-child", "done", "stone/0"); !tab.inLesson() && !tab.inStory() {
		t.Error("three taps do not reach the first lesson")
	}
	if tab.restart(); tab.has("set-up") {
		t.Error("it is offered where there are children")
	}
}

func TestTheGuestStandsInTheMiddleWhereNoChildMayBeAdded(t *testing.T) {
	tab := newTablet(t)
	tab.set(func(s *profiles.Settings) { s.LetChildrenAdd(false) })
	s := tab.draw()
	if tile, _ := s.Find("guest"); tab.has("new-child") || tile.Centre().X != s.W/2 {
		t.Errorf("the guest is at %v on a screen %v wide", tile.Centre(), s.W)
	}
}

func TestAMonkeyInTheSetUpStoresNothingAndLocksNobodyOut(t *testing.T) {
	t.Parallel()
	m := &monkey{tablet: newTablet(t), Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), visited: map[string]int{}}
	before := m.app.settings
	m.watch = m.check
	for ; m.acts < *monkeySteps/10 && !t.Failed(); m.acts++ {
		if m.rest(); m.app.atWho() {
			m.tap("set-up")
		}
		m.act()
	}
	after, err := m.store.Settings()
	m.must(err)
	locked, err := m.store.HasPIN()
	if m.must(err); locked || !reflect.DeepEqual(before, after) {
		t.Errorf("there is a PIN: %v, and the settings are %+v", locked, after)
	}
}
