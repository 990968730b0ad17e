package classlist

import (
	"cmp"
	"path"
	"strconv"
	"strings"
)

// xlsxBook is what the sheets of an .xlsx workbook refer to.
type xlsxBook struct {
	strings []string
	formats []numberFormat // by a cell's style
}

func (w *workbookFile) xlsxSheets() ([]table, error) {
	byID, byKind, err := w.relations()
	if err != nil {
		return nil, err
	}
	var sheets []*element
	err = w.walk(w.main, visitor{start: func(e *element) {
		if e.is("sheet") && cmp.Or(e.attribute("state"), "visible") == "visible" {
			sheets = append(sheets, e)
		}
	}})
	if err != nil {
		return nil, err
	}
	var book xlsxBook
	if book.strings, err = w.sharedStrings(cmp.Or(byKind["sharedStrings"], "xl/sharedstrings.xml")); err != nil {
		return nil, err
	}
	if book.formats, err = w.numberFormats(cmp.Or(byKind["styles"], "xl/styles.xml")); err != nil {
		return nil, err
	}
	var built sheetBuilder
	own := w.isOwn()
	for _, sheet := range sheets {
		name := byID[sheet.attribute("id")]
		if part := w.parts[name]; own && part != nil && path.Base(name) != "sheet1.xml" && part.UncompressedSize64 > 1<<20 {
			continue // the app's own long sheets of answers
		}
		built.beginSheet(cmp.Or(unescape(sheet.attribute("name")), path.Base(name)))
		built.table.own = own
		if err := w.walk(name, book.sheetVisitor(&built)); err != nil {
			return nil, err
		}
		built.endSheet()
	}
	return built.tables, nil
}

// relations returns the names of the workbook's parts, by their IDs and by their kinds.
func (w *workbookFile) relations() (byID, byKind map[string]string, err error) {
	byID, byKind = map[string]string{}, map[string]string{}
	folder := path.Dir(w.main)
	err = w.walk(path.Join(folder, "_rels/workbook.xml.rels"), visitor{start: func(e *element) {
		target := e.attribute("Target")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(folder, target)
		}
		byID[e.attribute("Id")], byKind[path.Base(e.attribute("Type"))] = partName(target), partName(target)
	}})
	return byID, byKind, err
}

// isText is false for the pronunciation that may stand beside a text.
func isText(e *element) bool { return e.is("t") && !e.parent.is("rPh") }

func (w *workbookFile) sharedStrings(name string) (all []string, err error) {
	if w.parts[name] == nil {
		return nil, nil
	}
	var text []byte
	err = w.walk(name, visitor{
		text: func(in *element, piece []byte) {
			if isText(in) {
				text = append(text, piece...)
			}
		},
		end: func(e *element) error {
			if e.is("si") {
				all, text = append(all, clean(unescape(string(text)))), text[:0]
			}
			return nil
		},
	})
	return all, err
}

var escaped = pattern(`_x[0-9A-Fa-f]{4}_`)

// unescape reads _x000D_, which is how a workbook holds what XML cannot.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escaped().ReplaceAllStringFunc(text, func(code string) string {
		letter, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(letter))
	})
}

func (w *workbookFile) numberFormats(name string) (byStyle []numberFormat, err error) {
	if w.parts[name] == nil {
		return nil, nil
	}
	custom := map[string]numberFormat{}
	err = w.walk(name, visitor{start: func(e *element) {
		switch id := e.attribute("numFmtId"); {
		case e.is("numFmt") && e.parent.is("numFmts"):
			custom[id] = parseFormat(e.attribute("formatCode"))
		case e.is("xf") && e.parent.is("cellXfs"):
			byStyle = append(byStyle, cmp.Or(custom[id], builtInFormat(id)))
		}
	}})
	return byStyle, err
}

func (b xlsxBook) sheetVisitor(built *sheetBuilder) visitor {
	var number, column int
	var value []byte
	return visitor{
		start: func(e *element) {
			switch {
			case e.is("row"):
				stated, _ := strconv.Atoi(e.attribute("r"))
				number, column = max(stated, number+1), -1
			case e.is("c"):
				column, value = cmp.Or(columnNumber(e.attribute("r")), column+2)-1, value[:0]
			}
		},
		text: func(in *element, piece []byte) {
			if in.is("v") || isText(in) {
				value = append(value, piece...)
			}
		},
		end: func(e *element) error {
			switch {
			case e.is("row"):
				return built.endRow(number, 1)
			case e.is("c") && len(value) > 0:
				text, err := b.shown(e, string(value))
				return cmp.Or(err, built.put(column, text))
			}
			return nil
		},
	}
}

// columnNumber is 1 for "A7" and 27 for "AA7".
func columnNumber(reference string) (number int) {
	for _, letter := range strings.ToUpper(reference[:min(len(reference), 4)]) {
		if letter < 'A' || letter > 'Z' {
			break
		}
		number = number*26 + int(letter-'A') + 1
	}
	return number
}

// shown returns a cell as a spreadsheet shows it.
func (b xlsxBook) shown(cell *element, value string) (string, error) {
	switch cell.attribute("t") {
	case "s":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || i < 0 || i >= len(b.strings) {
			return "", &Error{Problem: Damaged}
		}
		return b.strings[i], nil
	case "b":
		return strings.ToUpper(strconv.FormatBool(value != "0")), nil
	case "", "n":
		var format numberFormat
		if style, _ := strconv.Atoi(cell.attribute("s")); style >= 0 && style < len(b.formats) {
			format = b.formats[style]
		}
		return format.show(value), nil
	}
	return unescape(value), nil
}
