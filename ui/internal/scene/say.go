package scene

import (
	"sync"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/telling"
)

// saying is a message with its values, in one language.
type saying struct {
	words  *locales.Words
	id     locales.ID
	values [2]locales.Value // no label has more
}

// mostSaid is several screens' worth.
const mostSaid = 1024

// said spares a moving table from running a template for each label of each frame.
var said = struct {
	sync.Mutex
	texts map[saying]string
}{texts: map[saying]string{}}

// Say words a message in the scene's language.
func (s *Scene) Say(id locales.ID, values ...locales.Value) string {
	key := saying{words: s.Words, id: id}
	if len(values) == 0 || copy(key.values[:], values) < len(values) {
		return s.Words.Fill(id, values...)
	}
	said.Lock()
	defer said.Unlock()
	text, known := said.texts[key]
	if !known {
		if len(said.texts) >= mostSaid {
			clear(said.texts)
		}
		text = s.Words.Fill(id, values...)
		said.texts[key] = text
	}
	return text
}

// Tell words what the tutor has to say, in the scene's language.
func (s *Scene) Tell(sentence tutor.Sentence, more ...locales.Value) string {
	return telling.Sentence(s.Words, sentence, more...)
}
