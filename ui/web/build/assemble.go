package main

import (
	"bytes"
	_ "embed" // for the static files
	"encoding/json"
	"fmt"
	"html/template"
	"image/png"
	"io/fs"
	"strings"

	"beaver-gang/locales"
)

var (
	//go:embed static/index.html
	pageTemplate string
	//go:embed static/page.css
	style []byte
	//go:embed static/start.js
	startScript []byte
	//go:embed static/worker.js
	workerScript []byte
)

// deepPond is the colour around the app, as in page.css.
const deepPond = "#1b5e66"

// sources is what a site is made from.
type sources struct {
	name, version    string
	program, runtime []byte
	icon             []byte
	pictures         fs.FS
	fonts, languages site // that are not in the program
}

// page fills index.html.
type page struct {
	Name, Version, Colour          string
	Program, Runtime, Start, Style string
	ProgramBytes                   int
	Icon, AppleIcon                string
	Pictures, Sizes                string
	Fonts, Messages                string
	Languages                      []words
}

// words are what the page may have to say without the program.
type words struct {
	Tag                                                  locales.Tag
	RightToLeft                                          bool
	Loading, NoScript, TooOld, NotLoaded, Stopped, Again string
}

func assemble(from sources) (site, error) {
	s := site{}
	p := page{
		Name: from.name, Version: from.version, Colour: deepPond,
		Program: s.add(programFile, from.program), ProgramBytes: len(from.program),
		Runtime: s.add("go.js", from.runtime), Start: s.add("start.js", startScript), Style: s.add("page.css", style),
	}
	p.Fonts, p.Messages = s.addFolder("fonts", from.fonts), s.addFolder("messages", from.languages)
	for _, tag := range locales.Tags() {
		w := locales.For(tag)
		p.Languages = append(p.Languages, words{
			Tag: tag, RightToLeft: w.RightToLeft(), Loading: w.Say("web.loading"), NoScript: w.Say("web.no-script"), TooOld: w.Say("web.too-old"),
			NotLoaded: w.Say("web.not-loaded"), Stopped: w.Say("web.stopped"), Again: w.Say("web.again"),
		})
	}
	var err error
	if p.Pictures, p.Sizes, err = s.addPictures(from.pictures); err != nil {
		return nil, err
	}
	if p.Icon, p.AppleIcon, err = s.addManifest(from.name, from.icon); err != nil {
		return nil, err
	}
	var html bytes.Buffer
	if err := template.Must(template.New(pageFile).Parse(pageTemplate)).Execute(&html, p); err != nil {
		return nil, err
	}
	s[pageFile] = html.Bytes()
	return s, s.addWorker(workerScript)
}

// addPictures also returns their sizes as JSON, which a layout needs before they have come.
func (s site) addPictures(from fs.FS) (folder, sizes string, err error) {
	names, err := fs.Glob(from, "*.png")
	if err != nil {
		return "", "", err
	}
	files, sides := site{}, map[string][2]int{}
	for _, name := range names {
		if files[name], err = fs.ReadFile(from, name); err != nil {
			return "", "", err
		}
		header, err := png.DecodeConfig(bytes.NewReader(files[name]))
		if err != nil {
			return "", "", fmt.Errorf("%s: %w", name, err)
		}
		sides[strings.TrimSuffix(name, ".png")] = [2]int{header.Width, header.Height}
	}
	list, err := json.Marshal(sides)
	return s.addFolder("pictures", files), string(list), err
}
