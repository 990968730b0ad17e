package scenetest

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
)

// What a sentence in large text must gain even where it has the least room. A tall scene's bubble is narrow.
const leastGrowth, leastTallGrowth = 1.2, 1

// largeTextFaults draws a children's screen again, with large text and the keypad on the left.
func largeTextFaults(screen scene.Screen, usual *scene.Scene, size Size, language locales.Tag) []string {
	s := scene.New(size.W, size.H, locales.For(language))
	s.Aided(scene.Aids{LargeText: true, KeypadLeft: true}, func() { screen.Draw(s) })
	faults := Faults(s)
	if was, is := collisions(usual), collisions(s); len(is) > len(was) {
		faults = append(faults, is...)
	}
	growth := float32(leastGrowth)
	if s.Tall() {
		growth = leastTallGrowth
	}
	if was, is := sentenceSize(usual), sentenceSize(s); is < was*growth {
		faults = append(faults, fmt.Sprintf("%q grows only from %v to %v", s.Sentence, was, is))
	}
	for i := range faults {
		faults[i] = "in large text " + faults[i]
	}
	return faults
}

// Seen are the lines of text that nothing has veiled.
func Seen(s *scene.Scene) (lines []scene.Sprite) {
	for _, sprite := range s.Sprites {
		if sprite.Kind == scene.BoxSprite && sprite.Rect == s.Bounds() && sprite.Stroke == 0 && sprite.Colour.A > 0x80 {
			lines = nil
		} else if sprite.Kind == scene.TextSprite {
			lines = append(lines, sprite)
		}
	}
	return lines
}

// letters is the room of a line's capitals.
func letters(line scene.Sprite) scene.Rect {
	return scene.At(line.X, line.Y-line.H*0.7, line.W, line.H*0.7)
}

func inSentence(s *scene.Scene, line scene.Sprite) bool {
	again, ok := s.Find("again")
	return ok && len(line.Text) > 3 && strings.Contains(s.Sentence, line.Text) && math.Abs(float64(line.Y-again.Centre().Y)) < 100
}

func sentenceSize(s *scene.Scene) float32 {
	lines := Seen(s)
	if i := slices.IndexFunc(lines, func(line scene.Sprite) bool { return inSentence(s, line) }); i >= 0 {
		return lines[i].H
	}
	return 0
}

// collisions are lines that run into each other, and lines of the sentence that run into a target.
func collisions(s *scene.Scene) (found []string) {
	overlap := func(a, b scene.Rect) bool {
		a = a.Inset(1)
		return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
	}
	lines := Seen(s)
	for i, line := range lines {
		for _, other := range lines[:i] {
			if overlap(letters(line), letters(other)) {
				found = append(found, fmt.Sprintf("%q runs into %q", line.Text, other.Text))
			}
		}
		for _, target := range s.Targets {
			if target.ID != "again" && overlap(letters(line), target.Rect) && inSentence(s, line) {
				found = append(found, fmt.Sprintf("%q runs into %s", line.Text, target.ID))
			}
		}
	}
	return found
}

// FaintText paints a scene without its text, and lists the lines whose ink has less than the given contrast
// with more than a tenth of the pixels behind them. Text that is out of reach, and faint to say so, is passed over.
func FaintText(s *scene.Scene, least float64) (faint []string) {
	bare := *s
	bare.Sprites = slices.DeleteFunc(slices.Clone(s.Sprites), func(sprite scene.Sprite) bool { return sprite.Kind == scene.TextSprite })
	for _, line := range Seen(s) {
		r := letters(line)
		area, poor := pixels(scene.At(r.X*s.Unit, r.Y*s.Unit, r.W*s.Unit, r.H*s.Unit)), 0
		canvas := paintPart(&bare, area)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if contrast(line.Colour, canvas.RGBAAt(x, y)) < least {
					poor++
				}
			}
		}
		if line.Colour.A > 0x60 && poor*10 > area.Dx()*area.Dy() {
			faint = append(faint, line.Text)
		}
	}
	return faint
}

// contrast is WCAG's ratio.
func contrast(ink color.NRGBA, ground color.RGBA) float64 {
	opacity, inked, bare := float64(ink.A)/255, 0.05, 0.05
	linear := func(v float64) float64 { return max(v/255/12.92, math.Pow((v/255+0.055)/1.055, 2.4)) }
	for _, c := range []struct{ weight, ink, ground float64 }{
		{0.2126, float64(ink.R), float64(ground.R)},
		{0.7152, float64(ink.G), float64(ground.G)},
		{0.0722, float64(ink.B), float64(ground.B)},
	} {
		inked += c.weight * linear(c.ink*opacity+c.ground*(1-opacity))
		bare += c.weight * linear(c.ground)
	}
	return max(inked/bare, bare/inked)
}
