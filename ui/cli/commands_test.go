package cli

import (
	"os"
	"strings"
	"testing"

	"beaver-gang/profiles"
)

const (
	list     = "Name;Class;Role\nEglė;1b;\n;;\nRuth;1b;teacher\nBo;1a;\nBo;1a;\n"
	inOrder  = "Eglė\t1b\nBo\t1a\nBo\t1a\n"
	assorted = "Bo\t1a\nBo\t1a\nEglė\t1b\n"
)

func withClass(t *testing.T) *terminal {
	d := newTerminal(t)
	d.save("list.csv", list)
	d.prints("import --data d list.csv", inOrder, "added 3 children", `left out 2 rows: 1 empty, row 4 "Ruth" (staff)`)
	return d
}

func (d *terminal) inStore(folder string, look func(*profiles.Store)) {
	store, err := profiles.Open(folder)
	d.must(err)
	look(store)
	d.must(store.Close())
}

func TestImportingAgainAddsNobody(t *testing.T) {
	d := withClass(t)
	d.prints("import --data d list.csv", inOrder, "added 0 children; 3 already here")
	d.prints("children --data d", assorted)
}

func TestADryRunAndARefusedListChangeNothing(t *testing.T) {
	d := withClass(t)
	d.save("baltic.txt", "Egl\xEB\n")
	d.run("import --data d baltic.txt", 1, "--encoding", `windows-1257 reads "Eglė"`)
	d.run("import --data d absent.csv", 1, "absent.csv", "check the name")
	d.run("import --data d d", 1, "folder")
	d.prints("import --data d --dry-run --encoding cp1257 baltic.txt", "Eglė\t\n", "would add 1 child")
	d.prints("children --data d", assorted)
	d.prints("import --data new --dry-run list.csv", inOrder)
	d.wantNo("new")
}

func TestDemoFillsOnlyAnEmptyFolderAndWithSamples(t *testing.T) {
	d := withClass(t)
	d.run("demo --data d", 1, "not empty")
	d.prints("children --data d", assorted)
	d.run("demo --data s --children 2 --days 3", 0)
	d.inStore("s", func(store *profiles.Store) {
		children, err := store.Children()
		d.must(err)
		if len(children) != 2 || !children[0].Sample || !children[1].Sample || children[0].Face == children[1].Face {
			t.Errorf("the samples are %v", children)
		}
	})
}

func TestExportChoosesByClassAndChild(t *testing.T) {
	d := withClass(t)
	d.run("export --data d all.XLSX", 0)
	d.prints("import --data d all.XLSX", assorted, "added 0 children")
	d.run("export --data d --class 1A one.xlsx", 0)
	d.prints("import --dry-run one.xlsx", "Bo\t1a\nBo\t1a\n")
	d.run("export --data d --child bo both.pdf", 0, "2 children are called")
	d.run("export --data d --child egle\u0307 --period week --lang en her.pdf", 0)
	if pages := strings.Count(d.load("her.pdf"), "/Type /Page\n"); pages != 1 {
		t.Errorf("a child's PDF has %d pages", pages)
	}
	d.run("export --data d --class 9z none.csv", 1, `no class "9z"`)
	d.run("export --data d --class 1a --child Eglė none.csv", 1, `no child "Eglė"`)
	d.run("export --data d nowhere/none.csv", 1, "nowhere")
	d.wantNo("none.csv")
}

func TestRestoringMergesAndDoingItAgainChangesNothing(t *testing.T) {
	d := withClass(t)
	d.run("demo --data s --children 1 --days 3", 0)
	d.run("export --data s before.csv", 0)
	d.run("backup --data s s.backup", 0)
	d.run("restore --data d s.backup", 0, "added 1 child and")
	d.run("restore --data d s.backup", 0, "added 0 children and 0 answers")
	d.run("restore --data d list.csv", 1, "not a Beaver Gang backup")
	d.save("cut.backup", d.load("s.backup")[:100])
	d.run("restore --data d cut.backup", 1, "cut short")
	d.run("export --data d after.csv", 0)
	if before, after := strings.Count(d.load("before.csv"), "\n"), strings.Count(d.load("after.csv"), "\n"); before != after || before < 20 {
		t.Errorf("%d rows became %d", before, after)
	}
}

func TestABackupOfNobodyReplacesNoFile(t *testing.T) {
	d := withClass(t)
	d.run("backup --data d class.backup", 0, "3 children")
	d.run("backup --data mistyped class.backup", 1, "holds no children")
	d.run("restore --data new class.backup", 0, "added 3 children")
	d.run("backup --data d class.backup", 0)
	d.run("backup --data mistyped other.backup", 0, "0 children")
}

func TestNothingIsWrittenOverTheStoresOwnFiles(t *testing.T) {
	d := withClass(t)
	for _, name := range []string{"d/profiles.db", "d/../d/profiles.lock", "d/spare.json.gz", "d/snapshots/9-9-9.db"} {
		d.run("backup --data d "+name, 1, "overwrite a database")
	}
	d.must(os.Link("d/profiles.db", "link.csv"))
	d.run("export --data d link.csv", 1, "overwrite a database")
	d.prints("children --data d", assorted)
}

func TestResetPINRemovesThePINAndNothingElse(t *testing.T) {
	d := withClass(t)
	d.inStore("d", func(store *profiles.Store) {
		_, err := store.SetPIN("2468")
		d.must(err)
		d.run("reset-pin --data d", 1, "another copy")
	})
	d.run("reset-pin --data d", 0, "removed")
	d.run("reset-pin --data d", 0, "no PIN is set")
	d.prints("children --data d", assorted)
}

func TestDamageIsToldAndNeverPassedOffAsEmpty(t *testing.T) {
	for name, damage := range map[string]func(string) string{
		"emptied": func(string) string { return "" },
		"cut":     func(whole string) string { return whole[:9000] },
		"foreign": func(string) string { return strings.Repeat("not a database ", 2000) },
	} {
		t.Run(name, func(t *testing.T) {
			d := withClass(t)
			d.run("backup --data d good.backup", 0)
			d.save("d/profiles.db", damage(d.load("d/profiles.db")))
			d.prints("children --data d", assorted, "was damaged", "is missing", "damaged-")
			d.run("export --data d out.csv", 0, "was damaged")
			d.run("backup --data d good.backup", 1, "new name", "was damaged")
			d.run("restore --data d good.backup", 0)
		})
	}
}

func TestACSVIsWrittenForTheRegionAskedFor(t *testing.T) {
	d := withClass(t)
	for lang, separator := range map[string]string{"es-MX": ",#,", "es-ES": ";#;"} {
		d.run("export --data d --lang "+lang+" out.csv", 0)
		if file := d.load("out.csv"); !strings.Contains(file, separator) {
			t.Errorf("for %s the file is %q", lang, file)
		}
	}
}
