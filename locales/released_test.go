package locales

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// releasedFields maps each message of the first release to the fields of Values that it shows.
func releasedFields(t *testing.T) map[ID][]string {
	t.Helper()
	record, err := os.ReadFile("testdata/released-ids.txt")
	if err != nil {
		t.Fatal(err)
	}
	released := map[ID][]string{}
	for line := range strings.Lines(string(record)) {
		if words := strings.Fields(line); words[0] != "#" {
			released[ID(words[0])] = words[1:]
		}
	}
	return released
}

func TestEveryReleasedMessageStillRendersThroughItsFields(t *testing.T) {
	values := Values{A: 7001, B: 7002, C: 7003, Count: 7004, Name: "7005", Text: "7006"}
	fieldOf := map[string]string{"7001": "A", "7002": "B", "7003": "C", "7004": "Count", "7005": "Name", "7006": "Text"}
	value, released := regexp.MustCompile(`700\d|<no value>`), releasedFields(t)
	eachLanguage(t, func(t *testing.T, words *Words) {
		for id, want := range released {
			text := words.Say(id, values)
			var got []string
			for _, shown := range value.FindAllString(text, -1) {
				got = append(got, fieldOf[shown])
			}
			if words.Tag() != English { // which may put them in another order
				got, want = slices.Compact(slices.Sorted(slices.Values(got))), slices.Sorted(slices.Values(want))
			}
			if text == "" || text == string(id) || !slices.Equal(got, want) {
				t.Errorf("%s shows %v, not %v: %q", id, got, want, text)
			}
		}
	})
}
