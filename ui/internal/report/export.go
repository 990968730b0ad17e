package report

import (
	"errors"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report/internal/xlsx"
)

// appName is in a file's properties. The class-list reader knows a workbook of ours by it.
const appName = "Beaver Gang"

// Format is a kind of export, by the ending of its file.
type Format string

// The formats.
const (
	CSV  Format = ".csv"  // a row for each answer
	XLSX Format = ".xlsx" // a class summary, the answers, the skills, the weeks and the checks
	PDF  Format = ".pdf"  // a class page, and a page for each child
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(name string) (Format, bool) {
	format := Format(strings.ToLower(filepath.Ext(name)))
	return format, format == CSV || format == XLSX || format == PDF
}

// Export is what to write about whom.
type Export struct {
	Store       *profiles.Store
	Children    []profiles.Child // in any order
	Words       *locales.Words
	Locale      string         // the system's in full, such as "es-MX", for the separators of a CSV and the size of paper; it may be empty
	Paper       profiles.Paper // empty for the locale's
	Period      tutor.Period
	Now         time.Time
	NoClassPage bool
	ForParents  bool // a PDF of the children's pages alone, each in the child's language
	Step        Step
}

// Write streams the export in a format. After an error, what was written is of no use.
func (e Export) Write(w io.Writer, format Format) error {
	w = e.begin(w)
	switch format {
	case CSV:
		return e.writeCSV(w)
	case XLSX:
		return e.writeWorkbook(w, xlsx.MostRows)
	case PDF:
		if e.ForParents {
			return e.writeParentsPages(w)
		}
		return e.writePDF(w)
	}
	return errors.New("an export is a .csv, .xlsx or .pdf file")
}

// begin puts the children in order, and makes each write a step.
func (e *Export) begin(w io.Writer) io.Writer {
	e.Children = slices.Clone(e.Children)
	Sort(e.Children, e.Words)
	stepping := &steppingWriter{out: w, step: e.Step, of: len(e.Children)}
	e.Step = stepping.reach
	return stepping
}

// eachWithAnswers visits every child with their answers in the period.
func (e Export) eachWithAnswers(visit func(Child, iter.Seq[tutor.Try]) error) error {
	return e.each(func(child Child, history tutor.History) error {
		first, last := localDay(child.Progress.From), localDay(child.Progress.To)
		return visit(child, func(yield func(tutor.Try) bool) {
			for try := range history.EveryTry() {
				day := localDay(try.At)
				inPeriod := e.Period == tutor.AllTime || !day.Before(first) && !day.After(last)
				if inPeriod && try.Question.Form() != "" && !yield(try) {
					return
				}
			}
		})
	})
}

// wallClock is what the clock on the wall showed, to the second, as a time in UTC.
func wallClock(t time.Time) time.Time {
	_, offset := t.Zone()
	return time.Unix(t.Unix()+int64(offset), 0).UTC()
}

func localDay(t time.Time) time.Time { return wallClock(t).Truncate(24 * time.Hour) }
