package classlist

import (
	"regexp"
	"sync"
)

// pattern compiles an expression when it is first used. At the start, all of them would delay the first screen.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
