// Package imports tests what the packages link, however indirectly. golangci-lint sees only direct imports.
package imports

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	root     = "../.."
	fyne     = "fyne.io/fyne/v2"
	bbolt    = "go.etcd.io/bbolt"
	excelize = "github.com/xuri/excelize/v2"
	scene    = "beaver-gang/ui/internal/scene"
)

var desktop, browser = []string{"GOOS=linux"}, []string{"GOOS=js", "GOARCH=wasm"}

// links lists all that each package of a pattern links on a system.
func links(t *testing.T, system []string, pattern string) map[string][]string {
	t.Helper()
	watchSource(t)
	list := exec.Command("go", "list", "-buildvcs=false", "-f", `{{.ImportPath}} {{join .Deps " "}}`, pattern)
	var complaints strings.Builder
	list.Dir, list.Env, list.Stderr = root, append(os.Environ(), system...), &complaints
	out, err := list.Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("go list %s: %v\n%s", pattern, err, &complaints)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		names := strings.Fields(line)
		all[names[0]] = names[1:]
	}
	return all
}

// watchSource reads the source's folders, since go test keeps a result until what the test itself read changes.
func watchSource(t *testing.T) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoPackageLinksWhatItShouldNotKnow(t *testing.T) {
	for _, rule := range []struct {
		system  []string
		pattern string
		never   []string
	}{
		{desktop, "./ui/internal/flow/...", []string{bbolt, scene}},
		{desktop, "./ui/internal/report/...", []string{scene}},
		{browser, "./profiles", []string{bbolt, excelize}},
		{browser, "./ui/internal/screens", []string{bbolt}},
	} {
		for name, linked := range links(t, rule.system, rule.pattern) {
			for _, never := range rule.never {
				if slices.Contains(linked, never) {
					t.Errorf("with %s, %s links %s", rule.system[0], name, never)
				}
			}
		}
	}
}

func TestOnlyTheProgramAndItsWindowLinkFyne(t *testing.T) {
	var got []string
	for name, linked := range links(t, desktop, "./...") {
		if slices.Contains(linked, fyne) {
			got = append(got, name)
		}
	}
	if slices.Sort(got); !slices.Equal(got, []string{"beaver-gang", "beaver-gang/ui"}) {
		t.Errorf("Fyne is linked by %v", got)
	}
}
