package locales

import (
	"fmt"

	"github.com/BurntSushi/toml"
)

// Fetcher brings the whole file of a language, and may wait for it.
type Fetcher func(Tag) ([]byte, error)

// UseFetcher is for a program that was built with each language's Head in place of its file, as the
// browser app is. Until Fetch has brought the rest, a language is part-finished. English is never fetched.
func UseFetcher(fetcher Fetcher) {
	loaded.Lock()
	defer loaded.Unlock()
	loaded.fetcher = fetcher
}

// Head is the least file that lists a language in the pickers.
func (t Tag) Head() []byte {
	file, _ := toml.Marshal(map[string]string{nameID: t.Name(), lettersID: t.Letters()}) // strings always can be
	return file
}

// Fetch is For that waits for the whole language, so it is not for a screen.
// With an error come the words that are at hand.
func Fetch(tag Tag) (*Words, error) {
	atHand := For(tag)
	loaded.Lock()
	fetcher := loaded.fetcher
	loaded.Unlock()
	if fetcher == nil || atHand.fetched || atHand.tag == English {
		return atHand, nil
	}
	file, err := fetcher(atHand.tag)
	if err != nil {
		return atHand, err
	}
	words, err := parse(atHand.tag, file)
	if err != nil {
		return atHand, fmt.Errorf("the messages of %s: %w", atHand.tag, err)
	}
	words.fetched = true
	loaded.Lock()
	defer loaded.Unlock()
	loaded.words[words.tag] = words
	return words, nil
}
