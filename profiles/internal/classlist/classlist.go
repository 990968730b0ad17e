// Package classlist finds the children in a file that a school system, a
// spreadsheet or a teacher wrote. Where a file can be read in two ways it asks
// rather than guesses, and it accounts for every row that it leaves out.
package classlist

import (
	"bytes"
	"fmt"
	"io"
)

// The limits of a class list.
const (
	MaxSize     = 10 << 20 // bytes in the file
	maxUnpacked = 50 << 20 // bytes in a workbook's sheets and strings
	MaxChildren = 5000

	// maxOwnSize is for the app's own workbook, which a class's year of answers
	// takes past MaxSize. Those answers are never unpacked.
	maxOwnSize = 64 << 20

	// A file within MaxSize has this many rows or cells only if it is no list.
	maxRows  = 300_000
	maxCells = 4_000_000
	maxTags  = 3_000_000 // in a workbook's XML
	maxDepth = 100       // of a sheet's XML
)

// Child is all that is kept of a row.
type Child struct{ Name, Class, SchoolID string }

// List is what a file holds.
type List struct {
	Children []Child // in the file's order
	// Formerly is how the first release read each of the Children, and so may have stored them.
	Formerly []Child
	Columns  []Column // of the first sheet of children
	LeftOut  []LeftOut
	Empty    int // rows with nothing in them
}

// LeftOut is a row that is not a child, or a whole sheet if Row is 0.
type LeftOut struct {
	Sheet string
	Row   int    // from 1
	Text  string // the name in it, if any, and never another column
	Why   Reason
}

// Reason is why a row was left out.
type Reason uint8

// The reasons for leaving a row out.
const (
	NotAChild Reason = iota + 1 // a title, a total, a note, a row with no name
	Staff
	Inactive // the school's system says that the child has left
	Repeated // the same ID again, or the same child on another sheet
)

// row is a row with something in it. Its cells are cleaned.
type row struct {
	number int
	cells  []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() (cells int) {
	for _, cell := range r.cells {
		if cell != "" {
			cells++
		}
	}
	return cells
}

func (r row) isTitle() bool { return r.filled() == 1 && isNote(r.cells[0]) }

// table is a sheet, or a text file cut into cells.
type table struct {
	sheet string
	rows  []row
	empty int
	cells int
	own   bool // a sheet of the app's own export

	commas      bool // a comma in a name would have cut it in two
	spansLines  bool // some cell holds a line end
	spacedPairs int  // lines like "Nowak, Anna"
}

func (t *table) add(number int, cells []string) error {
	t.cells += len(cells)
	if len(t.rows) >= maxRows || t.cells > maxCells {
		return &Error{Problem: TooManyChildren}
	}
	filled := false
	for i, cell := range cells {
		if cells[i] = clean(cell); t.sheet == "" {
			cells[i] = unguard(cells[i])
		}
		filled = filled || cells[i] != ""
	}
	if filled {
		t.rows = append(t.rows, row{number, cells})
	} else {
		t.empty++
	}
	return nil
}

// Read reads a class list. The encoding is "" unless an Error has asked for it.
// Roles, if there are any, say what each column holds in place of a header.
func Read(r io.Reader, encoding string, roles ...Role) (List, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	zipped := bytes.HasPrefix(data, []byte("PK\x03\x04"))
	if err == nil && zipped && len(data) > MaxSize {
		data, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(data), r), maxOwnSize+1))
	}
	switch {
	case err != nil:
		return List{}, fmt.Errorf("reading the class list: %w", err)
	case len(data) > maxOwnSize, len(data) > MaxSize && !isOwnWorkbook(data):
		return List{}, &Error{Problem: TooBig}
	case zipped:
		return readWorkbook(data, roles)
	}
	return readText(data, encoding, roles)
}

// readTable reads a table by the roles, or its header, or else the look of its cells.
func readTable(t table, roles []Role) (list List, err error) {
	switch {
	case len(roles) > 0:
		list, err = readAs(t, roles)
	case isHeaded(t):
		list, err = readHeaded(t, nil)
	default:
		list, err = readBare(t)
	}
	switch {
	case err != nil:
		return List{}, err
	case len(list.Children) == 0:
		return List{}, &Error{Problem: NoNames}
	}
	list.Empty = t.empty
	return list, nil
}

// keep adds a child, unless letters of the name were lost before the file came here.
func (l *List) keep(t table, r row, child, formerly Child) error {
	if isGarbled(child.Name) || isGarbled(child.Class) {
		return &Error{Problem: LostLetters, Sheet: t.sheet, Row: r.number}
	}
	if len(l.Children) == MaxChildren {
		return &Error{Problem: TooManyChildren}
	}
	l.Children, l.Formerly = append(l.Children, child), append(l.Formerly, formerly)
	return nil
}

func (l *List) leaveOut(t table, r row, text string, why Reason) {
	if email().MatchString(text) {
		text = ""
	}
	l.LeftOut = append(l.LeftOut, LeftOut{Sheet: t.sheet, Row: r.number, Text: text, Why: why})
}
