package profiles

import (
	"os"
	"slices"
	"testing"

	"beaver-gang/tutor"
)

// These were written by the first release, and must open for ever. Never make them anew.
const (
	databaseFixture = "testdata/version-1.db"
	backupFixture   = "testdata/version-1.backup"
)

// hasFixtureChildren checks a class of four: one edited, two joined and one deleted. Version 2 added the other classes.
func hasFixtureChildren(t *testing.T, s *Store) (edited Child) {
	edited, joined := childNamed(t, s, "Sample Eglė"), childNamed(t, s, "Sample Олег")
	same(t, "children", slices.DeleteFunc(must(s.Children()), func(c Child) bool { return slices.Contains([]string{"3A", "4A", "4B"}, c.Class) }), []Child{
		{ID: "16b21c572cb3e73b8e301348d9837e4d", Name: "Sample Eglė", Class: "2A", SchoolID: "10001", Face: 7, Language: "lt", Sample: true,
			Guidance: tutor.Guidance{Within: 20, Focus: "doubles", Help: tutor.FixedRung{Fixed: true, Rung: 2}, Memory: tutor.FixedRung{Fixed: true}}},
		{ID: "14c05aa79fc6e6407cbcd5c6a3b2d57c", Name: "Sample Олег", Class: "2A", Face: 35, Archived: true, Sample: true},
	})
	same(t, "history", must(s.History(edited.ID)), everyKind())
	same(t, "the sitting left out", must(s.Sittings(edited.ID))[0],
		Sitting{ID: stamp(20).Sitting, Start: stamp(20).At, End: stamp(24).At, Answers: 5, LeftOut: true})
	same(t, "joined history", must(s.History(joined.ID)), answers(100, 200))
	same(t, "new in the first list", must(s.PreviewImport(fixtureList)).New, []bool{false, false, false, true})
	return edited
}

var fixtureList = []Entry{{"Sample A", "1A", "10001"}, {"Sample B", "1A", ""}, {"Sample C", "1A", ""}, {"Sample D", "1A", ""}}

var fixtureSettings = Settings{
	Language: "uk", Pace: PaceSlow, ReducedMotion: true, Kiosk: true, NoNewChildren: true, NoSpeech: true, Volume: 35, HiddenClasses: []string{"3C"},
}

func hasFixtureContent(t *testing.T, s *Store, settings Settings) {
	succeed(t, s.Maintain(monday))
	_, damaged := s.Damage()
	same(t, "damaged", damaged, false)
	child := hasFixtureChildren(t, s)
	same(t, "games", must(s.SavedGames(child.ID)),
		[]SavedGame{{ID: "game", Children: []ChildID{child.ID, Guest}, At: monday, State: []byte("any\nstate")}})
	same(t, "settings", must(s.Settings()), settings)
	succeed(t, s.CheckPIN("2468", monday))
}

func TestDatabaseOfVersion1OpensWholeAndMigratesWithItsFirstChange(t *testing.T) {
	s := openIn(t, withDatabase(t, databaseFixture))
	hasFixtureContent(t, s, fixtureSettings)
	succeed(t, s.Commit(Change{}))
	s = reopen(t, s)
	same(t, "version", versionOf(s), 2)
	hasFixtureContent(t, s, fixtureSettings)

	child, setBack := childNamed(t, s, "Sample Олег"), shifted(200, 201, -9)
	succeed(t, s.Commit(factsOf(child.ID, setBack)))
	same(t, "history that goes on", must(s.History(child.ID)), inTurn(answers(100, 200), setBack))
}

func TestBackupOfVersion1RestoresWhole(t *testing.T) {
	s := newStore(t)
	same(t, "summary", restore(s, must(os.ReadFile(backupFixture))), Restored{Children: 2, Added: 2, Answers: 107})
	hasFixtureChildren(t, s)
}

func TestListGivesTheIDsAndFacesThatItGaveInVersion1(t *testing.T) {
	s := newStore(t)
	must(s.Import(fixtureList))
	same(t, "child", childNamed(t, s, "Sample A"),
		Child{ID: "16b21c572cb3e73b8e301348d9837e4d", Name: "Sample A", Class: "1A", SchoolID: "10001", Face: 12})
}
