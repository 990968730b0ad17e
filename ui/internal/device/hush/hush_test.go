package hush

import (
	"log"
	"strings"
	"testing"
)

func TestOnlyTheFalseAlarmIsDropped(t *testing.T) {
	var heard strings.Builder
	logger := log.New(&sieve{to: &heard}, "", 0)
	for _, line := range []string{"Fyne error:  Invalid canvas.ImageScale value (2), using another", "  At: texture.go", "Fyne error:  no GL", "  At: gl.go"} {
		logger.Println(line)
	}
	if want := "Fyne error:  no GL\n  At: gl.go\n"; heard.String() != want {
		t.Errorf("the log is %q", heard.String())
	}
}
