package report

import (
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/profiles"
)

func TestAVietnameseRegisterGoesByTheLastWord(t *testing.T) {
	for tag, want := range map[locales.Tag]string{
		"vi": "Lê Văn An, Vũ An, Nguyễn Minh Anh, Trần Ân, Bình, Phạm Dũng, Bùi Đạt",
		"en": "Bình, Bùi Đạt, Lê Văn An, Nguyễn Minh Anh, Phạm Dũng, Trần Ân, Vũ An",
	} {
		var children []profiles.Child
		for _, name := range slices.Backward(strings.Split(want, ", ")) {
			children = append(children, profiles.Child{Name: name})
		}
		Sort(children, locales.For(tag))
		var got []string
		for _, child := range children {
			got = append(got, child.Name)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s orders them %q", tag, got)
		}
	}
}
