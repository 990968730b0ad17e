package report

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

// appName is in a file's properties. The class-list reader knows a workbook of ours by it.
const appName = "Beaver Gang"

// Format is a kind of export, by the ending of its file.
type Format string

// The formats.
const (
	CSV  Format = ".csv"  // a row for each answer
	XLSX Format = ".xlsx" // a class summary, and the answers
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
	Period      tutor.Period
	Now         time.Time
	NoClassPage bool // for a PDF that goes to a parent
	Step        Step // called after each child
}

// Write writes the export in a format.
func (e Export) Write(w io.Writer, format Format) error {
	e.Children = slices.Clone(e.Children)
	Sort(e.Children, e.Words)
	switch format {
	case CSV:
		return e.writeCSV(w)
	case XLSX:
		return e.writeXLSX(w)
	case PDF:
		return e.writePDF(w)
	}
	return errors.New("an export is a .csv, .xlsx or .pdf file")
}

// each visits every child with their answers in the period.
func (e Export) each(visit func(Child, []tutor.Answer) error) error {
	for i, profile := range e.Children {
		child, history, err := LoadChild(e.Store, profile, e.Period, e.Now)
		if err != nil {
			return err
		}
		answers := history.Answers
		if e.Period != tutor.AllTime {
			first, last := localDay(child.Progress.From), localDay(child.Progress.To)
			answers = slices.DeleteFunc(answers, func(a tutor.Answer) bool {
				day := localDay(a.At)
				return day.Before(first) || day.After(last)
			})
		}
		if err := visit(child, answers); err != nil {
			return err
		}
		if err := e.Step.reach(i+1, len(e.Children)); err != nil {
			return err
		}
	}
	return nil
}

// wallClock is what the clock on the wall showed, to the second, as a time in UTC.
func wallClock(t time.Time) time.Time {
	_, offset := t.Zone()
	return time.Unix(t.Unix()+int64(offset), 0).UTC()
}

func localDay(t time.Time) time.Time { return wallClock(t).Truncate(24 * time.Hour) }
