package art_test

import (
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
)

func TestEveryPictureThatASiteNamesExists(t *testing.T) {
	for _, site := range world.Sites() {
		named := []art.Picture{site.Wide, site.Tall, site.Emblem, site.Postcard}
		for _, resident := range site.Residents {
			named = append(named, resident.Left, resident.Right)
		}
		for _, thing := range site.Offers() {
			named = append(named, thing.Picture())
			if thing.Awake == "" {
				continue
			}
			named = append(named, thing.Awake)
			if art.Aspect(thing.Awake) != art.Aspect(thing.Picture()) {
				t.Errorf("%s changes shape when it wakes", thing.ID)
			}
		}
		for _, picture := range named {
			if bitmap := art.Bitmap(picture, 1); bitmap == nil || slices.Max(bitmap.Pix) == 0 {
				t.Errorf("%s: %q is missing or blank", site.ID, picture)
			}
		}
	}
}

func TestASiteOwnsThePicturesThatBearItsNameAndNoneIsLeftOver(t *testing.T) {
	for _, site := range world.Sites() {
		paths, _ := filepath.Glob("png/" + string(site.ID) + "-*.png")
		var files []art.Picture
		for _, path := range paths {
			files = append(files, art.Picture(strings.TrimSuffix(filepath.Base(path), ".png")))
		}
		if slices.Sort(files); !slices.Equal(files, site.Pictures()) {
			t.Errorf("%s names %v\nbut the files are %v", site.ID, site.Pictures(), files)
		}
	}
}

// The browser app may be 16 MB, and the program, which holds the pictures twice, 55 MB.
func TestThePicturesFitTheirShareOfTheApp(t *testing.T) {
	const share = 7_000_000
	var total int64
	paths, _ := filepath.Glob("png/*.png")
	for _, path := range paths {
		file, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		total += file.Size()
	}
	if total == 0 || total > share {
		t.Errorf("the pictures take %d bytes of %d", total, share)
	}
}

func TestAPackedPictureIsReadAsTheStandardLibraryReadsIt(t *testing.T) {
	file, err := os.Open("png/rays.png") // it fades to nothing
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	packed, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	want := image.NewRGBA(packed.Bounds())
	draw.Draw(want, want.Rect, packed, image.Point{}, draw.Src)
	if !slices.Equal(art.Bitmap(art.Rays, want.Rect.Dy()).Pix, want.Pix) {
		t.Error("the pixels differ")
	}
}
