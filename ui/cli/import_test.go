package cli

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"beaver-gang/profiles"
)

func TestImportTakesTheColumnsThatItIsTold(t *testing.T) {
	d := newTerminal(t)
	d.save("list.csv", "Mira,Holloway,1,Otters\nNell,Quarrie,2,Herons\n")
	d.run("import --data d list.csv", 1, "--columns")
	d.run("import --data d --columns given,surname list.csv", 2, `"surname" is none of`)
	d.run("import --data d --columns name,-,-,-,class list.csv", 1, "than the 4")
	d.wantNo("d")
	d.prints("import --data d --columns given,family,-,class list.csv", "Mira Holloway\tOtters\nNell Quarrie\tHerons\n")
	d.save("list.csv", "Nr,Nom,Prénom,Sexe\n1,Reid,Ava,F\n")
	d.run("import --dry-run --data d list.csv", 0, `--columns -,family,given; family is "Nom"`)
}

func TestImportHandsOutNoFaceThatWasLeftOut(t *testing.T) {
	d := newTerminal(t)
	store, err := profiles.Open("d")
	d.must(err)
	const allButTheFirstEight = 1<<profiles.Faces - 1<<8
	d.must(errors.Join(store.SetSettings(profiles.Settings{FacesLeftOut: allButTheFirstEight}), store.Close()))
	d.save("list.csv", "Name\nAva\nBen\nCai\nDov\nEli\nFay\nGus\nHal\nIda\nJo\n")
	d.run("import --dry-run --data d list.csv", 0, "a classmate's face goes to 2 children")
	d.run("import --data d list.csv", 0, "a classmate's face goes to 2 children")
	store, err = profiles.Open("d")
	d.must(err)
	children, err := store.Children()
	d.must(errors.Join(err, store.Close()))
	if counts := profiles.CountFaces(children, ""); slices.Min(counts[:8]) != 1 || slices.Max(counts[:8]) != 2 || slices.Max(counts[8:]) != 0 {
		t.Errorf("the faces are used %v times", counts)
	}
}

func TestImportSaysWhichRowsAreAmbiguous(t *testing.T) {
	d := newTerminal(t)
	d.save("1b.csv", "Name,Class\nEmma,1B\n")
	d.run("import --data d 1b.csv", 0)
	store, err := profiles.Open("d")
	d.must(err)
	children, err := store.Children()
	children[0].Class = "2B"
	d.must(errors.Join(err, store.UpdateChildren(children...), store.Close()))
	d.prints("import --data d 1b.csv", "Emma\t1B\n", `"Emma" (1B) may be "Emma" (2B)`, "--namesakes new", "added 0 children")
	d.run("import --data d --namesakes other 1b.csv", 2)
	d.run("import --data d --namesakes new 1b.csv", 0, "added 1 child;")
	d.run("import --data d --namesakes new 1b.csv", 0, "added 0 children")
	d.prints("children --data d", "Emma\t1B\nEmma\t2B\n")
}

func TestRestoreNamesTheDoublesAndJoinsThemOnlyIfAsked(t *testing.T) {
	d := newTerminal(t)
	d.save("1b.csv", "Name,Class\nEmma,1B\nNoah,1B\n")
	d.save("none.txt", "Emma\n")
	for _, line := range []string{"import --data a 1b.csv", "backup --data a a.backup", "import --data b none.txt", "import --data c none.txt"} {
		d.run(line, 0)
	}
	d.prints("restore --dry-run --data missing a.backup", "", "would add 2 children")
	d.wantNo("missing")
	d.prints("restore --dry-run --data b a.backup", "", `likely one child: "Emma" (1B) and "Emma" (no class)`, "--join-doubles")
	d.prints("children --data b", "Emma\t\n")
	d.run("restore --join-doubles --data b a.backup", 0, "added 1 child ", "joined 1 likely double")
	d.prints("children --data b", "Emma\t1B\nNoah\t1B\n")
	d.run("restore --data c a.backup", 0, "left 1 likely double apart")
	if got := d.run("children --data c", 0); strings.Count(got, "Emma") != 2 {
		t.Errorf("a plain restore left %q", got)
	}
}
