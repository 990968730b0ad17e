package text

import (
	"strings"
	"testing"
)

func TestANameIsShortenedAsItsOwnClassroomWould(t *testing.T) {
	for name, want := range map[string]string{
		"Mary Kate Olsen":   "Mary O.|Mary",
		"Mary":              "Mary",
		"":                  "",
		"Ελένη Παππά":       "Ελένη Π.|Ελένη",
		"ليلى الخطيب":       "ليلى خ.|ليلى",
		"عبد الرحمن الخطيب": "عبد الرحمن خ.|عبد الرحمن",
		"عبد الله":          "عبد الله",
		"نور الدين حسن":     "نور الدين ح.|نور الدين",
		"Abdul Karim Khan":  "Abdul Karim K.|Abdul Karim",
		"李 明":               "李 明",
		"김 민준":              "김 민준",
		"สมชาย ใจดี":        "สมชาย จ.|สมชาย",
		"Nguyễn Văn An":     "Văn An|An",
	} {
		if got := strings.Join(Calls(name), "|"); got != want {
			t.Errorf("%q is shortened to %q, not %q", name, got, want)
		}
	}
}
