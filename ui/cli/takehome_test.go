//go:build !js

package cli

import (
	"errors"
	"strings"
	"testing"

	"beaver-gang/profiles"
)

func TestOneChildGoesHomeAndNamesakesAreNeverGuessedBetween(t *testing.T) {
	d := newTerminal(t)
	d.save("list.csv", "Name,Class\nMia,1a\nMia,1b\nTom,1a\nTom,1a\n")
	d.run("import --data school list.csv", 0)
	for _, command := range []string{"backup", "export --parents"} {
		d.run(command+" --data school --child mia out.pdf", 1, `2 children are called "Mia"`, `--class "1a" or --class "1b"`)
		d.run(command+" --data school --child Tom out.pdf", 1, "the child's page in the app")
		d.run(command+" --data school --child Nobody out.pdf", 1, "no child")
		d.wantNo("out.pdf")
	}
	d.run("backup --data school --class 1a out.backup", 2, "add --child")
	d.run("backup --data school --child Mia --class 1b mia.backup", 0, `"Mia" (1b)`)
	d.run("restore --data home mia.backup", 0)
	d.prints("children --data home", "Mia\t1b\n")
}

func TestParentsGetAPDFWithAPageForEachChild(t *testing.T) {
	d := newTerminal(t)
	d.run("export --data school --parents out.csv", 2, "must end in .pdf")
	d.wantNo("school")
	d.run("export --data school --parents out.pdf", 1, "no child")
	d.save("list.csv", "Name,Class\nMia,1a\nTom,1a\n")
	d.run("import --data school list.csv", 0)
	d.run("export --data school --parents out.PDF", 0)
	if pages := strings.Count(d.load("out.PDF"), "/Type /Page\n"); pages != 2 {
		t.Errorf("%d pages for two children", pages)
	}
}

func TestAFamilysChangesReachNoTabletOfASharedClass(t *testing.T) {
	d := newTerminal(t)
	d.save("list.csv", "Name,Class\nMia,1a\nTom,1a\n")
	d.run("import --data teacher list.csv", 0)
	link := d.run("share --data teacher drive", 0)
	d.run("backup --data teacher --child Mia mia.backup", 0)
	d.run("restore --data home mia.backup", 0)
	home, err := profiles.Open("home")
	d.must(err)
	family, err := home.Children()
	d.must(err)
	family[0].Name, family[0].Class = "Mimi", "Home"
	d.must(errors.Join(home.UpdateChildren(family...), home.Close()))
	d.run("backup --data home --child Mimi back.backup", 0)

	d.run("restore --data teacher back.backup", 0)
	d.run("restore --data tablet back.backup", 0) // before it has heard of the class
	d.run("join --data tablet "+link, 0)
	for _, device := range []string{"teacher", "tablet", "teacher"} {
		d.run("sync --data "+device, 0)
		d.prints("children --data "+device, "Mia\t1a\nTom\t1a\n")
	}
}

func TestTheDeckNeedsNoDataFolder(t *testing.T) {
	d := newTerminal(t)
	d.run("print --data missing --what deck deck.pdf", 0)
	d.wantNo("missing")
	inUse, err := profiles.Open("busy")
	d.must(err)
	d.run("print --data busy --what deck deck.pdf", 0)
	d.must(inUse.Close())
}
