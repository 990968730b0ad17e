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

func TestVietnameseTurkishAndArabicListsAreReadInTheirCodePages(t *testing.T) {
	// As Windows writes them: ễ is ê and a tilde, and ọ is o and a dot.
	const header, names = "Ho\u0323 và tên;Lơ\u0301p\n", "Nguyê\u0303n Văn Đa\u0323t;1A\nTrâ\u0300n Thi\u0323 Hă\u0300ng;1A\n"
	wantChildren(t, encoded(t, header+names, "cp1258"), "", "Nguyễn Văn Đạt/1A; Trần Thị Hằng/1A")
	wantChildren(t, encoded(t, "Adı Soyadı;Sınıf\nIşıl Çağlar;1-I\nİpek Şahin;1-İ\n", "cp1254"), "", "Işıl Çağlar/1-I; İpek Şahin/1-İ")
	wantChildren(t, encoded(t, "الاسم;الصف\nليلى حسن;1 أ\n", "cp1256"), "", "ليلى حسن/1 أ")

	for page, name := range map[string]string{"windows-1258": "Mai Văn An", "windows-1254": "Işıl Kaya", "windows-1256": "ليلى حسن"} {
		choices := wantRefusal(t, encoded(t, "Name\n"+name+"\n", page), "", WhichEncoding).Choices
		if !slices.ContainsFunc(choices, func(o Choice) bool { return o.Preview[0] == name }) {
			t.Errorf("%s under an English header is not among %q", name, choices)
		}
	}
}

func TestLettersThatWindowsSavedAsQuestionMarksAreRefused(t *testing.T) {
	file := encoded(t, "H? và tên\nLê An\nNguy?n Văn Đ?t\n", "cp1258")
	wantRefusal(t, file, "", LostLetters)
	wantRefusal(t, file, "cp1258", LostLetters)
	wantChildren(t, encoded(t, "Vorname;Notiz\nJörg;kommt?ja\n", "cp1252"), "", "Jörg")
}
