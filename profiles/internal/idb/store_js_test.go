package idb_test

import (
	"bytes"
	"syscall/js"
	"testing"
	"time"

	"beaver-gang/profiles"
)

func TestAnswerIsOneStrictCommit(t *testing.T) {
	s, ada := withAda(t)
	same(t, "transactions", transactionsOf(func() { succeed(t, answer(s, ada, 10, 11)) }), []string{"strict"})
}

func TestFactsAreReadWhenFirstUsed(t *testing.T) {
	s, ada := withAda(t)
	s = reopen(t, s)
	must(s.Children())
	history := func() { hasAnswers(t, s, ada, answers(0, 10)) }
	same(t, "the first time", transactionsOf(history), []string{"read"})
	same(t, "the second time", transactionsOf(history), nil)
}

func TestDeletingAChildErasesThem(t *testing.T) {
	s, ada := withAda(t)
	bob := must(s.AddChild(profiles.Child{Name: "Bob"}))
	succeed(t, answer(s, bob, 10, 20))
	succeed(t, s.Commit(profiles.Change{Save: &profiles.SavedGame{ID: "game", Children: []profiles.ChildID{ada.ID}, State: []byte("her cards")}}))
	fact := numberedID(3)
	traces := func() (found []bool) {
		for _, trace := range []string{ada.Name, "her cards", string(fact[:])} {
			found = append(found, bytes.Contains(dumpOf(t).bytes(), []byte(trace)))
		}
		return found
	}
	same(t, "before", traces(), []bool{true, true, true})
	succeed(t, s.DeleteChild(ada.ID))
	succeed(t, s.Maintain(time.Now()))
	same(t, "after", traces(), []bool{false, false, false})
	hasAnswers(t, reopen(t, s), bob, answers(10, 20))
}

// The fixture must open for ever. Never make it anew.
func TestDatabaseOfVersion1OpensWhole(t *testing.T) {
	page("plant", t.Name(), string(download("fixture.json")))
	s := open(t)
	children := must(s.Children())
	same(t, "children", len(children), 3)
	ada := children[0]
	same(t, "the first", ada.Name, "Ada Lovelace")
	hasAnswers(t, s, ada, answers(0, 12))
	games := must(s.SavedGames(ada.ID))
	same(t, "games", len(games), 1)
	same(t, "the game", string(games[0].State), "later")
	same(t, "what the backup that it was made from adds",
		must(s.Restore(bytes.NewReader(download("fixture.backup")))), profiles.Restored{Children: 2})
	_, damaged := s.Damage()
	same(t, "damaged", damaged, false)
}

func TestNewerDatabaseIsRefusedUntouched(t *testing.T) {
	for name, makeNewer := range map[string]func(*testing.T){
		"records": func(t *testing.T) {
			newer := dumpOf(t)
			newer.Version++
			newer.plant(t)
		},
		"content": func(t *testing.T) {
			db := openBare(t)
			succeed(t, db.Update(put("device", "version", []byte("1000"))))
			succeed(t, db.Close())
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := withAda(t)
			succeed(t, s.Close())
			makeNewer(t)
			before := dumpOf(t)
			_, err := profiles.OpenBrowser(t.Name())
			fails(t, "opening", err, profiles.ErrNewer)
			same(t, "the database", dumpOf(t), before)
		})
	}
}

// TestBackupFromTheDesktop is the middle of TestBackupsPassBetweenDesktopAndBrowser.
func TestBackupFromTheDesktop(t *testing.T) {
	s, backup := open(t), download("desktop.backup")
	must(s.Restore(bytes.NewReader(backup)))
	s = reopen(t, s)
	same(t, "a backup made here", backupOf(t, s), backup)
	for i, child := range must(s.Children()) {
		end := (i + 1) * answersTraded
		hasAnswers(t, s, child, answers(i*answersTraded, end))
		succeed(t, answer(s, child, end, end+1))
	}
	backup = backupOf(t, s)
	array := js.Global().Get("Uint8Array").New(len(backup))
	js.CopyBytesToJS(array, backup)
	page("upload", "browser.backup", array)
}
