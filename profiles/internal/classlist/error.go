package classlist

import (
	"fmt"
	"strings"
)

// Problem is why a file was refused.
type Problem uint8

// The problems of a file.
const (
	TooBig          Problem = iota + 1 // past MaxSize or maxUnpacked
	TooManyChildren                    // past MaxChildren
	NoNames
	NoHeader        // columns that only a header could tell apart
	OtherFormat     // a PDF, a picture, .xls, a locked workbook
	Damaged         // a workbook or UTF-16 text that is cut short or corrupt
	BrokenRow       // an open quote, or more cells than the header has
	LostLetters     // a name with bytes that are no letter in its encoding
	WhichEncoding   // the Error has Choices
	UnknownEncoding // the one that was asked for
	TooFewColumns   // for the roles that were given
)

// Error is a refusal that a screen can put into its own words.
type Error struct {
	Problem Problem
	Sheet   string
	Row     int      // for BrokenRow and LostLetters
	Choices []Choice // for WhichEncoding, the likeliest first
	Columns []Column // for NoHeader and TooFewColumns
}

// Choice is one way to read a file whose code page is not known.
type Choice struct {
	Encoding string   // to give to Read
	Preview  []string // a few of the names that depend on it
}

func (e *Error) Error() string {
	where := fmt.Sprintf("line %d", e.Row)
	if e.Sheet != "" {
		where = fmt.Sprintf("sheet %q, row %d", e.Sheet, e.Row)
	}
	switch e.Problem {
	case TooBig:
		return fmt.Sprintf("the file is too big: the limit is %d MiB, and %d MiB unpacked; save only the names and classes", MaxSize>>20, maxUnpacked>>20)
	case TooManyChildren:
		return fmt.Sprintf("the list is too long: the limit is %d children; split it", MaxChildren)
	case NoHeader:
		return `cannot tell which columns hold the names; add a header row such as "First name, Last name, Class"`
	case OtherFormat:
		return "this is neither text nor an unlocked .xlsx or .ods workbook; save the list as .xlsx or .csv"
	case Damaged:
		return "the file is damaged or cut short; save or copy it again"
	case BrokenRow:
		return where + " has an unclosed quote, or more cells than the header; put a cell that holds a comma in quotes"
	case LostLetters:
		return where + " has a name with unreadable letters; correct it, and save the list as .xlsx or CSV UTF-8"
	case WhichEncoding:
		readings := make([]string, len(e.Choices))
		for i, choice := range e.Choices {
			readings[i] = fmt.Sprintf("%s reads %q", choice.Encoding, choice.Preview[0])
		}
		return "nothing in the file settles its code page (" + strings.Join(readings, ", ") + ")"
	case TooFewColumns:
		return fmt.Sprintf("more columns were named than the %d that the list has", len(e.Columns))
	case UnknownEncoding:
		return "unknown encoding; use a name such as utf-8, windows-1250, windows-1251, windows-1252 or windows-1257"
	default:
		return `no names found; the file needs a header such as "Name", or one name on each line`
	}
}
