// Command build writes the browser app as plain files that work under any path.
// Run it from the root of the module.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", filepath.Join("dist", "web"), "the `folder` to write")
	version := flag.String("version", "", "the version to show, in place of FyneApp.toml's")
	flag.Parse()
	if err := run(*out, *version); err != nil {
		log.Fatal("build: ", err)
	}
}

func run(out, version string) error {
	from, err := gather()
	if err != nil {
		return err
	}
	from.version = cmp.Or(version, from.version)
	s, err := assemble(from)
	if err != nil {
		return err
	}
	return s.write(out)
}

func gather() (from sources, err error) {
	var app struct {
		Details struct{ Name, Version, Icon string }
	}
	if _, err := toml.DecodeFile("FyneApp.toml", &app); err != nil {
		return from, fmt.Errorf("run it from the root of the module: %w", err)
	}
	from.name, from.version = app.Details.Name, app.Details.Version
	from.pictures = os.DirFS(filepath.Join("ui", "internal", "art", "png"))
	if from.icon, err = os.ReadFile(app.Details.Icon); err != nil {
		return from, err
	}
	from.fonts = site{}
	for _, name := range []string{"NotoSansArabic-Regular.ttf", "NotoSansArabic-Bold.ttf"} {
		if from.fonts[name], err = os.ReadFile(filepath.Join("ui", "internal", "art", "font", name)); err != nil {
			return from, err
		}
	}
	if from.languages, err = languageFiles(); err != nil {
		return from, err
	}
	goRoot, err := goCommand("env", "GOROOT")
	if err != nil {
		return from, err
	}
	if from.runtime, err = os.ReadFile(filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm", "wasm_exec.js")); err != nil {
		return from, err
	}
	from.program, err = compile()
	return from, err
}

func compile() ([]byte, error) {
	folder, err := os.MkdirTemp("", "beaver-gang-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	program := filepath.Join(folder, programFile)
	overlay, err := writeHeads(folder)
	if err != nil {
		return nil, err
	}
	// Without a version stamp, a commit that leaves the app as it was makes no update.
	if _, err := goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-overlay", overlay, "-o", program, "./ui/web"); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func goCommand(arguments ...string) (string, error) {
	command := exec.CommandContext(context.Background(), "go", arguments...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return string(printed), nil
}
