package cli

import (
	"strings"
	"testing"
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
