package classlist

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"
)

// ownWorkbook is in the properties of the app's own export.
const ownWorkbook = ">Beaver Gang</dc:creator>"

// workbookFile is a zip file of XML parts, as .xlsx and .ods are. It keeps what is unpacked within the limits.
type workbookFile struct {
	parts    map[string]*zip.File // by their names in lower case
	main     string               // the workbook.xml of an .xlsx
	unpacked uint64
	tags     int
}

// readWorkbook reads the sheets that are not hidden.
func readWorkbook(data []byte, roles []Role) (List, error) {
	tables, err := sheetsOf(data)
	if refusal := (*Error)(nil); errors.As(err, &refusal) {
		return List{}, refusal
	} else if err != nil {
		return List{}, &Error{Problem: Damaged}
	}
	return readSheets(tables, roles)
}

func sheetsOf(data []byte) ([]table, error) {
	w, err := openWorkbook(data)
	switch {
	case err != nil:
		return nil, err
	case w.main != "":
		return w.xlsxSheets()
	case w.isODS():
		return w.odsSheets()
	}
	return nil, &Error{Problem: OtherFormat}
}

func openWorkbook(data []byte) (*workbookFile, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	w := &workbookFile{parts: map[string]*zip.File{}}
	for _, part := range archive.File {
		name := partName(part.Name)
		if w.parts[name] = part; w.main == "" && path.Base(name) == "workbook.xml" {
			w.main = name
		}
	}
	return w, nil
}

func partName(name string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, `\`, "/")), "/")
}

// mentions reports whether a text is near the start of a part.
func (w *workbookFile) mentions(name, text string) bool {
	if w.parts[name] == nil {
		return false
	}
	part, err := w.parts[name].Open()
	if err != nil {
		return false
	}
	defer func() { _ = part.Close() }()
	start, _ := io.ReadAll(io.LimitReader(part, 8<<10))
	return bytes.Contains(start, []byte(text))
}

func (w *workbookFile) isOwn() bool { return w.mentions("docprops/core.xml", ownWorkbook) }

func isOwnWorkbook(data []byte) bool {
	w, err := openWorkbook(data)
	return err == nil && w.isOwn()
}

func (w *workbookFile) unpack(name string) ([]byte, error) {
	part := w.parts[name]
	switch {
	case part == nil:
		return nil, &Error{Problem: Damaged}
	case part.UncompressedSize64 > maxUnpacked-w.unpacked: // archive/zip holds each part to its stated size
		return nil, &Error{Problem: TooBig}
	}
	w.unpacked += part.UncompressedSize64
	r, err := part.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(r)
	if w.tags += bytes.Count(content, []byte("<")); w.tags > maxTags {
		return nil, &Error{Problem: TooBig}
	}
	return content, errors.Join(err, r.Close())
}

// element is an XML element that has begun. Names are without their namespaces.
type element struct {
	xml.StartElement
	parent *element
}

func (e *element) is(name string) bool { return e != nil && e.Name.Local == name }

func (e *element) attribute(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// visitor is told of a part's elements and text, in order. Any of its functions may be nil.
type visitor struct {
	start func(*element)
	text  func(in *element, text []byte)
	end   func(*element) error
}

func (w *workbookFile) walk(name string, v visitor) error {
	content, err := w.unpack(name)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	var in *element
	for depth := 0; depth <= maxDepth; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			if in, depth = (&element{token, in}), depth+1; v.start != nil {
				v.start(in)
			}
		case xml.CharData:
			if v.text != nil {
				v.text(in, token)
			}
		case xml.EndElement:
			if v.end != nil {
				if err := v.end(in); err != nil {
					return err
				}
			}
			in, depth = in.parent, depth-1
		}
	}
	return &Error{Problem: Damaged}
}

// sheetBuilder gathers cells into tables. Empty cells and rows cost nothing, since formatting alone makes millions.
type sheetBuilder struct {
	tables []table
	table  table
	cells  []string
}

func (b *sheetBuilder) beginSheet(name string) { b.table = table{sheet: name, cells: b.table.cells} }

func (b *sheetBuilder) put(column int, text string) error {
	const mostColumns = 16384 // in any spreadsheet
	switch {
	case strings.TrimSpace(text) == "":
		return nil
	case column < 0 || column >= mostColumns:
		return &Error{Problem: Damaged}
	case column >= len(b.cells):
		b.cells = append(b.cells, make([]string, column+1-len(b.cells))...)
	}
	b.cells[column] = text
	return nil
}

func (b *sheetBuilder) endRow(number, times int) error {
	cells := b.cells
	b.cells = nil
	for i := 0; i < times && len(cells) > 0; i++ {
		if err := b.table.add(number+i, cells); err != nil {
			return err
		}
	}
	return nil
}

func (b *sheetBuilder) endSheet() {
	if t := b.table; len(t.rows) > 0 {
		t.empty = max(0, t.rows[len(t.rows)-1].number-len(t.rows))
		b.tables = append(b.tables, t)
	}
}
