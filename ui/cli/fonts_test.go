//go:build !js

package cli

import (
	"testing"

	"beaver-gang/ui/internal/text"
)

func TestWhatReadsOrPrintsANameWithoutAFontSaysWhatToInstall(t *testing.T) {
	text.UseTypesetter(nil)
	t.Cleanup(func() { text.UseTypesetter(text.NewShaper()) })
	d := newTerminal(t)
	d.save("1a.csv", "Name\nAva\nआरव\n")
	for _, line := range []string{"import 1a.csv", "export report.pdf", "print --what certificate certificates.pdf"} {
		d.run(line, 0, `"आरव"; install Noto Sans Devanagari`, "fonts-noto-core")
	}
}
