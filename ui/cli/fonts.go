package cli

import (
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/text"
)

// tellMissingFonts says which names will not show or print, and what to install.
func (c *call) tellMissingFonts(names []string) {
	for _, name := range text.MissingFrom(names...).Names {
		missing := text.MissingFrom(name)
		c.tell("no font has the letters of %q; install %s (on Debian or Ubuntu: %s)",
			name, strings.Join(missing.Fonts(), " and "), strings.Join(missing.Packages(), " "))
	}
}

func namesAndClasses(children []profiles.Child) (names []string) {
	for _, child := range children {
		names = append(names, child.Name, child.Class)
	}
	return names
}
