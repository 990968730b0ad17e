package screens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

// classWatch compares the store with what it held when the last sitting ended.
type classWatch struct {
	*tablet
	children []profiles.Child
	owned    map[profiles.ChildID]string
	sat      map[profiles.ChildID]bool // whose face was tapped since
}

func (t *tablet) watchClass() *classWatch {
	w := &classWatch{tablet: t, children: t.stored(), owned: map[profiles.ChildID]string{}, sat: map[profiles.ChildID]bool{}}
	for _, child := range w.children {
		w.owned[child.ID] = w.belongings(child)
	}
	return w
}

func (t *tablet) stored() []profiles.Child {
	children, err := t.store.Children()
	t.must(err)
	return children
}

// belongings are a child's river, and the games that they play alone.
func (w *classWatch) belongings(child profiles.Child) string {
	games, err := w.store.SavedGames(child.ID)
	w.must(err)
	games = slices.DeleteFunc(games, func(game profiles.SavedGame) bool { return len(game.Children) > 1 })
	return fmt.Sprint(w.history(child).Choices, games)
}

// harm is any change to a profile, since anyone can tap any face, and to the belongings of a child whose face nobody tapped.
func (w *classWatch) harm() (harm []string) {
	if w.app.sitting != nil {
		w.sat[w.app.sitting.pupil.ID] = true
	}
	now := w.stored()
	if len(now) != len(w.children) {
		harm = append(harm, "a profile was added or lost")
	}
	for _, child := range w.children {
		if !slices.Contains(now, child) {
			harm = append(harm, "a profile changed: "+child.Name)
		}
	}
	if w.children = now; w.app.sitting != nil || len(w.jobs) > 0 || len(w.sat) == 0 {
		return harm
	}
	for _, child := range now {
		owned := w.belongings(child)
		if before, known := w.owned[child.ID]; known && owned != before && !w.sat[child.ID] {
			harm = append(harm, "the river or games changed of "+child.Name)
		}
		w.owned[child.ID] = owned
	}
	clear(w.sat)
	return harm
}

// importClass does all that a hurried teacher does.
func (t *tablet) importClass(size int) {
	entries := make([]profiles.Entry, size)
	for i := range entries {
		entries[i].Name = fmt.Sprintf("Sample %c", 'A'+i)
	}
	_, err := t.store.Import(entries)
	t.must(err)
	t.restart()
}

// tapAbout is a monkey that goes from face to face.
func (t *tablet) tapAbout() (harm []string) {
	const sittings, actsEach = 80, 10
	m := &monkey{tablet: t, Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), visited: map[string]int{}}
	class := t.watchClass()
	for range sittings {
		for range actsEach {
			m.act()
			m.linger()
			harm = append(harm, class.harm()...)
		}
		m.rest()
		harm = append(harm, class.harm()...)
		m.wait(idleLimit)
		m.rest()
		harm = append(harm, class.harm()...)
	}
	return harm
}

func TestAMonkeyChangesNoProfileOfAnImportedClass(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.importClass(6)
	if harm := tab.tapAbout(); len(harm) > 0 {
		t.Error(harm)
	}
}

// With all allowed the app is as release 1 was, which shows that the test above can fail.
func TestTheMonkeyIsCaughtWhereChildrenMayChangeProfiles(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.importClass(6)
	tab.set(func(s *profiles.Settings) { s.LetChildrenAdd(true); s.LetChildrenPickLanguage(true) })
	harm := strings.Join(tab.tapAbout(), "; ")
	if t.Log(harm); !strings.Contains(harm, "a profile changed") || !strings.Contains(harm, "was added") {
		t.Errorf("the monkey was caught only at %q", harm)
	}
}

func TestTheWatchSeesAGameLostInAnotherChildsSitting(t *testing.T) {
	tab := newTablet(t)
	tab.importClass(2)
	tab.tap("child/0", "play", "start", "back")
	game, class := tab.app.sitting.games[0].ID, tab.watchClass()
	tab.tap("back", "child/1")
	harm := class.harm()
	tab.must(tab.store.Commit(profiles.Change{Remove: game}))
	tab.tap("back")
	if harm = append(harm, class.harm()...); !slices.Equal(harm, []string{"the river or games changed of Sample A"}) {
		t.Errorf("the harm is %q", harm)
	}
}

func TestAGuestsLanguageLastsForTheSitting(t *testing.T) {
	tab := newTablet(t)
	tab.importClass(2)
	tab.tap("guest", "language", "language/lt", "practise", "back")
	tab.mustRead(locales.For("lt").Say("home.play"))
	tab.tap("back", "guest")
	tab.mustRead(locales.For(locales.English).Say("home.play"))
}

func TestPickingALanguageUndoesNothingThatAGrownUpChangedMeanwhile(t *testing.T) {
	tab := newTablet(t)
	ana := tab.enrol(sample(1)...)[0]
	tab.tap("child/0")
	ana.Name, ana.Guidance.Within = "Anna", 10
	tab.must(tab.store.UpdateChildren(ana))
	tab.tap("language", "language/de")
	if ana.Language = "de"; tab.stored()[0] != ana {
		t.Errorf("Ana is %+v", tab.stored()[0])
	}
	tab.must(tab.store.SetLanguage("pl", ana.ID))
	if tab.tap("back", "child/0"); tab.has("language") {
		t.Error("a grown-up's language can be changed")
	}
}

func TestNamelessProfilesDoNotPileUpOrTakeAFaceThatWasLeftOut(t *testing.T) {
	tab := newTablet(t)
	tab.set(func(s *profiles.Settings) { s.FacesLeftOut = 0b11 })
	for range 4 { // the most blank profiles that children can make
		if tab.tap("new-child"); tab.has("face/0") || tab.has("face/1") {
			t.Error("a face that was left out is offered")
		}
		tab.tap("done", "dam", "back", "back")
	}
	if counts := profiles.CountFaces(tab.stored(), ""); tab.has("new-child") || counts[0]+counts[1] > 0 {
		t.Errorf("after the faces %v there is a plus: %v", counts, tab.has("new-child"))
	}
}

func TestAChildWhoIsPickingAFaceWhenAddingIsForbiddenPlaysAsAGuest(t *testing.T) {
	tab := newTablet(t)
	tab.tap("new-child")
	tab.must(tab.store.SetSettings(profiles.Settings{NoNewChildren: true}))
	if tab.tap("done"); len(tab.stored()) > 0 || tab.app.sitting.pupil.ID != profiles.Guest || tab.app.keeper.stopped {
		t.Errorf("the children are %+v", tab.stored())
	}
}

func TestSeatingAClassmateTakesNeitherTheirTableNorTheirGame(t *testing.T) {
	tab := newTablet(t)
	tab.importClass(2)
	tab.tap("child/0", "play", "rounds/more", "start", "back")
	own := tab.app.sitting.games[0].ID
	tab.tap("back", "child/1", "play", "seat/2", "child/0", "start", "back")
	for range keptGames {
		tab.tap("play", "start", "back")
	}
	tab.tap("back", "child/0", "play")
	if players := tab.app.screen.(*setup).players; people(players) != 1 {
		t.Errorf("the table is set for %+v", players)
	}
	if tab.tap("start", "back", scene.Nth("resume", 1)); profiles.GameID(tab.table().ID()) != own {
		t.Error("the child's own game is gone from home")
	}
}
