// Package browser is the app's loudspeaker in a browser: effects through Web Audio, and
// sentences by the device's own voices. Whatever is missing stays silent, and shows in Status.
package browser

import "strings"

// voice is one of those that a browser lists.
type voice struct {
	id, tag string
	local   bool // any other sends the sentence, and so a child's name, to a server
	usual   bool // the system's default
}

// choose finds the best local voice for a language, or for any if none is named. It prefers the
// device's region, then the system's default, and takes Apple's joke and robot voices last.
func choose(voices []voice, language, deviceLocale string) (index int, ok bool) {
	const serious, ownRegion, usual = 4, 2, 1
	best := -1
	for i, v := range voices {
		if !v.local || language != "" && baseOf(v.tag) != baseOf(language) {
			continue
		}
		merit := 0
		if !strings.Contains(v.id, "com.apple.speech.synthesis") && !strings.Contains(v.id, "com.apple.eloquence") {
			merit += serious
		}
		if plain(v.tag) == plain(deviceLocale) {
			merit += ownRegion
		}
		if v.usual {
			merit += usual
		}
		if merit > best {
			index, best = i, merit
		}
	}
	return index, best >= 0
}

// plain evens out Android's "pt_BR".
func plain(tag string) string { return strings.ToLower(strings.ReplaceAll(tag, "_", "-")) }

func baseOf(tag string) string {
	base, _, _ := strings.Cut(plain(tag), "-")
	return base
}
