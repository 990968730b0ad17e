//go:build linux || darwin

package cli

import (
	"os"
	"syscall"
	"testing"
)

func TestAReadOnlyFolderCanBeBackedUpAndExported(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() == 0 { // root may write anywhere
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skip("cannot give up root:", err)
		}
		t.Cleanup(func() { _ = syscall.Seteuid(0) })
		t.Setenv("TMPDIR", "/tmp")
	}
	d := withClass(t)
	for _, path := range []string{"d/profiles.db", "d/profiles.lock", "d"} {
		d.must(os.Chmod(path, 0o500))
	}
	t.Cleanup(func() { d.must(os.Chmod("d", 0o700)) })
	d.run("backup --data d class.backup", 0, "3 children")
	d.run("export --data d class.csv", 0)
	d.prints("children --data d", assorted)
	d.run("restore --data d class.backup", 1, "cannot be written")
	d.run("restore --data new class.backup", 0, "added 3 children")

	d.must(os.Chmod("d/profiles.db", 0o700))
	d.save("d/profiles.db", "not a database")
	d.run("backup --data d other.backup", 1, "damaged", "to a place that can be written")
}
