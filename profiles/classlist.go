package profiles

import (
	"cmp"
	"io"
	"slices"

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
	Columns []ListColumn

	formerly []Entry // each entry as the first release read it
}

// InClass returns the list with a class for the entries that have none.
func (l ClassList) InClass(class string) ClassList {
	l.Entries, l.formerly = slices.Clone(l.Entries), slices.Clone(l.formerly)
	for i := range l.Entries {
		if l.Entries[i].Class != "" {
			continue
		}
		if l.Entries[i].Class = class; i < len(l.formerly) {
			l.formerly[i].Class = cmp.Or(l.formerly[i].Class, class)
		}
	}
	return l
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
	// ListColumn is a column of a list: its Heading, a few Samples, and the Role that it was read in.
	ListColumn = classlist.Column
	// ColumnRole is what a column is taken for.
	ColumnRole = classlist.Role
)

// The roles of a column.
const (
	ColumnUnused     = classlist.Unused
	ColumnGivenName  = classlist.GivenName
	ColumnFamilyName = classlist.FamilyName
	ColumnWholeName  = classlist.WholeName
	ColumnClass      = classlist.Class
	ColumnSchoolID   = classlist.SchoolID
)

// ParseColumnRoles reads roles with commas between, such as "given,family,-,class".
func ParseColumnRoles(text string) ([]ColumnRole, error) { return classlist.ParseRoles(text) }

// NamesChildren reports whether one of the roles is a name, so that a list can be read by them.
func NamesChildren(roles []ColumnRole) bool { return classlist.NamesChildren(roles) }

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
	ListNoHeader        = classlist.NoHeader    // read it again with roles for its Columns
	ListOtherFormat     = classlist.OtherFormat // neither text, .xlsx nor .ods
	ListDamaged         = classlist.Damaged
	ListBrokenRow       = classlist.BrokenRow     // an open quote or too many cells, in Row
	ListLostLetters     = classlist.LostLetters   // unreadable letters, in Row
	ListWhichEncoding   = classlist.WhichEncoding // read it again with one of the Choices
	ListUnknownEncoding = classlist.UnknownEncoding
	ListTooFewColumns   = classlist.TooFewColumns // for the roles that were given
)

// ReadClassList finds the children in an .xlsx, .ods or text file. The encoding is ""
// at first. A refusal is a *ListError.
func ReadClassList(r io.Reader, encoding string) (ClassList, error) {
	return ReadClassListAs(r, encoding, nil)
}

// ReadClassListAs is ReadClassList by a role for each column, if there are any, whatever a header says.
func ReadClassListAs(r io.Reader, encoding string, roles []ColumnRole) (ClassList, error) {
	list, err := classlist.Read(r, encoding, roles...)
	if err != nil {
		return ClassList{}, err
	}
	return ClassList{
		Entries: entriesOf(list.Children), LeftOut: list.LeftOut, Empty: list.Empty, Columns: list.Columns, formerly: entriesOf(list.Formerly),
	}, nil
}

func entriesOf(children []classlist.Child) []Entry {
	entries := make([]Entry, len(children))
	for i, child := range children {
		entries[i] = Entry(child)
	}
	return entries
}
