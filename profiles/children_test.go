package profiles

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"beaver-gang/profiles/internal/folder"
	"beaver-gang/tutor"
)

func TestChildAndSettingsSurviveARestart(t *testing.T) {
	s := newStore(t)
	same(t, "defaults", must(s.Settings()), Settings{Volume: 70})
	want := Child{Name: "=1+1", Class: "1A", SchoolID: "u2", Face: Faces - 1, Language: "pt-BR", Archived: true, Sample: true,
		Guidance: tutor.Guidance{Within: 20, Focus: "doubles", Help: tutor.FixedRung{Fixed: true}, Memory: tutor.FixedRung{Fixed: true, Rung: 3}}}
	want.ID = must(s.AddChild(want)).ID
	settings := Settings{Language: "lt", Pace: PaceFast, Kiosk: true, HiddenClasses: []string{"2B"}}
	succeed(t, s.SetSettings(settings))
	s = reopen(t, s)
	same(t, "children", must(s.Children()), []Child{want})
	same(t, "settings", must(s.Settings()), settings)
}

func TestNameIsKeptAsOneTidyLine(t *testing.T) {
	s := newStore(t)
	longest := strings.Repeat("Ї", MaxName)
	same(t, "untidy", add(s, " Egle\u0307\t\n Ž\x00 ").Name, "Eglė Ž")
	same(t, "longest", add(s, longest).Name, longest)
	same(t, "none", add(s, "").Name, "")
}

func TestOneBadUpdateChangesNobody(t *testing.T) {
	s := newStore(t)
	ana := add(s, "Ana")
	renamed := ana
	renamed.Name = "Ona"
	for _, c := range []struct {
		bad  Child
		want error
	}{
		{Child{ID: ana.ID, Name: strings.Repeat("a", MaxName+1)}, ErrInvalid},
		{Child{ID: ana.ID, Face: Faces}, ErrInvalid},
		{Child{ID: ana.ID, Language: "../x"}, ErrInvalid},
		{Child{ID: ana.ID, Guidance: tutor.Guidance{Help: tutor.FixedRung{Fixed: true, Rung: 4}}}, ErrInvalid},
		{Child{ID: Guest}, ErrNoChild},
		{Child{}, ErrNoChild},
	} {
		fails(t, fmt.Sprint(c.bad), s.UpdateChildren(renamed, c.bad), c.want)
	}
	same(t, "children", must(s.Children()), []Child{ana})
}

func TestSettingsOutOfRangeAreRefused(t *testing.T) {
	s := newStore(t)
	for _, bad := range []Settings{{Volume: 101}, {Volume: -1}, {Pace: PaceFast + 1}, {Language: "not a tag"}} {
		fails(t, fmt.Sprint(bad), s.SetSettings(bad), ErrInvalid)
	}
}

func TestJoinedChildHasTheFactsAndGamesOfBoth(t *testing.T) {
	s := newStore(t)
	keep, other := add(s, "Ana"), add(s, "ana")
	succeed(t, s.Commit(factsOf(keep.ID, answers(0, 3))))
	change := factsOf(other.ID, answers(3, 6))
	change.Save = &SavedGame{ID: "g", Children: []ChildID{Guest, other.ID}}
	succeed(t, s.Commit(change))
	succeed(t, s.Join(keep.ID, other.ID))
	succeed(t, s.Join(other.ID, keep.ID))
	succeed(t, s.Commit(factsOf(other.ID, answers(5, 8))))

	same(t, "children", must(s.Children()), []Child{keep})
	same(t, "history", must(s.History(keep.ID)), answers(0, 8))
	same(t, "seats", must(s.SavedGames(keep.ID))[0].Children, []ChildID{Guest, keep.ID})

	succeed(t, s.DeleteChild(keep.ID))
	same(t, "children after deleting", must(s.Children()), nil)
}

func TestLateChangeForADeletedChildStillStoresTheOthers(t *testing.T) {
	s := newStore(t)
	ana, bob := add(s, "Ana"), add(s, "Bob")
	succeed(t, s.DeleteChild(bob.ID))
	succeed(t, s.Commit(Change{
		Facts: map[ChildID]tutor.History{ana.ID: answers(0, 1), bob.ID: answers(1, 2)},
		Save:  &SavedGame{ID: "g", Children: []ChildID{ana.ID, bob.ID}},
	}))
	same(t, "history", must(s.History(ana.ID)), answers(0, 1))
	same(t, "games", must(s.SavedGames(ana.ID)), nil)
	_, err := s.History(bob.ID)
	fails(t, "the deleted child's history", err, ErrNoChild)
}

func TestDeletedChildIsGoneFromEveryFileAfterMaintain(t *testing.T) {
	s := newStore(t)
	stays, goes := add(s, "Stays"), add(s, "Zebulonas")
	succeed(t, s.Commit(factsOf(stays.ID, answers(0, 200))))
	for round := range 3 {
		change := factsOf(goes.ID, answers(200+100*round, 300+100*round))
		change.Save = &SavedGame{ID: "g", Children: []ChildID{stays.ID, goes.ID}, State: []byte("their game")}
		succeed(t, s.Commit(change))
		succeed(t, s.Maintain(monday.AddDate(0, 0, round)))
	}
	answer := numberedID(250)
	traces := func() (found int) {
		all := arrangementsOf(s)
		succeed(t, filepath.WalkDir(dirOf(s), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && entry.Name() != folder.LockFile {
				all = append(all, must(os.ReadFile(path))...)
			}
			return err
		}))
		for _, trace := range [][]byte{[]byte("Zebulonas"), []byte("their game"), answer[:]} {
			if bytes.Contains(all, trace) {
				found++
			}
		}
		return found
	}
	same(t, "traces before", traces(), 3)

	succeed(t, s.DeleteChild(goes.ID))
	s = reopen(t, s)
	succeed(t, s.Maintain(monday.AddDate(0, 0, 2)))
	same(t, "traces after", traces(), 0)
	same(t, "the other's history", must(s.History(stays.ID)), answers(0, 200))
	if damage, damaged := s.Damage(); damaged || len(snapshotsOf(s)) == 0 {
		t.Errorf("damage %+v, snapshots %v", damage, snapshotsOf(s))
	}
}
