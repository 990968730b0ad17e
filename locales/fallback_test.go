package locales

import (
	"testing"
	"testing/fstest"
)

const partFinished = `# Half done
"language.name" = "Polski"
"who.title" = "Kto gra?"
"who.guest" = ""
"export.children" = { one = "{{.count}} dziecko", other = "{{.count}} dzieci" }
"table.beaver-draws" = "{{.name dobiera."
"export.since" = "Od {{.dzien}}: {{.answers}}"
`

func TestAPartFinishedLanguageFallsBackMessageByMessage(t *testing.T) {
	words := load(fstest.MapFS{"messages/pl.toml": {Data: []byte(partFinished)}}, "pl")
	for _, c := range []struct {
		why, got, want string
		voice          Tag
	}{
		{"translated", words.Say("who.title"), "Kto gra?", "pl"},
		{"a form that it has", words.Fill("export.children", Number("count", 1)), "1 dziecko", "pl"},
		{"missing", words.Say("label.back"), "Back", English},
		{"empty", words.Say("who.guest"), "Guest", English},
		{"a form that it lacks", words.Fill("export.children", Number("count", 3)), "3 children", English},
		{"a broken template", words.Fill("table.beaver-draws", Text("name", "Ola")), "Ola draws.", English},
		{"a misspelt value", words.Fill("export.since", Text("day", "May"), Number("answers", 2)), "Answers since May: 2", English},
	} {
		if voice := words.TagOf(c.got); c.got != c.want || voice != c.voice {
			t.Errorf("%s: %q in %s, want %q in %s", c.why, c.got, voice, c.want, c.voice)
		}
	}
	if words.TagOf("Backup gotowy.") != "pl" || words.TagOf("Ola draws. Kto gra?") != English {
		t.Error("a text is English if, and only if, it begins with a whole English message")
	}
}

func TestALanguageIsNamedWithoutBeingParsed(t *testing.T) {
	folder := fstest.MapFS{"messages/pl.toml": {Data: []byte(partFinished + "not TOML")}, "messages/fi.toml": {}}
	if polish, nameless := readHead(folder, "pl").name, readHead(folder, "fi").name; polish != "Polski" || nameless != "fi" {
		t.Errorf("they are called %q and %q", polish, nameless)
	}
	eachLanguage(t, func(t *testing.T, words *Words) {
		if tag := words.Tag(); tag.Name() != words.Say("language.name") || tag.Letters() != words.Say("language.letters") {
			t.Errorf("it is listed as %q, with %q", tag.Name(), tag.Letters())
		}
	})
}

func TestALanguageRunsAsItsScriptDoes(t *testing.T) {
	for tag, want := range map[Tag]bool{"ar": true, "he": true, "ur": true, "fa": true, "tr": false, "uk": false} {
		if got := load(fstest.MapFS{tag.file(): {Data: []byte(`"language.name" = "x"`)}}, tag).RightToLeft(); got != want {
			t.Errorf("%s runs right to left: %v", tag, got)
		}
	}
}
