// Package scenetest drives screens by taps, checks their layout and paints them, without a window.
package scenetest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
)

// Size is a window's size in pixels.
type Size struct{ W, H float32 }

// Sizes are the tightest windows each way up, a square one and the usual one.
var Sizes = []Size{{800, 480}, {480, 800}, {1024, 1024}, {1280, 800}}

// Draw draws a screen once.
func Draw(screen scene.Screen, size Size, language locales.Tag) *scene.Scene {
	s := scene.New(size.W, size.H, locales.For(language))
	screen.Draw(s)
	return s
}

// CheckEverywhere checks the screen as it is now, at every size in every language, and a children's screen in large text too.
func CheckEverywhere(tb testing.TB, screen scene.Screen) {
	tb.Helper()
	for _, language := range locales.Tags() {
		for _, size := range Sizes {
			s := Draw(screen, size, language)
			faults := Faults(s)
			if forChildren := s.Sentence != ""; forChildren && (size == Sizes[0] || size == Sizes[1] && language == "de") {
				faults = append(faults, largeTextFaults(screen, s, size, language)...)
			}
			if s.Calling { // a child who waits may get another sentence, and the paw
				s = scene.New(size.W, size.H, locales.For(language))
				s.Waited = true
				screen.Draw(s)
				faults = append(faults, Faults(s)...)
			}
			for _, fault := range faults {
				tb.Errorf("%s at %v: %s", language, size, fault)
			}
		}
	}
}

// Faults lists clipped text, a paw that hides something, and targets that are small, off screen, doubled, covered
// or without a role and a label.
func Faults(s *scene.Scene) []string {
	faults := pawFaults(s)
	for _, text := range s.Clipped {
		faults = append(faults, fmt.Sprintf("%q does not fit", text))
	}
	screen := s.Bounds().Inset(-1)
	for _, sprite := range s.Sprites {
		if sprite.Kind == scene.TextSprite && !within(sprite.Move(0, -sprite.H*0.75), screen) {
			faults = append(faults, fmt.Sprintf("%q is off screen", sprite.Text))
		}
	}
	for _, text := range slices.Concat(Texts(s), Labels(s), []string{s.Sentence, s.News}) {
		if strings.Contains(text, "<no value>") {
			faults = append(faults, fmt.Sprintf("%q lacks a value", text))
		}
		if messageID.MatchString(text) {
			faults = append(faults, fmt.Sprintf("%q is not translated", text))
		}
	}
	for _, target := range s.Targets {
		under, _ := s.Under(target.Centre())
		named, _ := s.Find(target.ID)
		switch {
		case target.Role == 0:
			faults = append(faults, fmt.Sprintf("%s has no role", target.ID))
		case strings.TrimSpace(target.Label) == "":
			faults = append(faults, fmt.Sprintf("%s has no label", target.ID))
		case !target.Small && min(target.W, target.H) < 63.5:
			faults = append(faults, fmt.Sprintf("%s is only %.0f x %.0f", target.ID, target.W, target.H))
		case !within(target.Rect, screen):
			faults = append(faults, fmt.Sprintf("%s is off screen", target.ID))
		case named.Rect != target.Rect:
			faults = append(faults, fmt.Sprintf("two targets are named %s", target.ID))
		case under.ID != target.ID:
			faults = append(faults, fmt.Sprintf("%s lies under %s", target.ID, under.ID))
		}
	}
	return faults
}

// messageID matches what a label is when its message does not exist.
var messageID = regexp.MustCompile(`\b(label|card)\.[a-z]`)

// Labels lists the labels of the descriptions, and then of the targets.
func Labels(s *scene.Scene) []string {
	var labels []string
	for _, description := range s.Descriptions {
		labels = append(labels, description.Label)
	}
	for _, target := range s.Targets {
		labels = append(labels, target.Label)
	}
	return labels
}

func within(r, outer scene.Rect) bool {
	return r.X >= outer.X && r.Y >= outer.Y && r.Right() <= outer.Right() && r.Bottom() <= outer.Bottom()
}

// Texts lists every line of text in the scene.
func Texts(s *scene.Scene) []string {
	var texts []string
	for _, sprite := range s.Sprites {
		if sprite.Kind == scene.TextSprite {
			texts = append(texts, sprite.Text)
		}
	}
	return texts
}
