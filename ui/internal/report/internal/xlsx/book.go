// Package xlsx writes a workbook row by row, and keeps nothing of a row but its distinct texts.
// Excelize keeps whole sheets in memory or in temporary files, and is
// several times slower.
package xlsx

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
)

// Properties are what a spreadsheet tells of a file.
type Properties struct {
	Creator, Title string
	Created        time.Time
}

// Book is a workbook in the making. It keeps its first error, and then writes no more.
type Book struct {
	properties Properties
	archive    *zip.Writer
	part       *bufio.Writer // the file in the archive that is being written
	err        error

	styles []Style
	texts  []string
	textAt map[string]int

	sheets  []Sheet
	inSheet bool
	rows    int // of the present sheet
	line    []byte
}

// partBuffer is how many bytes are packed at a time.
const partBuffer = 32 << 10

// New begins a workbook.
func New(w io.Writer, properties Properties) *Book {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	return &Book{properties: properties, archive: archive, part: bufio.NewWriterSize(io.Discard, partBuffer), textAt: map[string]int{}}
}

// Err is the first error in writing.
func (b *Book) Err() error { return b.err }

func (b *Book) printf(format string, values ...any) {
	if b.err == nil {
		_, b.err = fmt.Fprintf(b.part, format, values...)
	}
}

func (b *Book) flush() {
	if b.err == nil {
		b.err = b.part.Flush()
	}
}

func (b *Book) beginPart(name string) {
	if b.flush(); b.err != nil {
		return
	}
	var part io.Writer
	part, b.err = b.archive.Create(name)
	b.part.Reset(part)
	b.printf(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n")
}

const (
	schemas       = "http://schemas.openxmlformats.org/"
	mainSchema    = schemas + "spreadsheetml/2006/main"
	relationships = schemas + "officeDocument/2006/relationships"
	contentType   = "application/vnd.openxmlformats-"
)

// Close writes what the sheets share, and the parts that say what is where.
func (b *Book) Close() error {
	b.endSheet()
	slices.SortFunc(b.sheets, func(x, y Sheet) int { return x.Number - y.Number })
	b.writeTexts()
	b.writeStyles()
	b.writeWorkbook()
	b.writePackage()
	if b.flush(); b.err != nil {
		return b.err
	}
	return b.archive.Close()
}

func (b *Book) writeTexts() {
	b.beginPart("xl/sharedStrings.xml")
	b.printf(`<sst xmlns="%s" uniqueCount="%d">`, mainSchema, len(b.texts))
	for _, text := range b.texts {
		b.printf(`<si><t xml:space="preserve">%s</t></si>`, escape(text))
	}
	b.printf(`</sst>`)
}

func (b *Book) writeWorkbook() {
	b.beginPart("xl/workbook.xml")
	b.printf(`<workbook xmlns="%s" xmlns:r="%s"><bookViews><workbookView/></bookViews><sheets>`, mainSchema, relationships)
	for _, sheet := range b.sheets {
		b.printf(`<sheet name="%s" sheetId="%d" r:id="sheet%[2]d"/>`, escape(sheet.Name), sheet.Number)
	}
	b.printf(`</sheets></workbook>`)

	b.beginPart("xl/_rels/workbook.xml.rels")
	b.printf(`<Relationships xmlns="%spackage/2006/relationships">`, schemas)
	for _, sheet := range b.sheets {
		b.printf(`<Relationship Id="sheet%d" Type="%s/worksheet" Target="worksheets/sheet%[1]d.xml"/>`, sheet.Number, relationships)
	}
	for _, name := range []string{"styles", "sharedStrings"} {
		b.printf(`<Relationship Id="%s" Type="%s/%[1]s" Target="%[1]s.xml"/>`, name, relationships)
	}
	b.printf(`</Relationships>`)
}

func (b *Book) writePackage() {
	b.beginPart("docProps/core.xml")
	b.printf(`<cp:coreProperties xmlns:cp="%spackage/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"`+
		` xmlns:dcterms="http://purl.org/dc/terms/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">`, schemas)
	b.printf(`<dc:title>%s</dc:title><dc:creator>%s</dc:creator><dcterms:created xsi:type="dcterms:W3CDTF">%s</dcterms:created></cp:coreProperties>`,
		escape(b.properties.Title), escape(b.properties.Creator), b.properties.Created.UTC().Format(time.RFC3339))

	b.beginPart("_rels/.rels")
	b.printf(`<Relationships xmlns="%spackage/2006/relationships">`, schemas)
	b.printf(`<Relationship Id="workbook" Type="%s/officeDocument" Target="xl/workbook.xml"/>`, relationships)
	b.printf(`<Relationship Id="core" Type="%spackage/2006/relationships/metadata/core-properties" Target="docProps/core.xml"/></Relationships>`, schemas)

	b.beginPart("[Content_Types].xml")
	b.printf(`<Types xmlns="%spackage/2006/content-types"><Default Extension="xml" ContentType="application/xml"/>`, schemas)
	b.printf(`<Default Extension="rels" ContentType="%spackage.relationships+xml"/>`, contentType)
	b.printf(`<Override PartName="/docProps/core.xml" ContentType="%spackage.core-properties+xml"/>`, contentType)
	declare := func(name, kind string) {
		b.printf(`<Override PartName="/xl/%s.xml" ContentType="%sofficedocument.spreadsheetml.%s"/>`, name, contentType, kind)
	}
	declare("workbook", "sheet.main+xml")
	declare("styles", "styles+xml")
	declare("sharedStrings", "sharedStrings+xml")
	for _, sheet := range b.sheets {
		declare(fmt.Sprint("worksheets/sheet", sheet.Number), "worksheet+xml")
	}
	b.printf(`</Types>`)
}

// escape keeps a text as it is. Excel reads "_x0041_" as "A", which is also how it takes the
// letters that XML forbids.
func escape(text string) string {
	var escaped strings.Builder
	for i, letter := range text {
		switch {
		case strings.ContainsRune(`&<>"`, letter):
			fmt.Fprintf(&escaped, "&#%d;", letter)
		case letter < ' ' || letter == 0xFFFE || letter == 0xFFFF || beginsWithCode(text[i:]):
			fmt.Fprintf(&escaped, "_x%04X_", letter)
		default:
			escaped.WriteRune(letter)
		}
	}
	return escaped.String()
}

func beginsWithCode(text string) bool {
	return len(text) >= len("_x0000_") && text[:2] == "_x" && text[6] == '_' && strings.Trim(text[2:6], "0123456789ABCDEFabcdef") == ""
}
