package ui

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"weak"

	"fyne.io/fyne/v2/test"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// paintSite warms a site and shows all that can stand there, beside a face.
func paintSite(p *painter, site *world.Site) {
	art.Warm(site.Pictures())
	s := scene.New(1280, 800, nil)
	s.Stretch(site.Wide, s.Bounds())
	for _, thing := range site.Things {
		s.Picture(thing.Picture(), scene.At(0, 0, 150, 150))
	}
	s.Picture(art.Face(0), scene.Corner)
	p.paint(s, 1)
}

func TestOnlyTheSiteOnScreenKeepsItsBitmaps(t *testing.T) {
	test.NewTempApp(t)
	p := newPainter()
	bitmaps := map[art.Picture]weak.Pointer[image.RGBA]{}
	for _, site := range world.Sites() {
		paintSite(&p, site)
		shown := []art.Picture{site.Wide}
		bitmaps[site.Wide] = weak.Make(art.Bitmap(site.Wide, 800))
		for _, sprite := range p.last[1:] {
			shown, bitmaps[sprite.Picture] = append(shown, sprite.Picture), weak.Make(art.Bitmap(sprite.Picture, int(sprite.H)))
		}
		runtime.GC()
		for picture, bitmap := range bitmaps {
			// What a game needs too may be among the few that are kept spare.
			if held := bitmap.Value() != nil; held != slices.Contains(shown, picture) && (!held || picture.IsOfAPlace()) {
				t.Errorf("at %s, %s is held: %v", site.ID, picture, held)
			}
		}
	}
	runtime.KeepAlive(&p)
}

func TestOnlyTheLatestPicturesAreKeptOffScreen(t *testing.T) {
	test.NewTempApp(t)
	p := newPainter()
	var bitmaps []weak.Pointer[image.RGBA]
	for face := range profiles.Faces {
		s := scene.New(1280, 800, nil)
		s.Picture(art.Face(face), s.Bounds())
		p.paint(s, 1)
		bitmaps = append(bitmaps, weak.Make(art.Bitmap(art.Face(face), 800)))
	}
	runtime.GC()
	const kept = 7 // the face on screen, and six at half a megabyte with their textures
	for i, bitmap := range bitmaps {
		if held := bitmap.Value() != nil; held != (i >= len(bitmaps)-kept) {
			t.Errorf("face %d of %d is held: %v", i, len(bitmaps), held)
		}
	}
	runtime.KeepAlive(&p)
}

// BenchmarkRiverMemory visits every site, and reports the heap at the emptiest and at the fullest.
func BenchmarkRiverMemory(b *testing.B) {
	test.NewTempApp(b)
	p := newPainter()
	megabytes := func() float64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / 1e6
	}
	var heaps []float64
	for b.Loop() {
		for _, site := range world.Sites() {
			paintSite(&p, site)
			heaps = append(heaps, megabytes())
		}
	}
	b.ReportMetric(slices.Min(heaps), "MB-least")
	b.ReportMetric(slices.Max(heaps), "MB-most")
	runtime.KeepAlive(&p)
}
