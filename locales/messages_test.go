package locales

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/image/font/sfnt"
)

// counts reach every plural form that a whole number has in CLDR.
var counts = []int{0, 1, 2, 3, 5, 10, 11, 12, 21, 22, 25, 101, 1_000_000}

func eachLanguage(t *testing.T, check func(*testing.T, *Words)) {
	for _, tag := range Tags() {
		t.Run(string(tag), func(t *testing.T) { check(t, For(tag)) })
	}
}

func forms(m *i18n.Message) []string {
	return slices.DeleteFunc([]string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}, func(form string) bool { return form == "" })
}

func TestEveryLanguageHasExactlyTheEnglishMessages(t *testing.T) {
	want := slices.Sorted(maps.Keys(For(English).messages))
	eachLanguage(t, func(t *testing.T, words *Words) {
		if diff := cmp.Diff(want, slices.Sorted(maps.Keys(words.messages))); diff != "" {
			t.Error(diff)
		}
	})
}

func TestEveryFormTakesTheSameValuesAsInEnglish(t *testing.T) {
	value := regexp.MustCompile(`\{\{[^}]*\}\}`)
	values := func(form string) []string {
		return slices.Compact(slices.Sorted(slices.Values(value.FindAllString(form, -1))))
	}
	eachLanguage(t, func(t *testing.T, words *Words) {
		for id, english := range For(English).messages {
			message := words.messages[id]
			if message == nil {
				continue
			}
			for _, form := range forms(message) {
				if got, want := values(form), values(english.Other); !slices.Equal(got, want) {
					t.Errorf("%s takes %v, not %v", id, got, want)
				}
			}
		}
	})
}

// missingForms names the counts for which a message has no plural form.
func missingForms(words *Words, id ID) (missing []int) {
	for _, n := range counts {
		if _, err := words.localizer.Localize(&i18n.LocalizeConfig{MessageID: string(id), PluralCount: n}); err != nil {
			missing = append(missing, n)
		}
	}
	return missing
}

func TestEveryMessageRendersInEveryFormThatCLDRGivesItsLanguage(t *testing.T) {
	name := regexp.MustCompile(`\{\{\.(\w+)\}\}`)
	eachLanguage(t, func(t *testing.T, words *Words) {
		for id, message := range words.messages {
			if hasPlurals(For(English).messages[id]) || hasPlurals(message) {
				if missing := missingForms(words, id); missing != nil {
					t.Errorf("%s has no form for %v", id, missing)
				}
			}
			for _, n := range counts {
				var values []Value
				for _, match := range name.FindAllStringSubmatch(message.Other, -1) {
					values = append(values, Number(ValueName(match[1]), n))
				}
				got := words.Fill(id, values...)
				if !slices.ContainsFunc(forms(message), func(form string) bool { return name.ReplaceAllString(form, strconv.Itoa(n)) == got }) {
					t.Errorf("%s for %d is %q", id, n, got)
				}
			}
		}
	})
}

func TestALanguageMayLackAFormThatCLDRDoesNotGiveIt(t *testing.T) {
	file := &fstest.MapFile{Data: []byte(`"export.children" = { other = "{{.count}} x" }`)}
	folder := fstest.MapFS{"messages/ja.toml": file, "messages/it.toml": file}
	japanese, italian := load(folder, "ja"), load(folder, "it")
	if got := japanese.Fill("export.children", Number("count", 1)); got != "1 x" || missingForms(japanese, "export.children") != nil {
		t.Errorf("Japanese has only the form other, yet one child is %q", got)
	}
	if !slices.Contains(missingForms(italian, "export.children"), 1) {
		t.Error("Italian passed without its form for one")
	}
}

func readFont(t *testing.T, name string) *sfnt.Font {
	t.Helper()
	data, err := os.ReadFile("../ui/internal/art/font/" + name + ".ttf")
	if err != nil {
		t.Fatal(err)
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return font
}

func TestTheAppsOwnFontsHaveEveryLetter(t *testing.T) {
	for _, name := range []string{"Regular", "Bold"} {
		fonts := []*sfnt.Font{readFont(t, "Andika-"+name), readFont(t, "NotoSansArabic-"+name)}
		eachLanguage(t, func(t *testing.T, words *Words) {
			for id, message := range words.messages {
				for _, letter := range strings.Join(forms(message), "") {
					if !slices.ContainsFunc(fonts, func(font *sfnt.Font) bool {
						glyph, err := font.GlyphIndex(nil, letter)
						return err == nil && glyph != 0
					}) {
						t.Errorf("%s: no %s font has %q", id, name, letter)
					}
				}
			}
		})
	}
}

func TestThereAreFifteenDifferentBeavers(t *testing.T) {
	eachLanguage(t, func(t *testing.T, words *Words) {
		all := words.Say("beaver.easy-names") + ", " + words.Say("beaver.medium-names") + ", " + words.Say("beaver.hard-names")
		if names := slices.Compact(slices.Sorted(strings.SplitSeq(all, ", "))); len(names) != 15 {
			t.Errorf("the names are %q", names)
		}
	})
}

func TestDatesCanBeReadBack(t *testing.T) {
	day := time.Date(2026, time.March, 24, 0, 0, 0, 0, time.UTC)
	eachLanguage(t, func(t *testing.T, words *Words) {
		if got, err := time.Parse(words.Say("date.full"), words.Date(day)); err != nil || !got.Equal(day) {
			t.Errorf("%q reads as %v, %v", words.Date(day), got, err)
		}
		if got, err := time.Parse(words.Say("date.short"), words.ShortDate(day)); err != nil || got.Day() != 24 || got.Month() != time.March {
			t.Errorf("%q reads as %v, %v", words.ShortDate(day), got, err)
		}
		if words.Tag() != English && strings.Contains(words.Date(day)+words.ShortDate(day), "Mar") {
			t.Errorf("%q has an English month", words.Date(day))
		}
	})
}
