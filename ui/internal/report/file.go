package report

import (
	"strings"
	"time"
	"unicode"
)

// FileName returns a name such as "beaver-gang-1a-2026-09-30.pdf" that every
// file system takes. The subject is a child's or a class's name, or empty.
func FileName(subject string, now time.Time, ending string) string {
	letters := []rune(subject)
	words := strings.FieldsFunc(string(letters[:min(len(letters), 40)]), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	return strings.Join(append(append([]string{"beaver-gang"}, words...), now.Format(time.DateOnly)), "-") + ending
}
