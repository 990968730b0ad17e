package report

import (
	"cmp"
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
)

// Sort orders children by class and then by name, as a register in that language does.
func Sort(children []profiles.Child, words *locales.Words) {
	slices.SortFunc(children, func(a, b profiles.Child) int {
		return cmp.Or(words.Compare(a.Class, b.Class), cmp.Compare(a.Class, b.Class), compareNames(a.Name, b.Name, words), cmp.Compare(a.ID, b.ID))
	})
}

// compareNames goes by the given name, which in Vietnam is the last word.
func compareNames(a, b string, words *locales.Words) int {
	if words.Tag() == "vi" {
		if order := words.Compare(lastWord(a), lastWord(b)); order != 0 {
			return order
		}
	}
	return words.Compare(a, b)
}

func lastWord(name string) string { return name[strings.LastIndexByte(name, ' ')+1:] }
