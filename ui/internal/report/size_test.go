package report

import (
	"fmt"
	"io"
	"slices"
	"testing"

	"beaver-gang/tutor"
)

// BenchmarkYear measures children with 365 days of 20 answers each, in a real database.
func BenchmarkYear(b *testing.B) {
	for _, size := range []int{30, 300} {
		b.Run(fmt.Sprint(size, "-children"), func(b *testing.B) {
			e := school(b, 365, inClass("1a", slices.Repeat([]string{"Sample"}, size)...)...)
			measure := func(name string, work func() error) {
				b.Run(name, func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						must(b, work())
					}
				})
			}
			measure("child", func() error {
				_, _, err := LoadChild(e.Store, e.Children[size/2], tutor.AllTime, now)
				return err
			})
			measure("class", func() error {
				_, err := LoadClass(e.Store, e.Children, tutor.AllTime, now, nil)
				return err
			})
			for _, format := range []Format{CSV, XLSX, PDF} {
				measure(string(format[1:]), func() error { return e.Write(io.Discard, format) })
			}
		})
	}
}
