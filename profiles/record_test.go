package profiles

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// editedFields are the stored names of a record's single edits, so that a new one is tested unasked.
func editedFields() (names []string) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[record]()) {
		if strings.HasPrefix(field.Type.Name(), "edited[") {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			names = append(names, name)
		}
	}
	return names
}

func TestTheLaterEditOfEachFieldStandsInEitherOrder(t *testing.T) {
	same(t, "fields", len(editedFields()) >= 27, true)
	for _, name := range editedFields() {
		edit := func(at int) string { return fmt.Sprintf(`{"id":"a","present":true,%q:{"at":%d}}`, name, at) }
		for _, order := range [][2]int{{5, 9}, {9, 5}} {
			r := must(parseRecord([]byte(edit(order[0]))))
			r.merge(must(parseRecord([]byte(edit(order[1])))))
			same(t, "merged", string(must(r.encode())), edit(9))
		}
	}
}

func TestAProfileWithAnyFieldOutOfRangeIsRefused(t *testing.T) {
	const present, sitting = `"present":true,`, "0123456789abcdef0123456789abcdef"
	bad := []string{
		present + `"played":{"round":9223372036854775807,"day":1}`,
		present + `"moved":{"":{"is":true,"at":1}}`,
		present + `"moved":{"` + sitting + `":{"at":-1}}`,
		present + `"check":{"is":"soon","at":1}`,
		present + `"language":{"is":"no tag","at":2},"setLanguage":{"is":"lt","at":1}`,
		`"archived":{"is":true,"at":1},"played":{"day":1,"seconds":{"a":60}}`,
	}
	for _, name := range editedFields() {
		bad = append(bad, fmt.Sprintf(`%s%q:{"at":9223372036854775807}`, present, name))
	}
	s := inMemory()
	restore(s, packed(part("0", present+`"played":{"round":3,"day":1},"moved":{"`+sitting+`":{"at":1}}`, nil)))
	for _, fields := range bad {
		_, err := s.PreviewRestore(bytes.NewReader(packed(part("0", fields, nil))))
		fails(t, fields, err, ErrBackupDamaged)
	}
}
