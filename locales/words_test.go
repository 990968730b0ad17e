package locales

import (
	"slices"
	"strings"
	"testing"
)

func TestALanguageIsFoundAsSystemsWriteIt(t *testing.T) {
	for written, want := range map[string]Tag{"lt": "lt", "LT": "lt", "pt-BR": "pt", "de_AT.UTF-8": "de", "fr_FR@euro": "fr"} {
		if got, ok := Match(written); got != want || !ok {
			t.Errorf("%q is %q, %v", written, got, ok)
		}
	}
	for _, written := range []string{"", "C", "C.UTF-8", "ja", "ru_UA", "und", "../en"} {
		if got, ok := Match(written); got != English || ok {
			t.Errorf("%q is %q, %v", written, got, ok)
		}
	}
}

func TestLithuanianPlurals(t *testing.T) {
	for count, want := range map[int]string{1: "1 vaikas", 2: "2 vaikai", 10: "10 vaikų", 11: "11 vaikų", 21: "21 vaikas", 22: "22 vaikai"} {
		if got := For("lt").Fill("export.children", Number("count", count)); got != want {
			t.Errorf("%d is %q", count, got)
		}
	}
}

func TestANameIsNeverATemplate(t *testing.T) {
	const name = `{{.card}} <b>&%s`
	if got := For(English).Fill("table.beaver-draws", Text("name", name)); got != name+" draws." {
		t.Errorf("it says %q", got)
	}
}

func TestNamesSortAsTheLanguageDoes(t *testing.T) {
	for tag, sorted := range map[Tag]string{"en": "2a 10a Ąna Anna Jo Yva", "lt": "Ida Yva Jo Sara Šarka", "tr": "Cem Çağla Işıl İpek Oya Ömer Suna Şule", "pl": "Luiza Łada Zoja Żaneta", "uk": "Гнат Ґава Єва Іра Їжак", "vi": "Ánh Ân Dũng Đạt Oanh Ơn Uyên"} {
		names := strings.Fields(sorted)
		slices.Reverse(names)
		if slices.SortFunc(names, For(tag).Compare); strings.Join(names, " ") != sorted {
			t.Errorf("%s sorts them as %q", tag, names)
		}
	}
}
