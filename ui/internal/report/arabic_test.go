//go:build !js

package report

import (
	"bytes"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/profiles"
)

func TestArabicDigitsReachThePageAndNotTheTable(t *testing.T) {
	e := school(t, 3, profiles.Child{Name: "Ava"})
	e.Words, e.NoClassPage = locales.For("ar"), true
	table, page := written(t, e, CSV), pdfPages(t, e)[0]
	if err := e.Store.SetSettings(profiles.Settings{ArabicDigits: true}); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(written(t, e, CSV), table) {
		t.Error("the CSV has changed")
	}
	// Only what Andika sets is text in the file: the grid's totals are, until they are in Arabic digits.
	if after := pdfPages(t, e)[0]; !strings.Contains(page, "18") || strings.Contains(after, "18") {
		t.Errorf("the page read %q, and now reads %q", page, after)
	}
}
