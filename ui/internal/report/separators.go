package report

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"beaver-gang/locales"
)

// separators are the marks that a spreadsheet expects in a CSV.
type separators struct{ field, decimal string }

// semicolonRegions have semicolons between fields even where the decimal mark is a point.
var semicolonRegions = []string{"CH", "LI"}

// separatorsFor goes by the locale's region if it is a locale of the language, and else by the language alone.
func separatorsFor(tag locales.Tag, locale string) separators {
	full := language.Make(string(tag))
	if matched, known := locales.Match(locale); known && matched == tag {
		name, _, _ := strings.Cut(strings.ReplaceAll(locale, "@", "."), ".") // as in "de_CH.UTF-8"
		full = language.Make(name)
	}
	if strings.Contains(message.NewPrinter(full).Sprint(0.5), ",") {
		return separators{";", ","}
	}
	if region, _ := full.Region(); slices.Contains(semicolonRegions, region.String()) {
		return separators{";", "."}
	}
	return separators{",", "."}
}
