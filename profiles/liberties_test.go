package profiles

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"beaver-gang/tutor"
)

func allowed(s *Store) [2]bool {
	l := must(s.Liberties())
	return [2]bool{l.MayAdd(), l.MayPickLanguage("anyone")}
}

func TestAFamilysChildrenMayAddAndPickALanguageAndAClassMayNot(t *testing.T) {
	school := newStore(t)
	must(school.Import([]Entry{{Name: "Twin A", Class: "1A"}, {Name: "Twin B", Class: "1A"}}))
	named := func(s *Store, classes ...string) {
		for i, class := range classes {
			must(s.AddChild(Child{Name: fmt.Sprint("Child ", i), Class: class}))
		}
	}
	both, neither := [2]bool{true, true}, [2]bool{}
	for name, c := range map[string]struct {
		arrange func(*Store)
		want    [2]bool
	}{
		"nobody":                   {func(*Store) {}, both},
		"siblings":                 {func(s *Store) { named(s, "", "", "1a", "3b") }, both},
		"a class that was typed":   {func(s *Store) { named(s, "1a", "1A") }, neither},
		"a list without classes":   {func(s *Store) { must(s.Import([]Entry{{Name: "Ana"}})) }, neither},
		"a shared class":           {func(s *Store) { succeed(t, s.SetSharing(Sharing{Class: "x"})) }, neither},
		"a class's backup":         {func(s *Store) { restore(s, backupOf(t, school)) }, neither},
		"release 1's backup":       {func(s *Store) { restore(s, must(os.ReadFile(backupFixture))) }, neither},
		"the largest family":       {func(s *Store) { named(s, make([]string, LargestFamily)...) }, both},
		"typed with no class name": {func(s *Store) { named(s, make([]string, LargestFamily+1)...) }, neither},
		"a crowd that added itself": {func(s *Store) {
			for i := range LargestFamily + 1 {
				must(s.AddChild(Child{Name: fmt.Sprint("Child ", i), Language: "en"}))
			}
		}, [2]bool{true, false}},
		"twins' files from school": {func(s *Store) {
			for _, twin := range must(school.Children()) {
				var file bytes.Buffer
				succeed(t, school.BackupChild(&file, twin.ID))
				restore(s, file.Bytes())
			}
		}, both},
	} {
		s := inMemory()
		c.arrange(s)
		same(t, name, allowed(s), c.want)
		for _, yes := range []bool{true, false} {
			settings := must(s.Settings())
			settings.LetChildrenAdd(yes)
			settings.LetChildrenPickLanguage(!yes)
			succeed(t, s.SetSettings(settings))
			same(t, name+", as a grown-up chose", allowed(s), [2]bool{yes, !yes})
		}
	}
}

func TestAClassImportedByRelease1IsProtected(t *testing.T) {
	s := openIn(t, withDatabase(t, databaseFixture))
	succeed(t, s.SetSettings(Settings{}))
	same(t, "allowed", allowed(s), [2]bool{})
}

func TestBlankProfilesStopTheAddingUntilOneIsPlayedIn(t *testing.T) {
	s := newStore(t)
	var last Child
	for range mostBlank {
		same(t, "may add", must(s.Liberties()).MayAdd(), true)
		last = must(s.AddChild(Child{}))
	}
	succeed(t, s.Commit(factsOf(last.ID, tutor.History{Choices: []tutor.Choice{{Stamp: stamp(9), Act: tutor.Arrive, Prize: "dam"}}})))
	same(t, "may add after a look at the river", must(s.Liberties()).MayAdd(), false)
	succeed(t, s.Commit(factsOf(last.ID, answers(0, 1))))
	same(t, "may add after an answer", must(s.Liberties()).MayAdd(), true)
}

func TestChildrenFillAClassOnlyUntilThereIsAChildForEveryFace(t *testing.T) {
	s := inMemory()
	succeed(t, s.SetSettings(Settings{NewChildrenInClass: true}))
	var last Child
	for range Faces {
		same(t, "may add", must(s.Liberties()).MayAddTo("1a"), true)
		last = must(s.AddChild(Child{Name: "xx", Class: "1a", Language: "en"}))
	}
	same(t, "may add to the full class", must(s.Liberties()).MayAddTo("1A"), false)
	same(t, "may add to another", must(s.Liberties()).MayAddTo("1b"), true)
	last.Archived = true
	succeed(t, s.UpdateChildren(last))
	same(t, "may add once one has left", must(s.Liberties()).MayAddTo("1a"), true)
}

func TestAnImportedChildGetsTheLimitOfTheirClass(t *testing.T) {
	s, other := newStore(t), newStore(t)
	for _, child := range []Child{{Class: "1a", Limit: 10}, {Class: "1a", Limit: 20}, {Class: "1b", Limit: 10}, {Class: "1b"}} {
		must(s.AddChild(child))
	}
	list := []Entry{{Name: "Ana", Class: "1A"}, {Name: "Ben", Class: "1a"}, {Name: "Cem", Class: "1b"}, {Name: "Dan", Class: "1c"}}
	must(s.Import(list))
	must(other.Import(list))
	ben := childNamed(t, other, "Ben")
	ben.Limit = 45
	succeed(t, other.UpdateChildren(ben))
	restore(s, backupOf(t, other))
	for name, want := range map[string]int{"Ana": 20, "Ben": 45, "Cem": 0, "Dan": 0} {
		same(t, name+"'s limit", childNamed(t, s, name).Limit, want)
	}
}

func TestAGrownUpsLanguageOutlastsAChildsLaterPickOnAnotherTablet(t *testing.T) {
	teacher, tablet := newStore(t), newStore(t)
	ana := must(teacher.AddChild(Child{Name: "Ana", Language: "uk"}))
	restore(tablet, backupOf(t, teacher))
	succeed(t, teacher.SetLanguage("uk", ana.ID))
	succeed(t, tablet.PickLanguage(ana.ID, "fr"))
	restore(teacher, backupOf(t, tablet))
	restore(tablet, backupOf(t, teacher))
	for _, s := range []*Store{teacher, tablet} {
		same(t, "language", childNamed(t, s, "Ana").Language, "uk")
		same(t, "may pick", must(s.Liberties()).MayPickLanguage(ana.ID), false)
	}
	succeed(t, tablet.SetLanguage("", ana.ID))
	same(t, "language once lifted", childNamed(t, tablet, "Ana").Language, "")
	same(t, "may pick once lifted", must(tablet.Liberties()).MayPickLanguage(ana.ID), true)
}

func TestWhatIsAllowedAndTheFacesLeftOutReachTheSharedClass(t *testing.T) {
	teacher, tablet := newStore(t), newStore(t)
	want := Settings{Volume: defaultVolume, NewChildrenInClass: true, NoOwnLanguage: true, OwnLanguageInClass: true, FacesLeftOut: 1<<35 | 1}
	succeed(t, teacher.SetSettings(want))
	setup, _, err := teacher.ShareSetup()
	succeed(t, err)
	_, _, err = tablet.ShareSetup(setup)
	succeed(t, err)
	same(t, "settings", must(tablet.Settings()), want)
}

func TestSomeFacesMustBeLeftIn(t *testing.T) {
	s := newStore(t)
	fails(t, "seven left", s.SetSettings(Settings{FacesLeftOut: 1<<29 - 1}), ErrInvalid)
	fails(t, "a face that there is not", s.SetSettings(Settings{FacesLeftOut: 1 << Faces}), ErrInvalid)
	succeed(t, s.SetSettings(Settings{FacesLeftOut: 1<<28 - 1}))
}
