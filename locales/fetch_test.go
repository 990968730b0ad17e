package locales

import (
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"
)

// withOnlyTheHeadOf makes the program one that has to fetch a language.
func withOnlyTheHeadOf(t *testing.T, tag Tag, fetcher Fetcher) {
	loaded.words[tag] = load(fstest.MapFS{tag.file(): {Data: tag.Head()}}, tag)
	UseFetcher(fetcher)
	t.Cleanup(func() {
		UseFetcher(nil)
		delete(loaded.words, tag)
	})
}

func TestAHeadListsItsLanguage(t *testing.T) {
	for _, tag := range Tags() {
		if got := readHead(fstest.MapFS{tag.file(): {Data: tag.Head()}}, tag); got != (head{tag.Name(), tag.Letters()}) {
			t.Errorf("%s is listed as %q", tag, got)
		}
	}
}

func TestALanguageIsEnglishUntilItIsFetchedAndIsFetchedOnce(t *testing.T) {
	var (
		file    []byte
		failure = errors.New("offline")
		fetches int
	)
	withOnlyTheHeadOf(t, "pl", func(Tag) ([]byte, error) { fetches++; return file, failure })
	wantTitle := func(when, want string, fails bool) {
		t.Helper()
		words, err := Fetch("pl")
		if got := words.Say("who.title"); got != want || words != For("pl") || (err != nil) != fails {
			t.Errorf("%s it says %q, %v", when, got, err)
		}
	}
	english := For(English).Say("who.title")
	wantTitle("offline", english, true)
	file, failure = []byte("<html>Log in to the school's network"), nil
	wantTitle("given another file", english, true)
	file, failure = fs.ReadFile(files, "messages/pl.toml")
	wantTitle("given its file", "Kto gra?", false)
	wantTitle("after that", "Kto gra?", false)
	if _, err := Fetch(English); err != nil || fetches != 3 {
		t.Errorf("there were %d fetches, %v", fetches, err)
	}
}

func TestOnlyALanguageInUseIsParsed(t *testing.T) {
	clear(loaded.words)
	for _, tag := range Tags() {
		_, _ = tag.Name(), tag.Letters()
	}
	For("lt").Say("who.title")
	if len(loaded.words) != 1 {
		t.Errorf("%d languages were parsed", len(loaded.words))
	}
}
