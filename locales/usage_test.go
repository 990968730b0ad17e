package locales

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// A message's ID is always written out whole, so the source can be searched for it.
func TestTheCodeUsesEveryMessageAndNoOther(t *testing.T) {
	messages, families := For(English).messages, map[string]bool{}
	for id := range messages {
		family, _, _ := strings.Cut(string(id), ".")
		families[family] = true
	}
	literal, used, source := regexp.MustCompile(`"(([a-z-]+)\.[a-z-]+)"`), map[ID]bool{}, os.DirFS("..")
	for _, folder := range []string{"locales", "tutor", "ui"} {
		err := fs.WalkDir(source, folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			code, err := fs.ReadFile(source, path)
			for _, match := range literal.FindAllStringSubmatch(string(code), -1) {
				id := ID(match[1])
				if strings.Contains(path, "/xlsx/") { // its media types only look like IDs
					continue
				}
				if used[id] = true; families[match[2]] && messages[id] == nil {
					t.Errorf("%s asks for %s, which does not exist", path, id)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	released := releasedFields(t) // these stay for other programs, used or not
	for id := range messages {
		if _, kept := released[id]; !used[id] && !kept {
			t.Errorf("nothing uses %s", id)
		}
	}
}
