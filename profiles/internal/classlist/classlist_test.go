package classlist

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

// brief writes children as "name/class/ID", with "; " between them.
func brief(list List) string {
	var children []string
	for _, c := range list.Children {
		children = append(children, strings.TrimRight(c.Name+"/"+c.Class+"/"+c.SchoolID, "/"))
	}
	return strings.Join(children, "; ")
}

func wantChildren(t *testing.T, file, encoding, want string) List {
	t.Helper()
	list, err := Read(strings.NewReader(file), encoding)
	if got := brief(list); err != nil || got != want {
		t.Errorf("%.200q\n got %q, %v\nwant %q", file, got, err, want)
	}
	return list
}

// wantEach reads each file, with no encoding named.
func wantEach(t *testing.T, files map[string]string) {
	t.Helper()
	for file, want := range files {
		wantChildren(t, file, "", want)
	}
}

func wantRefusal(t *testing.T, file, encoding string, want Problem) Error {
	t.Helper()
	list, err := Read(strings.NewReader(file), encoding)
	refusal := &Error{}
	if !errors.As(err, &refusal) || refusal.Problem != want {
		t.Errorf("%.200q\n got %.200q, %v\nwant %v", file, brief(list), err, &Error{Problem: want})
	}
	return *refusal
}

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func expected(t testing.TB) map[string][]Child {
	want := map[string][]Child{}
	for _, line := range slices.Collect(strings.Lines(string(sample(t, "expected.tsv"))))[1:] {
		cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		want[cells[0]] = append(want[cells[0]], Child{Name: cells[1], Class: cells[2]})
	}
	return want
}

func TestEachSchoolSystemsFileGivesItsChildren(t *testing.T) {
	for file, want := range expected(t) {
		list, err := Read(bytes.NewReader(sample(t, file)), "")
		for i := range list.Children {
			list.Children[i].SchoolID = ""
		}
		if diff := cmp.Diff(want, list.Children); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", file, err, diff)
		}
	}
}

func TestHeadersAreUnderstoodInEachLanguage(t *testing.T) {
	for _, header := range []string{
		"First name;Surname;Class", " FIRST_NAME ;lastName;class*", "Name;Surname;Homeroom", "firstname;lastname;group1",
		"Student's First Name;Student Last Name;Grade",
		"Vardas;Pavardė;Klasė", "Mokinio vardas;Mokinio pavarde;Grupė", "Vorname;Name;Klasse", "Vorname des Kindes;Familienname;Lerngruppe",
		"Nombre;Apellidos;Clase", "Nombre del alumno/a;Apellido(s);Curso", "Prénom;Nom;Classe", "Prénom de l’élève;NOM DE L'ÉLÈVE;Division",
		"Imię;Nazwisko;Klasa", "Imie ucznia;Nazwisko ucznia;Oddział", "Nome;Apelido;Turma", "Nome próprio;Sobrenome;Turma",
		"Ім'я;Прізвище;Клас", "Ім’я учня;ПРІЗВИЩЕ;клас", "Ｆｉｒｓｔ;Last name（LAST）;Class", "Vorname / First name;Nachname / Last name;Klasse / Class",
	} {
		wantChildren(t, header+"\nAva;Reid;1a\n", "", "Ava Reid/1a")
	}
}

func TestTheGivenNameComesFirst(t *testing.T) {
	wantEach(t, map[string]string{
		"Name\nReid, Ava\nBo Lund\n":                              "Ava Reid; Bo Lund",
		"Name\n\"King, Jr., Leo\"\n\"Leo King, Jr.\"\n":           "Leo King Jr.; Leo King, Jr.",
		"Nazwisko i imię;Klasa\nNowak Łucja;1a\n":                 "Łucja Nowak/1a",
		"Name, Vorname;Klasse\nvon Berg, Jo;1a\n":                 "Jo von Berg/1a",
		"Nom Prénom\nLE GALL Anne Marie\n":                        "Anne Marie LE GALL",
		"№;ПІБ учня\n1;Гай Олена Петрівна\n":                      "Олена Гай",
		"Apellido 1,Apellido 2,Nombre\nMora,Gil,Ana\n":            "Ana Mora Gil",
		"Name,First name\nAva Reid,Ava\n":                         "Ava Reid",
		"Parent name,Name (parent),Child\nRuth,Ruth,Ava\n":        "Ava",
		"Full name,First name,Last name\nAva Jo Reid,Ava,Reid\n":  "Ava Reid",
		"First name,Last name\nCher,\n":                           "Cher",
		"Name\nEgle\u0307\u00a0 Z\u030cukaite\u0307\u200b\n":      "Eglė Žukaitė",
		"Name\nJÃ¼rgen\nJOÃO\n":                                   "Jürgen; JOÃO",
		"Name,Class\n'=1+1,'+a\n=2+2,b\n'Aulani,c\n":              "=1+1/+a; =2+2/b; 'Aulani/c",
		"Name,Class\nAva \"Avie\" Reid,1a\n":                      `Ava "Avie" Reid/1a`,
		"Name,Class,Notes\n\"Ava\nReid\" , \"1a\",\"two\nlines\"": "Ava Reid/1a",
	})
}

func TestAnySeparatorAndLineEndWillDo(t *testing.T) {
	for _, separator := range []string{",", ";", "\t", "|"} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			for _, top := range []string{"", "sep=" + separator + end, "Otters, spring; 2026" + end + end} {
				file := top + strings.NewReplacer(",", separator, "\n", end).Replace("Class,Name\n1a,Ava\n,Bo\n")
				wantChildren(t, file, "", "Ava/1a; Bo")
			}
		}
	}
}

func TestRowsThatAreNotChildrenAreLeftOutAndAccountedFor(t *testing.T) {
	list := wantChildren(t, "Class list\nName,Role,Status,ID\nAva,student,,s1\n\nRuth,Lehrerin,,t1\nBo,,inactive,s2\nAva,student,,s1\nTotal: 2,,,\n", "", "Ava//s1")
	want := []LeftOut{{Row: 1, Text: "Class list", Why: NotAChild}, {Row: 5, Text: "Ruth", Why: Staff}, {Row: 6, Text: "Bo", Why: Inactive},
		{Row: 8, Text: "Total: 2", Why: NotAChild}, {Row: 7, Text: "Ava", Why: Repeated}}
	if diff := cmp.Diff(want, list.LeftOut); diff != "" || list.Empty != 1 {
		t.Errorf("%d empty rows\n%s", list.Empty, diff)
	}
	for _, row := range []string{
		"Ruth;;mokytoja", "Ruth;;Enseignante", "Ruth;;wychowawca", "Ruth;;вчитель", "Ruth;;Profesora", "Ruth;Staff;", "Mrs Hale;1a;",
		"Ruth Hale (teacher);1a;", "Iš viso;1;", "Razem: 1;;", "Class average;;", "Printed on 12.09.2026;;", "1 student;;", "Name;Class;Role",
		"ava@example.org;1a;", "25;;", "-----;;", "```;;", ";1a;", "Class 1b;;",
	} {
		wantChildren(t, "Name;Class;Role\nAva;1a;\n"+row+"\n", "", "Ava/1a")
	}
}

func TestChildrenNamedLikeOtherThingsStay(t *testing.T) {
	wantChildren(t, "First name,Last name,Class\nLuc,Parent,1a\nPage,Lee,1a\nKen,Date,\nJo,Child,1a\nEmma 2,,\nEva,List,1a\n", "",
		"Luc Parent/1a; Page Lee/1a; Ken Date; Jo Child/1a; Emma 2; Eva List/1a")
}

func TestOnlyATrueClassAndATrueIDAreKept(t *testing.T) {
	wantEach(t, map[string]string{
		"Name,Grade\nAva,95\nBo,7\n":              "Ava; Bo",
		"Name,Grade\nAva,K\nBo,1\n":               "Ava/K; Bo/1",
		"Name,Grade,Homeroom\nAva,1,Otters\n":     "Ava/Otters",
		"Nome,Ano,Turma\nAva,1,A\nBo,2,A\n":       "Ava/1A; Bo/2A",
		"Student ID,Name\n007,Ava\n=\"08\",Bo\n":  "Ava//007; Bo//08",
		"ID,Name\n1,Ava\n2,Bo\n":                  "Ava; Bo",
		"Nr.,Name\n17,Ava\n":                      "Ava",
		"School ID,Name\n440,Ava\n440,Bo\n":       "Ava; Bo",
		"User ID,Name\nava@example.org,Ava\n":     "Ava",
		"Student ID,Name\n1.2E+11,Ava\n":          "Ava",
		"Name,Class\nAva,1a\nClass,Name\n1b,Bo\n": "Ava/1a; Bo/1b",
	})
}

func TestAListWithNoHeaderIsReadWhereItCanMeanOneThing(t *testing.T) {
	wantEach(t, map[string]string{
		"1. Ava\n2) Bo\n3 Cy\n- Di\n• Ed\n":       "Ava; Bo; Cy; Di; Ed",
		"Class 1a\n\nAva\nAva\nTotal 2\n":         "Ava; Ava",
		"Reid, Ava\nLund, Bo\n":                   "Ava Reid; Bo Lund",
		"Ava,\nBo,\n":                             "Ava; Bo",
		"1\tAva Reid\t1a\n2\tBo\t1b\n":            "Ava Reid/1a; Bo/1b",
		"Ava, 1a\nBo, 1b\n":                       "Ava/1a; Bo/1b",
		"Ava;ava@example.org\nBo;b@example.org\n": "Ava; Bo",
		"=1+1\nAva\n":                             "=1+1; Ava",
	})
}

func TestAFileThatCannotBeReadSafelyIsRefusedWithTheCause(t *testing.T) {
	for file, want := range map[string]Problem{
		"":                                  NoNames,
		"Name,Class\n":                      NoNames,
		"1,2\n3,4\n":                        NoNames,
		"Email\na@example.org\n":            NoNames,
		"This is a letter to all of you.\n": NoNames,
		"Product,Price\nApple,3\n":          NoHeader,
		"Reid;Ava\nLund;Bo\n":               NoHeader,
		"Ava, Bo, Cy\n":                     NoHeader,
		"Name,Class\nReid, Ava,1a\n":        BrokenRow,
		"Name,Class\n\"Ava,1a\nBo,1a\n":     BrokenRow,
		"Name\nEgl\uFFFD\n":                 LostLetters,
		"%PDF-1.4\nAva\n":                   OtherFormat,
		"<html>\nAva\n":                     OtherFormat,
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1":  OtherFormat,
		"\xFF\xFEA\x00v\x00a":               Damaged,
		strings.Repeat("a", MaxSize+1):      TooBig,
	} {
		wantRefusal(t, file, "", want)
	}
	if got := wantRefusal(t, "Name,Class\nAva,1a\n\"Bo,1a\nCy,1a\n", "", BrokenRow); !strings.Contains(got.Error(), "line 3") {
		t.Errorf("the refusal does not name line 3: %v", got)
	}
}

func TestOnlyTheStartOfAnEndlessCellIsRead(t *testing.T) {
	wantChildren(t, "Name,Class\nA"+strings.Repeat("ė", 100_000)+",1a\n", "", "A"+strings.Repeat("ė", 249)+"/1a")
}

func TestFiveThousandChildrenAreTheMost(t *testing.T) {
	for _, header := range []string{"", "Name\n"} {
		full := header + strings.Repeat("Ava\n", MaxChildren)
		if list, err := Read(strings.NewReader(full), ""); len(list.Children) != MaxChildren {
			t.Errorf("got %d children, %v", len(list.Children), err)
		}
		wantRefusal(t, full+"Bo\n", "", TooManyChildren)
	}
}

func FuzzRead(f *testing.F) {
	for file := range expected(f) {
		f.Add(sample(f, file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := Read(bytes.NewReader(data), "")
		if err != nil {
			if !errors.As(err, new(*Error)) || strings.Contains(err.Error(), "\n") {
				t.Fatalf("not a refusal of one line: %q", err)
			}
			return
		}
		if len(list.Children) == 0 || len(list.Children) > MaxChildren {
			t.Fatalf("%d children", len(list.Children))
		}
		for _, child := range list.Children {
			all := child.Name + child.Class + child.SchoolID
			if child.Name == "" || child.Name != strings.TrimSpace(child.Name) || !utf8.ValidString(all) || strings.ContainsAny(all, "\t\r\n\x00") {
				t.Fatalf("unclean child %q", child)
			}
		}
	})
}

func BenchmarkLongestList(b *testing.B) {
	file := "First name,Last name,Class,Student ID\n"
	for i := range MaxChildren {
		file += fmt.Sprintf("Eglė,Reid,1a,s%d\n", i)
	}
	for b.Loop() {
		if _, err := Read(strings.NewReader(file), ""); err != nil {
			b.Fatal(err)
		}
	}
}
