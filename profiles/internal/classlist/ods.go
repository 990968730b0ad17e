package classlist

import (
	"cmp"
	"strconv"
)

// isODS is false for a workbook with a password, and for a text or a drawing.
func (w *workbookFile) isODS() bool {
	return w.mentions("mimetype", "opendocument.spreadsheet") && !w.mentions("meta-inf/manifest.xml", "encryption-data")
}

// odsReader follows an OpenDocument spreadsheet through its one part.
type odsReader struct {
	sheetBuilder
	hiddenStyles map[string]bool
	sheet, cell  *element // nil outside one, and in a hidden sheet
	row, column  int
	value        []byte
}

func (w *workbookFile) odsSheets() ([]table, error) {
	r := odsReader{hiddenStyles: map[string]bool{}}
	err := w.walk("content.xml", visitor{r.start, r.text, r.end})
	return r.tables, err
}

func (r *odsReader) start(e *element) {
	switch {
	case e.is("table-properties") && e.parent != nil:
		r.hiddenStyles[e.parent.attribute("name")] = e.attribute("display") == "false"
	case e.is("table") && e.parent.is("spreadsheet") && !r.hiddenStyles[e.attribute("style-name")]:
		r.sheet, r.row = e, 1
		r.beginSheet(cmp.Or(e.attribute("name"), "?"))
	case r.sheet != nil && r.cell == nil && (e.is("table-cell") || e.is("covered-table-cell")):
		r.cell, r.value = e, r.value[:0]
	case e.is("p"), e.is("s"), e.is("tab"), e.is("line-break"):
		r.text(e, []byte(" "))
	}
}

// text keeps a cell's own paragraphs, and not those of a comment or a picture on it.
func (r *odsReader) text(in *element, piece []byte) {
	for ; r.cell != nil && in != nil; in = in.parent {
		if in.is("p") && in.parent == r.cell {
			r.value = append(r.value, piece...)
		}
	}
}

func (r *odsReader) end(e *element) error {
	switch {
	case e == r.sheet:
		r.sheet = nil
		r.endSheet()
	case e == r.cell:
		r.cell = nil
		return r.endCell(e)
	case e.is("table-row") && r.sheet != nil && r.cell == nil:
		number, times := r.row, repeated(e, "number-rows-repeated")
		r.row, r.column = number+times, 0
		return r.endRow(number, times)
	}
	return nil
}

func (r *odsReader) endCell(e *element) error {
	text, times := clean(string(r.value)), repeated(e, "number-columns-repeated")
	if number := e.attribute("value"); number != "" && (text == "" || rounded().MatchString(text)) {
		text = numberFormat{}.show(number)
	}
	for i := 0; i < times && text != ""; i++ {
		if err := r.put(r.column+i, text); err != nil {
			return err
		}
	}
	r.column += times
	return nil
}

func repeated(e *element, attribute string) int {
	const most = 1 << 24 // more rows than any spreadsheet has
	times, _ := strconv.Atoi(e.attribute(attribute))
	return min(max(times, 1), most)
}
