package locales

import (
	"bufio"
	"cmp"
	"io/fs"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

// Name is what one of the app's languages calls itself. It loads no language.
func (t Tag) Name() string { return heads()[t].name }

// Letters is its alphabet, likewise.
func (t Tag) Letters() string { return heads()[t].letters }

const nameID, lettersID = "language.name", "language.letters"

// head is the first two messages of a language.
type head struct{ name, letters string }

var heads = sync.OnceValue(func() map[Tag]head {
	all := map[Tag]head{}
	for _, tag := range tags() {
		all[tag] = readHead(files, tag)
	}
	return all
})

// readHead reads a file only as far as it must. The tag stands in for a missing name, and English for missing letters.
func readHead(files fs.FS, tag Tag) head {
	found := map[string]string{}
	if file, err := files.Open(tag.file()); err == nil {
		defer file.Close()
		for lines := bufio.NewScanner(file); len(found) < 2 && lines.Scan(); {
			if strings.Contains(lines.Text(), nameID) || strings.Contains(lines.Text(), lettersID) {
				_ = toml.Unmarshal(lines.Bytes(), &found) // a line that is no message adds nothing
			}
		}
	}
	return head{cmp.Or(found[nameID], string(tag)), cmp.Or(found[lettersID], "abcdefghijklmnopqrstuvwxyz")}
}

func (t Tag) file() string { return "messages/" + string(t) + ".toml" }
