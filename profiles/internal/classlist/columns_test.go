package classlist

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func rolesOf(list List) (roles []Role) {
	for _, c := range list.Columns {
		roles = append(roles, c.Role)
	}
	return roles
}

func TestThePupilsOwnIDIsFoundUnderItsManyHeaders(t *testing.T) {
	for _, header := range []string{"person_id", "Import-ID", "Identifiant unique", "Nº Id. Escolar", "Unique Pupil Number", "Student State ID", "N° national"} {
		wantChildren(t, "Name;"+header+"\nAva;70011\n", "", "Ava//70011")
	}
	wantEach(t, map[string]string{
		"School_id,Student_id,Name\nS100,70011,Ava\n":                   "Ava//70011",
		"Student ID,State ID,Name\n,9001,Ava\n,9002,Bo\n":               "Ava//9001; Bo//9002",
		"Class ID,Teacher ID,Name\n4401,4402,Ava\n":                     "Ava",
		"ID,Import-ID,Name\n4711,3101,Ava\n4712,3102,Bo\n":              "Ava//3101; Bo//3102",
		"sourcedId,givenName,grades\nt1,Ruth,\ns1,Ava,01\n":             "Ava/01/s1",
		"Name,Grade\nAva,1\nBo,\n":                                      "Ava/1; Bo",
		"Name,Year,Form\nAva,1,\nBo,2,\n":                               "Ava/1; Bo/2",
		"Name,Year,Tutor group name\nAva,1,1B\n":                        "Ava/1B",
		"Name\nLE GALL Anne\nLY Inès\nVAUDRIN Léo\nBo Lund\nD'ARC Jo\n": "Anne LE GALL; Inès LY; Léo VAUDRIN; Bo Lund; Jo D'ARC",
		"AJ Reid\nBo Lund\n":                                            "AJ Reid; Bo Lund",
		"Dane\nAva\n":                                                   "Dane; Ava",
		"Name,Grade,Student ID\nAva,1.0,70011.0\n":                      "Ava/1/70011",
		"```csv\nAva\n```\n":                                            "Ava",
		"Tabelle 1\nAva\n":                                              "Ava",
		"Nr w dzienniku;Uczeń\n1;Nowak Łucja\n":                         "Łucja Nowak",
	})
	wantChildren(t, workbook(t, "1a - Table 1:Ava", "Class 1b - Table 1:Bo"), "", "Ava/1a; Bo/Class 1b")
}

func TestNamedColumnsOutrankTheHeader(t *testing.T) {
	for _, c := range []struct{ file, columns, want string }{
		{string(sample(t, "no-header.csv")), "given,family,-,class", "Mira Holloway/Otters; Tobin Ashgrove/Otters; Nell Quarrie/Herons"},
		{"Ava, Reid\nBo, Lund\n", "given,family", "Ava Reid; Bo Lund"},
		{"Ava,Reid,student\nBo,Lund,student\n", "given,family", "Ava Reid; Bo Lund"},
		{"Class list\nReid;Ava;1;b\n", " Family, given,class,class", "Ava Reid/1b"},
		{"Etunimi;Sukunimi;Luokka\nAva;Reid;1a\nBo;Lund;1b\n", "given,family,class", "Ava Reid/1a; Bo Lund/1b"},
		{"First name,Last name,Class,Role,Set\nAva,Reid,1a,student,Red\nRuth,Hale,1a,teacher,\n", "given,-,-,-,class", "Ava/Red"},
		{"Name,Nr.\nAva,1\nBo,2\n", "name,id", "Ava//1; Bo//2"},
		{workbook(t, "Names:Reid,Ava\nLund,Bo"), "-,family,given", "Ava Reid; Bo Lund"},
	} {
		roles, err := ParseRoles(c.columns)
		list, err2 := Read(strings.NewReader(c.file), "", roles...)
		if got := brief(list); errors.Join(err, err2) != nil || got != c.want {
			t.Errorf("%.80q as %s\n got %q, %v\nwant %q", c.file, c.columns, got, errors.Join(err, err2), c.want)
		}
	}
}

func TestColumnsThatCannotBeAreRefused(t *testing.T) {
	for _, columns := range []string{"", "class", "name,name", "given,surname", "name,,class"} {
		if roles, err := ParseRoles(columns); err == nil {
			t.Errorf("%q gave %v", columns, roles)
		}
	}
	_, err := Read(strings.NewReader("Ava,Reid\n"), "", GivenName, FamilyName, Class)
	if !strings.Contains(fmt.Sprint(err), "than the 2 that") {
		t.Errorf("a third column of two gave %v", err)
	}
	asked := wantRefusal(t, string(sample(t, "no-header.csv")), "", NoHeader).Columns
	if len(asked) != 4 || !slices.Equal(asked[3].Samples, []string{"Otters", "Herons"}) {
		t.Errorf("the refusal offers %+v", asked)
	}
}

func TestAListReadsTheSameByTheColumnsThatItShows(t *testing.T) {
	for file := range expected(t) {
		first, _ := Read(bytes.NewReader(sample(t, file)), "")
		again, err := Read(bytes.NewReader(sample(t, file)), "", rolesOf(first)...)
		if len(first.Columns) == 0 || err != nil || brief(again) != brief(first) {
			t.Errorf("%s as %v\n got %q, %v\nwant %q", file, rolesOf(first), brief(again), err, brief(first))
		}
	}
}

func TestPasswordsAreNotShownAmongTheColumns(t *testing.T) {
	list := wantChildren(t, "Name,Password,Kennwort\nAva,secret,geheim\n", "", "Ava")
	if shown := fmt.Sprint(list.Columns); shown != "[{Name [Ava] name} {Password [] -} {Kennwort [] -}]" {
		t.Errorf("the columns are %s", shown)
	}
}
