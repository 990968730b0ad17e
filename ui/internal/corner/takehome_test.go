package corner

import (
	"bytes"
	"errors"
	"testing"

	"beaver-gang/profiles"
)

func TestTheFilesForHomeHoldNoClassmate(t *testing.T) {
	tab := newTablet(t)
	tab.answer(tab.add(profiles.Child{Name: "Mia", Class: "1a"}), 0, 13, 12)
	tab.answer(tab.add(profiles.Child{Name: "Zebra", Class: "1a"}), 0, 13)
	tab.walkIn()
	tab.Tap("tab/files")
	tab.look("files-for-parents")
	tab.Tap("parents", "ok")
	if pages := bytes.Count(tab.saved, []byte("/Type /Page\n")); pages != 2 {
		t.Errorf("%d pages for two children", pages)
	}
	tab.Tap("tab/class", "child/0", "tab/profile")
	tab.look("take-home")
	tab.Tap("take-home", "ok")
	home, err := profiles.Open(t.TempDir())
	must(t, err)
	restored, err := home.Restore(bytes.NewReader(tab.saved))
	must(t, err)
	must(t, home.Close())
	if restored.Children != 1 || restored.Answers != 2 || tab.savedAs != "beaver-gang-Mia-2026-03-13.backup" {
		t.Errorf("%s brought %+v", tab.savedAs, restored)
	}
}

func TestARestoreNamesTheChildWhoseProfileItChanges(t *testing.T) {
	school, err := profiles.Open(t.TempDir())
	must(t, err)
	mia, err := school.AddChild(profiles.Child{Name: "Mia", Class: "1a"})
	must(t, err)
	var first, second bytes.Buffer
	mia.Class = "2a"
	must(t, errors.Join(school.BackupChild(&first, mia.ID), school.UpdateChildren(mia), school.BackupChild(&second, mia.ID), school.Close()))
	tab := newTablet(t)
	_, err = tab.store.Restore(&first)
	must(t, err)
	tab.walkIn()
	tab.picked = second.Bytes()
	tab.Tap("back", "tab/files", "restore")
	tab.wants("changes the name, class or settings of", "Mia")
	tab.look("restore-alters")
	tab.Tap("confirm")
	tab.wants("changes the name, class or settings of", "Mia")
	tab.look("restore-altered")
}
