package art

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"beaver-gang/rules"
)

const fullSize = math.MaxInt

func files(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no file matches %s: %v", pattern, err)
	}
	return paths
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func pictures(t *testing.T, pattern string) (found []Picture) {
	t.Helper()
	for _, path := range files(t, pattern) {
		if name := filepath.Base(path); !strings.HasPrefix(name, "parts-") {
			found = append(found, Picture(strings.TrimSuffix(name, filepath.Ext(name))))
		}
	}
	return found
}

func TestEverySourceHasItsBitmapAndNoBitmapIsLeftOver(t *testing.T) {
	if sources, bitmaps := pictures(t, "svg/*"), pictures(t, "png/*"); !slices.Equal(sources, bitmaps) {
		t.Errorf("run go generate:\nsvg has %v\npng has %v", sources, bitmaps)
	}
}

// rsvg-convert leaves out a missing part without a word.
func TestEveryPartThatIsUsedExists(t *testing.T) {
	reference := regexp.MustCompile(`(?:href="|url\()([\w.-]*)#([\w-]+)`)
	for _, path := range files(t, "svg/*") {
		for _, match := range reference.FindAllStringSubmatch(read(t, path), -1) {
			home := path
			if match[1] != "" {
				home = filepath.Join("svg", match[1])
			} else if strings.Contains(path, "parts-") {
				t.Errorf("%s uses #%s without naming its file", path, match[2])
			}
			if !strings.Contains(read(t, home), `id="`+match[2]+`"`) {
				t.Errorf("%s uses #%s, which is not in %s", path, match[2], home)
			}
		}
	}
}

func TestEveryPictureDecodesAndNoTwoAreAlike(t *testing.T) {
	all := slices.Concat(guests, faces[:], bareCards, slices.Concat(beavers...), features)
	for card := range rules.DrawTwice + 1 {
		all = append(all, Card(card))
	}
	for _, match := range regexp.MustCompile(`Picture = "(.+)"`).FindAllStringSubmatch(read(t, "pictures.go"), -1) {
		all = append(all, Picture(match[1]))
	}
	seen := map[string]Picture{}
	for _, p := range all {
		bitmap := Bitmap(p, 1)
		if bitmap == nil || slices.Max(bitmap.Pix) == 0 {
			t.Errorf("%q is missing or blank", p)
			continue
		}
		if twin, ok := seen[string(bitmap.Pix)]; ok {
			t.Errorf("%s looks like %s", p, twin)
		}
		seen[string(bitmap.Pix)] = p
	}
}

func TestACutoutIsItsAnimalWithoutTheDisc(t *testing.T) {
	for _, face := range faces {
		cutout := Bitmap(face.Cutout(), fullSize)
		if cutout == nil || cutout.RGBAAt(4, 128).A != 0 || cutout.RGBAAt(128, 140).A < 250 {
			t.Errorf("the cutout of %s is missing, blank or on a disc", face)
		}
	}
}

func luminance(c color.RGBA) float64 {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestCardShowsItsNumberInDotsRowByRow(t *testing.T) {
	for n := range 10 {
		card := Bitmap(Card(rules.Number(n)), fullSize)
		paper := luminance(card.RGBAAt(28, 240))
		for cell := range 10 {
			ink := luminance(card.RGBAAt(42+39*(cell%5), 252+40*(cell/5)))
			if dot := (paper+0.05)/(ink+0.05) >= 4.5; dot != (cell < n) {
				t.Errorf("card %d, cell %d: a clear dot is %v", n, cell, dot)
			}
		}
	}
}

func TestACardHasNothingToCountButItsDrops(t *testing.T) {
	uncountable := []string{"blank", "ten-frame", "sunshine", "overcast", "downpour", "ripples", "breakers"}
	part := regexp.MustCompile(`href="[\w.-]*#([\w-]+)`)
	for n := range 10 {
		for card, drops := range map[Picture]int{Card(rules.Number(n)): n, BareCard(n): 0} {
			var things []string
			for _, match := range part.FindAllStringSubmatch(read(t, "svg/"+string(card)+".svg"), -1) {
				if !slices.Contains(uncountable, match[1]) {
					things = append(things, match[1])
				}
			}
			if !slices.Equal(things, slices.Repeat([]string{"point"}, drops)) {
				t.Errorf("%s shows %v", card, things)
			}
		}
	}
}

func TestNumbersOutsideAFamilyWrapRound(t *testing.T) {
	if Face(Faces+2) != Face(2) || Face(-1) != Face(Faces-1) || Beaver(1, 5) != Beaver(1, 0) {
		t.Error("a number outside the range did not wrap")
	}
}

func TestBitmapIsTheSmallestThatIsTallEnough(t *testing.T) {
	for asked, want := range map[int]int{-1: 42, 42: 42, 43: 84, 168: 168, 169: 336, 5000: 336} {
		if got := Bitmap(Card(rules.Unseen), asked).Rect.Dy(); got != want {
			t.Errorf("asked for %d, got %d, want %d", asked, got, want)
		}
	}
}

func TestABitmapIsSharedAndLastsOnlyWhileItIsHeld(t *testing.T) {
	pyramids.Delete(Logo)
	var got [8]*image.RGBA
	var group sync.WaitGroup
	for i := range got {
		group.Go(func() { got[i] = Bitmap(Logo, 96) })
	}
	group.Wait()
	if len(slices.Compact(got[:])) != 1 {
		t.Error("callers got different bitmaps")
	}
	runtime.GC()
	if kept := &Logo.pyramid().bitmaps; kept[0].Value() != nil || kept[1].Value() != nil || kept[2].Value() != got[0] {
		t.Error("a size that nobody holds was kept, or the one that is held was not")
	}
}

func TestHalvingAveragesFourPixels(t *testing.T) {
	large := image.NewRGBA(image.Rect(0, 0, 5, 3))
	large.SetRGBA(2, 0, color.RGBA{200, 100, 0, 255})
	large.SetRGBA(3, 1, color.RGBA{200, 0, 40, 255})
	if got, want := halve(large).Pix, []byte{0, 0, 0, 0, 100, 25, 10, 128}; !bytes.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUnknownPictureHasNoBitmap(t *testing.T) {
	if Bitmap("dragon", 10) != nil || Bitmap("", 10) != nil || Aspect("dragon") != 1 {
		t.Error("an unknown picture has a bitmap or a shape")
	}
}
