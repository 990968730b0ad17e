// Command render turns the art package's SVG sources into the PNGs that it embeds.
//
// Run it with go generate. It needs rsvg-convert, pngquant, and the fonts in ../font
// installed on the system. With arguments it renders only the pictures that they name.
//
// The files parts-*.svg hold shared shapes, and are not pictures. A part names
// its own file when it uses another, because rsvg-convert would look for a bare
// #name in the picture.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(names []string) error {
	if len(names) == 0 {
		sources, err := filepath.Glob("svg/*.svg")
		if err != nil {
			return err
		}
		for _, source := range sources {
			if name := filepath.Base(source); !strings.HasPrefix(name, "parts-") {
				names = append(names, strings.TrimSuffix(name, ".svg"))
			}
		}
		// The icon keeps all its colours, for the systems' own tools to scale.
		if _, err := pipe(nil, "rsvg-convert", "-o", "../../../packaging/icon.png", "../../../packaging/icon.svg"); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := render("svg/"+name+".svg", "png/"+name+".png"); err != nil {
			return err
		}
	}
	return nil
}

// render packs the picture into a palette of 256 colours. Flat drawings look the same, at two fifths of the size.
func render(source, target string) error {
	drawn, err := pipe(nil, "rsvg-convert", source)
	if err != nil {
		return fmt.Errorf("rendering %s: %w", source, err)
	}
	packed, err := pipe(drawn, "pngquant", "--speed", "1", "--strip", "-")
	if err != nil {
		return fmt.Errorf("packing %s: %w", target, err)
	}
	return os.WriteFile(target, packed, 0o600)
}

func pipe(input []byte, program string, arguments ...string) ([]byte, error) {
	command := exec.CommandContext(context.Background(), program, arguments...)
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	return command.Output()
}
