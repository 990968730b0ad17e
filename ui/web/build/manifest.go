package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"
)

// pond fills what the icon leaves clear, where a system cuts its own shape.
var pond = color.RGBA{0x2a, 0x8c, 0x8c, 0xff}

type manifest struct {
	Name       string         `json:"name"`
	ShortName  string         `json:"short_name"`
	Start      string         `json:"start_url"`
	Scope      string         `json:"scope"`
	Display    string         `json:"display"`
	Background string         `json:"background_color"`
	Theme      string         `json:"theme_color"`
	Icons      []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Source  string `json:"src"`
	Sizes   string `json:"sizes"`
	Type    string `json:"type"`
	Purpose string `json:"purpose"`
}

// addManifest adds what a Home Screen needs, and returns the icons that the page itself names.
func (s site) addManifest(name string, iconFile []byte) (tabIcon, appleIcon string, err error) {
	icon, err := png.Decode(bytes.NewReader(iconFile))
	if err != nil {
		return "", "", fmt.Errorf("the icon: %w", err)
	}
	add := func(side, margin int, ground color.Color, purpose string) manifestIcon {
		file := s.add(fmt.Sprintf("icon-%d.png", side), scaled(icon, side, margin, ground))
		return manifestIcon{Source: file, Sizes: fmt.Sprintf("%dx%[1]d", side), Type: "image/png", Purpose: purpose}
	}
	const maskMargin = 52 // Android may cut away a tenth of each side
	icons := []manifestIcon{add(192, 0, color.Transparent, "any"), add(512, 0, color.Transparent, "any"), add(512, maskMargin, pond, "maskable")}
	s[manifestFile], err = json.MarshalIndent(manifest{
		Name: name, ShortName: name, Start: "./", Scope: "./", Display: "standalone", Background: deepPond, Theme: deepPond, Icons: icons,
	}, "", "  ")
	return icons[0].Source, add(180, 0, pond, "any").Source, err
}

func scaled(icon image.Image, side, margin int, ground color.Color) []byte {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(square, square.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.CatmullRom.Scale(square, square.Rect.Inset(margin), icon, icon.Bounds(), draw.Over, nil)
	var file bytes.Buffer
	_ = png.Encode(&file, square) // into memory
	return file.Bytes()
}
