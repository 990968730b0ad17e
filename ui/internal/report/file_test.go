package report

import (
	"strings"
	"testing"
)

func TestAnyNameMakesASafeFileName(t *testing.T) {
	for subject, want := range map[string]string{
		"":                      "",
		"Eglė Ž.":               "Eglė-Ž-",
		`../..\CON:*?"<>|`:      "CON-",
		strings.Repeat("Я", 99): strings.Repeat("Я", 40) + "-",
	} {
		if got := FileName(subject, now, ".pdf"); got != "beaver-gang-"+want+"2026-09-30.pdf" {
			t.Errorf("%q gave %q", subject, got)
		}
	}
}
