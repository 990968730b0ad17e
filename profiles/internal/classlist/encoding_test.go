package classlist

import (
	"slices"
	"testing"
)

func encoded(t *testing.T, text, name string) string {
	t.Helper()
	to, _ := encodingNamed(name)
	data, err := to.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestUnicodeIsReadWithOrWithoutItsMark(t *testing.T) {
	for _, form := range []string{"utf-8", "utf-16le", "utf-16be"} {
		for _, mark := range []string{"", "\uFEFF"} {
			wantChildren(t, encoded(t, mark+"Олена\r\nEglė\r\n", form), "", "Олена; Eglė")
		}
	}
}

func TestTheHeadersLanguageSettlesTheCodePage(t *testing.T) {
	for _, c := range []struct{ page, header, name string }{
		{"cp1257", "Vardas", "Eglė"}, {"cp1250", "Imię", "Łucja Żółć"}, {"cp1250", "Name;Klasa", "Jędrzej"}, {"cp1251", "Ім'я", "Ґалина"},
		{"cp1252", "Vorname", "Søren"}, {"cp1252", "Prénom", "Anaïs"}, {"cp1252", "Nombre", "Íñigo"}, {"cp1252", "Nome", "Conceição"},
		{"cp1252", "Name", "Zoë Muñoz"}, {"cp1252", "Full name", "Inês O’Neill"}, {"cp1252", "Name", "Hélène"},
	} {
		wantChildren(t, encoded(t, c.header+"\n"+c.name+"\n", c.page), "", c.name)
	}
	wantChildren(t, encoded(t, "José\nJürgen\n", "cp1252"), "", "José; Jürgen")
}

func TestWhenNothingSettlesTheCodePageEachReadingIsOffered(t *testing.T) {
	for _, c := range []struct{ page, header, name string }{
		{"windows-1257", "", "Eglė"}, {"windows-1252", "", "Zoë"}, {"windows-1251", "", "Олена"},
		{"windows-1257", "Name\n", "Eglė"}, {"windows-1257", "Name\n", "Ričardas"}, {"windows-1250", "Name\n", "Łucja"},
		{"windows-1257", "Name\n", "Kamiński"}, {"windows-1251", "Name\n", "Олена"}, {"windows-1251", "Name\n", "Анна"}, {"windows-1257", "Name\n", "Jānis"},
		{"macintosh", "Vorname\n", "Jürgen"}, {"ibm850", "Vorname\n", "Jörg"},
	} {
		file := encoded(t, c.header+c.name+"\n", c.page)
		choices := wantRefusal(t, file, "", WhichEncoding).Choices
		if !slices.ContainsFunc(choices, func(o Choice) bool { return o.Encoding == c.page && o.Preview[0] == c.name }) {
			t.Errorf("%s in %s is not among %q", c.name, c.page, choices)
		}
		wantChildren(t, file, c.page, c.name)
	}
}

func TestAnEncodingThatDoesNotFitIsRefused(t *testing.T) {
	wantRefusal(t, "Ava\n", "klingon", UnknownEncoding)
	wantRefusal(t, "Name\nEgl\xEB\n", "utf-8", LostLetters)
}
