package corner

import "testing"

func TestAListWithNoHeaderIsReadByTheColumnsThatAreTapped(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.importList("Mira,Holloway,1,Otters\nTobin,Ashgrove,1,Otters\nNell,Quarrie,2,Herons\n")
	if tab.Has("ok") {
		t.Error("the list can be read with no column of names")
	}
	tab.Tap("column/0", "option/0", "column/1", "option/1", "column/2", "option/3", "column/3")
	tab.lookInGerman("column-role")
	tab.Tap("option/3")
	tab.lookInGerman("columns-bare")
	tab.Tap("ok", "confirm", "ok")
	if nell := tab.child("Nell Quarrie"); nell.Class != "Herons" {
		t.Errorf("Nell is %+v", nell)
	}
}

func TestThePreviewShowsItsColumnsAndLetsThemBeChanged(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	tab.importList("Account;Vorname;Nachname;Status;Import-ID;Klasse/Information;Lernteam;Kennwort\n" +
		"jb;Jördis;Brüggert;Aktiv;3101;1a;Otter;x\nmw;Mattis;Weißdorn;Aktiv;3102;1a;Biber;y\npo;Piet;Oderwald;Deaktiviert;3104;2b;;z\n")
	tab.wants("Given name: Vorname", "Klasse/Information")
	tab.lookInGerman("import-columns")
	tab.Tap("columns", "column/2", "option/5", "column/6", "option/3")
	tab.lookInGerman("columns")
	tab.Tap("ok")
	tab.wants("New: 2. Already here: 0. Left out: 1.", "Class: Lernteam")
	tab.Tap("confirm", "ok")
	if mattis := tab.child("Mattis"); mattis.Class != "Biber" || mattis.SchoolID != "3102" {
		t.Errorf("Mattis is %+v", mattis)
	}
}

func TestNextYearsNamesakesAreAskedAbout(t *testing.T) {
	tab := newTablet(t)
	tab.enrol("1B", "Emma", "Noah")
	emma, noah := tab.child("Emma"), tab.child("Noah")
	emma.Class, noah.Class = "2B", "2B"
	must(t, tab.store.UpdateChildren(emma, noah))
	tab.walkIn()
	tab.importList("Name,Class\nEmma,1B\nLia,1B\nNoah,1B\n")
	tab.wants("New: 1. Already here: 0.", "Check 2 names")
	tab.lookInGerman("import-unsure")
	tab.Tap("namesakes")
	tab.wants("Add 3 children")
	tab.Tap("double/1")
	tab.lookInGerman("namesakes")
	tab.Tap("confirm")
	tab.wants("2 children added")
	if tab.wantsChildren(4); tab.child("Noah") != noah {
		t.Errorf("Noah is %+v", tab.child("Noah"))
	}
}
