package report

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/report/internal/paper"
)

// letterRegions are those whose usual paper is Letter, by Unicode's CLDR.
var letterRegions = []string{"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}

// PaperOf is the usual paper of a locale's region. A locale that names no region has A4.
func PaperOf(locale string) profiles.Paper {
	name, _, _ := strings.Cut(strings.ReplaceAll(locale, "@", "."), ".") // as in "en_US.UTF-8"
	if region, confidence := language.Make(name).Region(); confidence == language.Exact && slices.Contains(letterRegions, region.String()) {
		return profiles.Letter
	}
	return profiles.A4
}

func (e Export) sheet() paper.Size {
	if cmp.Or(e.Paper, PaperOf(e.Locale)) == profiles.Letter {
		return paper.Letter
	}
	return paper.A4
}
