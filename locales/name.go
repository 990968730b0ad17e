package locales

import (
	"bufio"
	"io/fs"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

const nameID = "language.name"

// Name is what one of the app's languages calls itself. It loads no language.
func (t Tag) Name() string { return names()[t] }

var names = sync.OnceValue(func() map[Tag]string {
	all := map[Tag]string{}
	for _, tag := range tags() {
		all[tag] = readName(files, tag)
	}
	return all
})

// readName reads a file only as far as its name, which is its first message. Without one the tag stands in.
func readName(files fs.FS, tag Tag) string {
	file, err := files.Open(tag.file())
	if err != nil {
		return string(tag)
	}
	defer file.Close()
	for lines := bufio.NewScanner(file); lines.Scan(); {
		var message map[string]string
		if strings.Contains(lines.Text(), nameID) && toml.Unmarshal(lines.Bytes(), &message) == nil && message[nameID] != "" {
			return message[nameID]
		}
	}
	return string(tag)
}

func (t Tag) file() string { return "messages/" + string(t) + ".toml" }
