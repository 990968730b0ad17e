package report

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"testing"

	"beaver-gang/tutor"
)

// afterAYear stores children with 365 days of 20 answers each, in a real database.
func afterAYear(b *testing.B, size int) Export {
	return school(b, 365, inClass("1a", slices.Repeat([]string{"Sample"}, size)...)...)
}

func measure(b *testing.B, name string, work func() error) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			must(b, work())
		}
	})
}

// BenchmarkReport goes from the store to the computed report.
func BenchmarkReport(b *testing.B) {
	for _, size := range []int{30, 300} {
		b.Run(fmt.Sprint(size, "-children"), func(b *testing.B) {
			e := afterAYear(b, size)
			measure(b, "child", func() error {
				_, _, err := LoadChild(e.Store, e.Children[size/2], tutor.AllTime, now)
				return err
			})
			measure(b, "class", func() error {
				_, err := LoadClass(e.Store, e.Children, tutor.AllTime, now, nil)
				return err
			})
			b.Run("class-memory", func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(mostHeld(b, e))/1e6, "held-MB")
				}
			})
		})
	}
}

// mostHeld is the most memory in use after any child of a class's report. B/op counts garbage too.
func mostHeld(b *testing.B, e Export) (most uint64) {
	_, err := LoadClass(e.Store, e.Children, tutor.AllTime, now, func(int, int) error {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		most = max(most, memory.HeapAlloc)
		return nil
	})
	must(b, err)
	return most
}

func BenchmarkExport(b *testing.B) {
	e := afterAYear(b, 30)
	for _, format := range []Format{CSV, XLSX, PDF} {
		measure(b, string(format[1:]), func() error { return e.Write(io.Discard, format) })
	}
}
