// Package locales words the app. Each file in messages/ is one language.
package locales

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

//go:embed messages/*.toml
var files embed.FS

// Tag is a language's BCP 47 tag, such as "lt".
type Tag string

// English is the language of last resort.
const English Tag = "en"

// Tags lists the app's languages, English first.
func Tags() []Tag { return slices.Clone(tags()) }

var tags = sync.OnceValue(func() []Tag {
	found := []Tag{English}
	names, _ := fs.Glob(files, "messages/*.toml") // the pattern is well formed
	for _, name := range names {
		if tag := Tag(strings.TrimSuffix(path.Base(name), ".toml")); tag != English {
			found = append(found, tag)
		}
	}
	return found
})

// Match returns the app's language for a tag as people and systems write
// it ("lt", "pt-BR", "de_AT.UTF-8"), and whether it has one.
func Match(wanted string) (Tag, bool) {
	wanted, _, _ = strings.Cut(wanted, ".")
	wanted, _, _ = strings.Cut(wanted, "@")
	parsed, err := language.Parse(wanted)
	if err != nil {
		return English, false
	}
	base, confidence := parsed.Base()
	for _, tag := range []Tag{Tag(parsed.String()), Tag(base.String())} {
		if confidence == language.Exact && slices.Contains(tags(), tag) {
			return tag, true
		}
	}
	return English, false
}
