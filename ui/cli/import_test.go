package cli

import (
	"errors"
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
