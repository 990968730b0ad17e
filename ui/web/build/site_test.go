package main

import (
	"bytes"
	"html"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"beaver-gang/locales"
)

func picture(t *testing.T, width, height int) []byte {
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewRGBA(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func build(t *testing.T, program string, logoWidth int) site {
	s, err := assemble(sources{
		name: "Beaver Gang", version: "1.0.0", program: []byte(program), runtime: []byte("runtime"), icon: picture(t, 8, 8),
		pictures: fstest.MapFS{"logo.png": {Data: picture(t, logoWidth, 2)}},
	})
	must(t, err)
	return s
}

func TestEveryAddressIsRelativeAndIsAFileOfTheSite(t *testing.T) {
	s := build(t, "program", 3)
	addresses := regexp.MustCompile(`(?:src|href|data-program)(?:=|": )"([^"]*)"`).FindAllSubmatch(append(s[pageFile], s[manifestFile]...), -1)
	if len(addresses) < 10 {
		t.Fatalf("found only %q", addresses)
	}
	for _, address := range addresses {
		if s[string(address[1])] == nil {
			t.Errorf("%s is not in the site", address[1])
		}
	}
}

func TestAHashedNameNeverStandsForTwoContents(t *testing.T) {
	first := build(t, "program", 3)
	for _, next := range []site{build(t, "mended program", 3), build(t, "program", 4)} {
		for name, content := range next {
			if was, kept := first[name]; kept && strings.HasPrefix(name, "files/") && !bytes.Equal(was, content) {
				t.Errorf("%s has changed", name)
			}
		}
		if firstLine := regexp.MustCompile(`.*`); bytes.Equal(firstLine.Find(first[workerFile]), firstLine.Find(next[workerFile])) {
			t.Error("the worker's version has not changed")
		}
	}
	if !bytes.Equal(first[workerFile], build(t, "program", 3)[workerFile]) {
		t.Error("the same sources make an update")
	}
}

func TestTheWorkerKeepsEveryOtherFile(t *testing.T) {
	s := build(t, "abc", 3)
	worker := string(s[workerFile])
	for name := range s {
		if listed := strings.Contains(worker, `"`+strings.Replace(name, pageFile, "./", 1)+`": "sha256-`); listed == (name == workerFile) {
			t.Errorf("%s: listed is %v", name, listed)
		}
	}
	if abc := `.wasm": "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="`; !strings.Contains(worker, abc) {
		t.Errorf("the program's hash is not that of FIPS 180's example:\n%s", worker)
	}
}

func TestThePageSpeaksEveryLanguageAndKnowsThePicturesSizes(t *testing.T) {
	page := html.UnescapeString(string(build(t, "program", 3)[pageFile]))
	wanted := []string{`{"logo":[3,2]}`}
	for _, tag := range locales.Tags() {
		wanted = append(wanted, locales.For(tag).Say("web.no-script"), locales.For(tag).Say("web.too-old"))
	}
	for _, words := range wanted {
		if !strings.Contains(page, words) {
			t.Errorf("the page lacks %s", words)
		}
	}
}

func TestABuildReplacesAnEarlierOneAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "CNAME"), nil, 0o600))
	must(t, build(t, "old", 3).write(folder))
	must(t, build(t, "new", 3).write(folder))
	if programs, _ := filepath.Glob(filepath.Join(folder, "files", "*.wasm")); len(programs) != 1 {
		t.Errorf("the programs are %v", programs)
	}
	_, err := os.Stat(filepath.Join(folder, "CNAME"))
	must(t, err)

	other := t.TempDir()
	must(t, os.WriteFile(filepath.Join(other, pageFile), []byte("a school's page"), 0o600))
	if build(t, "new", 3).write(other) == nil {
		t.Error("another site's page was overwritten")
	}
}
