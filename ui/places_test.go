package ui

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"weak"

	"fyne.io/fyne/v2/test"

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

func TestOnlyTheSiteOnScreenIsHeldInMemory(t *testing.T) {
	test.NewTempApp(t)
	p := newPainter()
	art.Warm(art.InPlay())
	bitmaps := map[art.Picture]weak.Pointer[image.RGBA]{art.Face(0): weak.Make(art.Bitmap(art.Face(0), 88))}
	for _, site := range world.Sites() {
		paintSite(&p, site)
		for _, picture := range site.Pictures() {
			bitmaps[picture] = weak.Make(art.Bitmap(picture, 150))
		}
		bitmaps[site.Wide] = weak.Make(art.Bitmap(site.Wide, 800))
		runtime.GC()
		wanted := slices.Concat(site.Pictures(), art.InPlay(), []art.Picture{art.Face(0)})
		for picture, bitmap := range bitmaps {
			if held := bitmap.Value() != nil; held != slices.Contains(wanted, picture) {
				t.Errorf("at %s, %s is held: %v", site.ID, picture, held)
			}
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
