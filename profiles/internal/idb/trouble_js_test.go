package idb_test

import (
	"errors"
	"slices"
	"syscall/js"
	"testing"
	"time"

	"beaver-gang/profiles"
)

func TestSecondTabNeverWritesBesideTheFirst(t *testing.T) {
	first, ada := withAda(t)
	second, err := profiles.OpenBrowser(t.Name())
	if js.Global().Get("isSecureContext").Bool() {
		fails(t, "the second opening", err, profiles.ErrInUse)
		succeed(t, answer(first, ada, 10, 11))
	} else {
		succeed(t, err)
		fails(t, "the first writing", answer(first, ada, 50, 51), profiles.ErrInUse)
		_, err = first.Children()
		fails(t, "the first reading", err, profiles.ErrInUse)
		succeed(t, answer(second, ada, 10, 11))
		succeed(t, second.Close())
	}
	hasAnswers(t, reopen(t, first), ada, answers(0, 11))
}

func TestNewerVersionInAnotherTabStopsThisOne(t *testing.T) {
	s, ada := withAda(t)
	page("async name => (await result(indexedDB.open(name, 2))).close()", t.Name())
	fails(t, "writing", answer(s, ada, 10, 11), profiles.ErrNewer)
}

func TestAbortedCommitChangesNothing(t *testing.T) {
	s, ada := withAda(t)
	js.Global().Set("abortCommits", true)
	err := answer(s, ada, 50, 60)
	js.Global().Set("abortCommits", false)
	if err == nil {
		t.Fatal("it seemed to succeed")
	}
	hasAnswers(t, s, ada, answers(0, 10))
	succeed(t, answer(s, ada, 10, 11))
	hasAnswers(t, reopen(t, s), ada, answers(0, 11))
}

func TestDroppedConnectionIsOpenedAgain(t *testing.T) {
	s, ada := withAda(t)
	js.Global().Set("dropConnection", true)
	succeed(t, answer(s, ada, 10, 11))
	hasAnswers(t, s, ada, answers(0, 11))
}

func TestFullQuotaLosesNothingAndPasses(t *testing.T) {
	// Chromium trusts its last look at the quota for a while, unless the site's storage is new.
	page("ask", clearData, 0)
	page("ask", leaveRoom, 200<<10)
	defer page("ask", leaveRoom, -1)
	s, ada := withAda(t)
	fails(t, "too much", answer(s, ada, 10, 20_000), profiles.ErrFull)
	hasAnswers(t, s, ada, answers(0, 10))

	page("ask", leaveRoom, 0)
	s = reopen(t, s)
	hasAnswers(t, s, ada, answers(0, 10))

	page("ask", leaveRoom, -1)
	succeed(t, answer(s, ada, 10, 20_000))
	hasAnswers(t, reopen(t, s), ada, answers(0, 20_000))
}

func TestClearedStoreSaysSoOnceAndBeginsAgain(t *testing.T) {
	for name, findOut := range map[string]func(*profiles.Store, profiles.Child) error{
		"writing": func(s *profiles.Store, ada profiles.Child) error { return answer(s, ada, 10, 11) },
		"reading": func(s *profiles.Store, ada profiles.Child) error {
			time.Sleep(time.Second / 2) // for the browser's word that the connection is closed
			_, err := s.History(ada.ID)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, ada := withAda(t)
			page("ask", clearData, 0)
			fails(t, name, findOut(s, ada), profiles.ErrCleared)
			same(t, "children", len(must(s.Children())), 0)
			bob := must(s.AddChild(profiles.Child{Name: "Bob"}))
			succeed(t, answer(s, bob, 0, 3))

			s = reopen(t, s)
			hasAnswers(t, s, bob, answers(0, 3))
			notice, _ := s.Damage()
			same(t, "the notice says that all is missing", notice.NoSnapshot, true)
		})
	}
}

func TestDamageCostsOneCommitAndLeavesANotice(t *testing.T) {
	for name, harm := range map[string]func(records []row, last int) []row{
		"altered": func(r []row, last int) []row { r[last].Bytes[20] ^= 1; return r },
		"cut":     func(r []row, last int) []row { r[last].Bytes = r[last].Bytes[:2]; return r },
		"foreign": func(r []row, last int) []row { r[last].Bytes, r[last].Value = nil, "text"; return r },
		"strayed": func(r []row, last int) []row { r[last].Bytes = r[0].Bytes; return r },
		"gone":    func(r []row, last int) []row { return slices.Delete(r, last, last+1) },
	} {
		t.Run(name, func(t *testing.T) {
			s, ada := withAda(t)
			succeed(t, answer(s, ada, 10, 15))
			succeed(t, s.Close())
			harmed := dumpOf(t)
			harmed.Stores["records"] = harm(harmed.Stores["records"], harmed.find("facts/"+string(ada.ID), 1))
			harmed.plant(t)

			s = open(t)
			hasAnswers(t, s, ada, answers(0, 10))
			if notice, found := s.Damage(); !found || notice.NoSnapshot {
				t.Errorf("the notice is %+v", notice)
			}
			succeed(t, s.DismissDamage())
			succeed(t, answer(s, ada, 10, 12))
			s = reopen(t, s)
			hasAnswers(t, s, ada, answers(0, 12))
			_, found := s.Damage()
			same(t, "damaged again", found, false)
		})
	}
}

func TestAnyOneRowMayGoAndTheStoreStillWorks(t *testing.T) {
	s, _ := withAda(t)
	succeed(t, s.Close())
	whole := dumpOf(t)
	for store, rows := range whole.Stores {
		for i := range rows {
			whole.Stores[store] = slices.Delete(slices.Clone(rows), i, i+1)
			whole.plant(t)
			s = open(t)
			for _, child := range append(must(s.Children()), must(s.AddChild(profiles.Child{Name: "Bob"}))) {
				succeed(t, answer(s, child, 0, 11))
				hasAnswers(t, s, child, answers(0, 11))
			}
			succeed(t, s.Close())
		}
		whole.Stores[store] = rows
	}
}

func TestBrowserThatForbidsStorageIsUnsupported(t *testing.T) {
	object := js.Global().Get("Object")
	usual := object.Call("getOwnPropertyDescriptor", js.Global(), "indexedDB")
	defer object.Call("defineProperty", js.Global(), "indexedDB", usual)
	js.Global().Call("eval", `Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("no", "SecurityError") }})`)
	_, err := profiles.OpenBrowser(t.Name())
	fails(t, "opening", err, errors.ErrUnsupported)
}
