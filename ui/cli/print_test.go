package cli

import (
	"bytes"
	"os"
	"testing"

	"beaver-gang/profiles"
)

const a4, letter = "[0 0 595.28 841.89]", "[0 0 612.00 792.00]"

func (d *terminal) wantPDF(name string, pages int, size string) {
	d.Helper()
	file, err := os.ReadFile(name)
	d.must(err)
	if got := bytes.Count(file, []byte("/Type /Page\n")); got != pages || !bytes.Contains(file, []byte(size)) {
		d.Errorf("%s has %d pages, want %d of %s", name, got, pages, size)
	}
}

func TestPrintWritesEachKindForWhomItIsAsked(t *testing.T) {
	d := withClass(t)
	for flags, pages := range map[string]int{
		"--what worksheet": 5, "--what worksheet --class 1a": 3, "--what cards --child Eglė": 1, "--what certificate": 3, "--what faces": 2,
	} {
		d.prints("print --data d "+flags+" out.PDF", "", "wrote")
		d.wantPDF("out.PDF", pages, a4)
	}
}

func TestPrintSaysWhatIsWrongAndWritesNothing(t *testing.T) {
	d := withClass(t)
	d.run("print --data d out.pdf", 2, "--what", "worksheet")
	d.run("print --data d --what poster out.pdf", 2, `"poster"`, "certificate")
	d.run("print --data d --what faces out.png", 2, ".pdf")
	d.run("print --data d --what faces --paper a3 out.pdf", 2, "a4 and letter")
	d.run("print --data d --what cards --child Nobody out.pdf", 1, `no child "Nobody"`)
	d.run("print --data empty --what cards out.pdf", 1, "no child", "import")
	d.wantNo("out.pdf")
}

func TestPaperGoesByTheFlagThenTheAppThenTheRegion(t *testing.T) {
	d := withClass(t)
	want := func(flags, size string) {
		t.Helper()
		for _, command := range []string{"export", "print --what cards"} {
			d.run(command+" --data d --child Eglė "+flags+" out.pdf", 0)
			d.wantPDF("out.pdf", 1, size)
		}
	}
	want("", a4)
	want("--lang es-MX", letter)
	d.inStore("d", func(store *profiles.Store) { d.must(store.SetSettings(profiles.Settings{Paper: profiles.Letter})) })
	want("", letter)
	want("--paper A4", a4)
}
