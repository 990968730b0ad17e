package classlist

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"
)

// ownWorkbook is in the properties of the app's own export.
const ownWorkbook = ">Beaver Gang</dc:creator>"

// readWorkbook reads the sheets that are not hidden.
func readWorkbook(data []byte) (list List, err error) {
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a file
			list, err = List{}, &Error{Problem: Damaged}
		}
	}()
	tables, err := sheetsOf(data)
	if refusal := (*Error)(nil); errors.As(err, &refusal) {
		return List{}, refusal
	} else if err != nil {
		return List{}, &Error{Problem: Damaged}
	}
	return readSheets(tables)
}

func sheetsOf(data []byte) ([]table, error) {
	own := isOwnWorkbook(data)
	data, err := repack(data)
	if err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }() // it is all in memory
	var tables []table
	cells := 0
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		t := table{sheet: name, cells: cells, own: own}
		if err := readSheet(book, &t); err != nil {
			return nil, err
		}
		if cells = t.cells; len(t.rows) > 0 {
			tables = append(tables, t)
		}
	}
	return tables, nil
}

func readSheet(book *excelize.File, t *table) error {
	rows, err := book.Rows(t.sheet)
	if errors.As(err, new(excelize.ErrSheetNotExist)) {
		return &Error{Problem: Damaged}
	} else if err != nil {
		return err
	}
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return err
		}
		t.cells++ // so that empty rows count towards the limit
		if err := t.add(number, cells); err != nil {
			return err
		}
	}
	if len(t.rows) > 0 { // formatting alone makes empty rows at the end
		t.empty = t.rows[len(t.rows)-1].number - len(t.rows)
	}
	return rows.Close()
}

// repack checks a workbook, and returns it without its pictures, and without
// the long sheets of answers if it is the app's own export.
func repack(data []byte) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	own := isOwnWorkbook(data)
	var packed bytes.Buffer
	out := zip.NewWriter(&packed)
	var parts []*zip.File
	room, isWorkbook := uint64(maxUnpacked), false
	for _, part := range archive.File {
		name := strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
		isWorkbook = isWorkbook || path.Base(name) == "workbook.xml"
		switch {
		case path.Ext(name) != ".xml" && path.Ext(name) != ".rels":
		case own && path.Dir(name) == "xl/worksheets" && path.Base(name) != "sheet1.xml" && part.UncompressedSize64 > 1<<20:
			w, err := out.Create(part.Name)
			if err != nil {
				return nil, err
			}
			_, _ = io.WriteString(w, "<worksheet/>") // into memory
		case part.UncompressedSize64 > room: // archive/zip holds each part to its stated size
			return nil, &Error{Problem: TooBig}
		default:
			room -= part.UncompressedSize64
			parts = append(parts, part)
		}
	}
	if !isWorkbook {
		return nil, &Error{Problem: OtherFormat}
	}
	if err := checkParts(parts); err != nil {
		return nil, err
	}
	for _, part := range parts {
		if err := out.Copy(part); err != nil {
			return nil, err
		}
	}
	err = out.Close()
	return packed.Bytes(), err
}

func isOwnWorkbook(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return false
	}
	part, err := archive.Open("docProps/core.xml")
	if err != nil {
		return false
	}
	defer func() { _ = part.Close() }()
	properties, _ := io.ReadAll(io.LimitReader(part, 8<<10))
	return bytes.Contains(properties, []byte(ownWorkbook))
}
