package profiles

import (
	"io"

	"beaver-gang/profiles/internal/classlist"
)

// The limits of a class list.
const (
	MaxListSize     = classlist.MaxSize
	MaxListChildren = classlist.MaxChildren
)

// ClassList is what a school's file holds.
type ClassList struct {
	Entries []Entry // in the file's order
	LeftOut []LeftOut
	Empty   int // rows with nothing in them
}

type (
	// LeftOut is a row or a sheet that holds no child: its Sheet, Row, Text and Why.
	LeftOut = classlist.LeftOut
	// LeftOutReason is why a row was left out.
	LeftOutReason = classlist.Reason
	// ListError is the refusal of a class list: its Problem, and the Sheet, Row or Choices that go with it.
	ListError = classlist.Error
	// ListProblem is why a class list was refused.
	ListProblem = classlist.Problem
	// EncodingChoice is an Encoding that a list may be in, with a Preview of its names.
	EncodingChoice = classlist.Choice
)

// The reasons for leaving a row out.
const (
	RowNotAChild = classlist.NotAChild // a title, a total, a note, a row with no name
	RowStaff     = classlist.Staff
	RowInactive  = classlist.Inactive // the child has left the school
	RowRepeated  = classlist.Repeated
)

// The problems of a class list.
const (
	ListTooBig          = classlist.TooBig
	ListTooManyChildren = classlist.TooManyChildren
	ListNoNames         = classlist.NoNames
	ListNoHeader        = classlist.NoHeader    // columns that only a header could tell apart
	ListOtherFormat     = classlist.OtherFormat // neither text nor .xlsx
	ListDamaged         = classlist.Damaged
	ListBrokenRow       = classlist.BrokenRow     // an open quote or too many cells, in Row
	ListLostLetters     = classlist.LostLetters   // unreadable letters, in Row
	ListWhichEncoding   = classlist.WhichEncoding // read it again with one of the Choices
	ListUnknownEncoding = classlist.UnknownEncoding
)

// ReadClassList finds the children in an .xlsx or text file. The encoding is ""
// at first. A refusal is a *ListError.
func ReadClassList(r io.Reader, encoding string) (ClassList, error) {
	list, err := classlist.Read(r, encoding)
	if err != nil {
		return ClassList{}, err
	}
	entries := make([]Entry, len(list.Children))
	for i, child := range list.Children {
		entries[i] = Entry(child)
	}
	return ClassList{Entries: entries, LeftOut: list.LeftOut, Empty: list.Empty}, nil
}
