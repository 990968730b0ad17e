package report

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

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
					b.ReportMetric(float64(mostInUse(b, e))/1e6, "in-use-MB")
				}
			})
		})
	}
}

// mostInUse is the most memory in use after any child of a class's report. B/op counts garbage too.
func mostInUse(b *testing.B, e Export) (most uint64) {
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

// BenchmarkExport also gives the most private memory at any step, and the longest time between two.
func BenchmarkExport(b *testing.B) {
	for _, size := range []int{30, 300} {
		b.Run(fmt.Sprint(size, "-children"), func(b *testing.B) {
			e := afterAYear(b, size)
			for _, format := range []Format{CSV, XLSX, PDF} {
				b.Run(string(format[1:]), func(b *testing.B) {
					measureExport(b, e, func(e Export, w io.Writer) error { return e.Write(w, format) })
				})
			}
			for _, handout := range Handouts() {
				b.Run(handout.Name, func(b *testing.B) {
					measureExport(b, e, func(e Export, w io.Writer) error { return e.Print(w, handout) })
				})
			}
		})
	}
}

func measureExport(b *testing.B, e Export, write func(Export, io.Writer) error) {
	const mostMemory = 250e6
	debug.FreeOSMemory()
	var size meter
	var memory uint64
	var longest time.Duration
	for b.Loop() {
		last := time.Now()
		size, e.Step = 0, func(int, int) error {
			longest, last, memory = max(longest, time.Since(last)), time.Now(), max(memory, privateMemory())
			return nil
		}
		must(b, write(e, &size))
	}
	b.ReportMetric(float64(memory)/1e6, "private-MB")
	b.ReportMetric(longest.Seconds()*1000, "longest-step-ms")
	b.ReportMetric(float64(size)/1e6, "file-MB")
	if memory > mostMemory {
		b.Errorf("the export took %d bytes of private memory", memory)
	}
}

// privateMemory is all that Go has of the system, garbage included. The database's map is shared, and not in it.
func privateMemory() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}
