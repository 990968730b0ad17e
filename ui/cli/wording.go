package cli

import (
	"cmp"
	"fmt"

	"beaver-gang/profiles"
)

// mostNamed is how many of a kind are named on standard error, before the rest are counted.
const mostNamed = 40

func whoIs(child profiles.Child) string {
	where := cmp.Or(child.Class, "no class")
	if child.Archived {
		where += ", archived"
	}
	return fmt.Sprintf("%q (%s)", child.Name, where)
}

func countDoubles(n int) string { return count(n, "likely double", "likely doubles") }

// count writes a number with its noun.
func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

func countChildren(n int) string { return count(n, "child", "children") }
