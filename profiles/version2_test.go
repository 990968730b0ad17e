package profiles

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles/internal/folder"
	"beaver-gang/tutor"
)

// These hold what those of version 1 do; the child of laterBackup, edited and joined to another;
// and a class with every fact and field that version 2 added. They too are for ever.
const (
	databaseFixture2 = "testdata/version-2.db"
	backupFixture2   = "testdata/version-2.backup"
)

// undoFixture2 is version-1.db just after a restore of version-2.backup, so it has the journal that undoes one.
const undoFixture2 = "testdata/version-2-undo.db"

// spareFixture2 is the spare copy of version-2.db.
const spareFixture2 = "testdata/version-2-spare.json.gz"

// The class 4A. One of the first child's sittings was moved to the second. The third came in one child's backup.
var (
	fullChild = Child{
		ID: "11111111111111111111111111111111", Name: "Sample Işıl", Class: "4A", Face: 3, Language: "tr", Limit: 20, Sample: true,
		Guidance: tutor.Guidance{Off: tutor.FormSet(0).With("balance", true).With("take-away", true), NoStories: true, Check: tutor.ID{7}},
		Access: Access{
			Pace: "slow", Motion: "off", Speech: "on", NoEffects: true, LargeText: true, HighContrast: true,
			IgnoreRepeats: true, LongIdle: true, KeypadLeft: true, Switches: 1, ScanSpeed: "slowest",
		},
	}
	takerChild  = Child{ID: "22222222222222222222222222222222", Name: "Sample Mỹ", Class: "4A", Face: 4, Sample: true}
	copiedChild = Child{ID: "33333333333333333333333333333333", Name: "Sample Copy", Class: "4B", Face: 5, Sample: true}

	fixtureGroup = tutor.ID{9}
	fixtureWork  = []tutor.Assignment{
		{ID: tutor.ID{1}, For: 1, Skills: []tutor.Skill{"doubles", "across-ten"}, From: 20514, Until: 20520, Given: time.Unix(1772434800, 0)},
		{ID: tutor.ID{2}, For: 2, Skills: []tutor.Skill{"across-ten"}, From: 20514, Until: 20519},
		{ID: tutor.ID{3}, For: 3, Skills: []tutor.Skill{"doubles"}, From: 20514, Until: 20518},
	}
)

// everyKindOfVersion2 gives stored names and numbers as they are, so that renaming or renumbering one fails.
func everyKindOfVersion2() tutor.History {
	try := func(n int, source tutor.Source, setting tutor.Setting, typed int, form tutor.Form, numbers ...int) tutor.Try {
		question, fits := tutor.NewQuestion(form, numbers...)
		if !fits {
			panic("there is no such question of the form " + form)
		}
		return tutor.Try{Stamp: stamp(n), Source: source, Question: question.In(setting), Typed: typed, Help: 1, Took: 3 * time.Second}
	}
	return tutor.History{
		Tries: []tutor.Try{
			try(400, 3, 1, 7, "add", 4, 3), try(401, 4, 0, 12, "add-hand", 1, 2, 4, 5), try(402, 3, 0, 2, "balance", 4, 3, 5, -1),
			try(403, 1, 2, 4, "difference", 9, 5), try(404, 4, 0, -1, "how-many", 6), try(405, 2, 0, 3, "missing-part", 7, -1, 10),
			try(406, 3, 0, 3, "more-or-less", 8, 5), try(407, 5, 3, 6, "take-away", 10, 4),
		},
		Checks:   []tutor.CheckEnd{{Stamp: stamp(408), Request: tutor.ID{7}, Version: 1, Asked: 14, Score: 9, Played: 4 * time.Minute}},
		Results:  []tutor.Result{{Stamp: stamp(409), Players: 2, Rounds: 1, Total: 11, Won: true, Played: time.Minute, Against: "rival-3"}},
		Puzzles:  []tutor.PuzzleEnd{{Stamp: stamp(410), Kind: "make-total", Grade: 4, Right: true, Helped: true, Played: time.Minute}},
		Earnings: []tutor.Earning{{Stamp: stamp(411), For: 6, Logs: 5}},
		Choices:  []tutor.Choice{{Stamp: stamp(412), Act: 1, Prize: "flag", Spot: 2, Paid: 4, Turn: 1, Earned: 5}},
	}
}

func settingsOfVersion2() Settings {
	return Settings{
		Language: "uk", Pace: PaceSlow, ReducedMotion: true, Kiosk: true, NoNewChildren: true, NoSpeech: true, Voice: "espeak-ng", Volume: 35,
		Paper: Letter, ArabicDigits: true, FirstLimit: 20, HiddenClasses: []string{"3C"},
		LastTables: []Table{{
			Seats:  []TableSeat{{Child: Guest}, {Child: Guest, GrownUp: true, Name: "Mum"}, {Beaver: "rival"}},
			Rounds: 3, OpenEdges: true, Curtain: true,
		}},
		NewChildrenInClass: true, NoOwnLanguage: true, OwnLanguageInClass: true, FacesLeftOut: 1<<2 | 1<<35,
	}
}

func hasLaterChild(t *testing.T, s *Store) {
	child := childNamed(t, s, "Sample Later")
	same(t, "child", child, Child{ID: "00000000000000000000000000000000", Name: "Sample Later", Class: "3A", Sample: true})
	same(t, "history", must(s.History(child.ID)), inTurn(answers(0, 1), answers(300, 304)))
	passesOnWhatIsUnknown(t, s, true)
}

func hasClassOfVersion2(t *testing.T, s *Store) {
	same(t, "children", slices.DeleteFunc(must(s.Children()), func(c Child) bool { return c.Class < "4" }), []Child{fullChild, takerChild, copiedChild})
	history := must(s.History(fullChild.ID))
	history.KeptStars = nil // an opinion, and not stored
	same(t, "history", history, everyKindOfVersion2())

	moved := must(s.Sittings(takerChild.ID))[0]
	same(t, "the moved sitting's ID", storeID(moved.ID), "d8b8dbe3b53e0209b197feea9c691c85")
	same(t, "the sitting given", moved, Sitting{ID: moved.ID, Start: stamp(420).At, End: stamp(422).At, Answers: 3})
	moved.Away = true
	same(t, "the sitting taken", must(s.Sittings(fullChild.ID))[0], moved)

	plans := must(s.Plans())
	same(t, "groups", plans.Groups, []Group{{ID: fixtureGroup, Name: "Otters", Members: []ChildID{fullChild.ID}}})
	same(t, "work", plans.Of(fullChild.ID), fixtureWork)
	same(t, "a classmate's work", plans.Of(takerChild.ID), fixtureWork[2:])

	today := must(s.Playtime())
	today.Turn(monday)
	same(t, "minutes played", today.Played(fullChild.ID).Minutes(), 7)
	same(t, "lifted", today.Lifted(fullChild.ID), true)
	same(t, "whose language is set", must(s.Liberties()).fixed, []ChildID{fullChild.ID})
	same(t, "is a copy", must(view(s, func(t tables) (*record, error) { return t.record(copiedChild.ID) })).Copy, true)
}

func TestDatabaseOfVersion2OpensWhole(t *testing.T) {
	s := openIn(t, withDatabase(t, databaseFixture2))
	hasFixtureContent(t, s, settingsOfVersion2())
	hasLaterChild(t, s)
	hasClassOfVersion2(t, s)
	same(t, "has the unknown setting", strings.Contains(storedSettings(s), laterSetting), true)
}

func TestBackupOfVersion2RestoresWhole(t *testing.T) {
	s := newStore(t)
	// The three answers of the moved sitting are stored with both children.
	same(t, "summary", restore(s, must(os.ReadFile(backupFixture2))), Restored{Children: 6, Added: 6, Answers: 126})
	hasFixtureChildren(t, s)
	hasLaterChild(t, s)
	hasClassOfVersion2(t, s)
}

func TestRestoreInADatabaseOfVersion2CanBeUndone(t *testing.T) {
	s := openIn(t, withDatabase(t, undoFixture2))
	hasClassOfVersion2(t, s)
	succeed(t, s.UndoRestore())
	hasFixtureContent(t, s, fixtureSettings)
	same(t, "children", len(must(s.Children())), 2)
}

func TestSpareCopyOfVersion2GivesBackAllButThePlay(t *testing.T) {
	dir := t.TempDir()
	succeed(t, os.Mkdir(filepath.Join(dir, folder.SnapshotFolder), 0o700))
	succeed(t, os.WriteFile(filepath.Join(dir, folder.SnapshotFolder, folder.ArrangementsFile), must(os.ReadFile(spareFixture2)), 0o600))
	s := openIn(t, dir)
	same(t, "children", must(s.Children()), must(openIn(t, withDatabase(t, databaseFixture2)).Children()))
	same(t, "work", must(s.Plans()).Of(fullChild.ID), fixtureWork)
	same(t, "settings", must(s.Settings()), settingsOfVersion2())
	succeed(t, s.CheckPIN("2468", monday))
}
