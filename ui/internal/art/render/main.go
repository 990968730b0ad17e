// Command render turns the art package's SVG sources into the PNGs that it embeds.
//
// Run it with go generate. It needs rsvg-convert, and Andika installed as a
// system font. With arguments it renders only the pictures that they name.
//
// The files parts-*.svg hold shared shapes, and are not pictures. A part names
// its own file when it uses another, because rsvg-convert would look for a bare
// #name in the picture.
package main

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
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
		if err := render("../../../packaging/icon.svg", "../../../packaging/icon.png"); err != nil {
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

// render encodes the picture again, to pack it tighter and to drop an opaque one's alpha channel.
func render(source, target string) error {
	convert := exec.CommandContext(context.Background(), "rsvg-convert", source)
	convert.Stderr = os.Stderr
	drawn, err := convert.Output()
	if err != nil {
		return fmt.Errorf("rendering %s: %w", source, err)
	}
	picture, err := png.Decode(bytes.NewReader(drawn))
	if err != nil {
		return fmt.Errorf("reading the rendering of %s: %w", source, err)
	}
	var packed bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&packed, picture); err != nil {
		return fmt.Errorf("packing %s: %w", target, err)
	}
	return os.WriteFile(target, packed.Bytes(), 0o600)
}
