package classlist

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// workbook makes a sheet of each "name:cell,cell\ncell,cell". A name in brackets is hidden.
func workbook(t *testing.T, sheets ...string) string {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	book := excelize.NewFile()
	for _, sheet := range sheets {
		name, text, _ := strings.Cut(sheet, ":")
		_, err := book.NewSheet(name)
		must(err)
		for i, line := range strings.Split(text, "\n") {
			cells := strings.Split(line, ",")
			must(book.SetSheetRow(name, fmt.Sprint("B", i+2), &cells))
		}
		must(book.SetSheetVisible(name, name[0] != '('))
	}
	data, err := book.WriteToBuffer()
	must(err)
	return data.String()
}

// rewritten returns the sample workbook with its sheet changed.
func rewritten(t *testing.T, change func(string) string) string {
	t.Helper()
	data := sample(t, "excel.xlsx")
	in, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var packed strings.Builder
	out := zip.NewWriter(&packed)
	for _, part := range in.File {
		r, _ := part.Open()
		content, _ := io.ReadAll(r)
		if strings.HasSuffix(part.Name, "sheet1.xml") {
			content = []byte(change(string(content)))
		}
		w, _ := out.Create(part.Name)
		_, _ = w.Write(content)
	}
	if err := out.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestEverySheetOfChildrenIsRead(t *testing.T) {
	wantChildren(t, workbook(t, "Read me:Welcome\nEnjoy", "1a:Name\nAva\nAva", "1b:Bo", "Teachers:Name\nRuth", "(old):Name\nCy"), "", "Ava/1a; Ava/1a; Bo/1b")
	wantChildren(t, workbook(t, "Autumn:Name,Class\nAva,1a", "Spring:Name,Class\nAva,1a\nBo,1a"), "", "Ava/1a; Bo/1a")
	wantChildren(t, workbook(t, "Names:Ava\nBo"), "", "Ava; Bo")
}

func TestABrokenOrSwollenWorkbookIsRefused(t *testing.T) {
	whole := string(sample(t, "excel.xlsx"))
	wantRefusal(t, whole[:len(whole)/2], "", Damaged)
	wantRefusal(t, rewritten(t, func(sheet string) string { return strings.TrimSuffix(sheet, "</sheetData></worksheet>") }), "", Damaged)
	wantRefusal(t, rewritten(t, func(sheet string) string { return sheet + strings.Repeat(" ", maxUnpacked) }), "", TooBig)
	wantRefusal(t, rewritten(t, func(sheet string) string { return sheet + strings.Repeat("<c/>", maxTags) }), "", TooBig)
	wantRefusal(t, rewritten(t, func(sheet string) string { return sheet + strings.Repeat("<c>", 200) + strings.Repeat("</c>", 200) }), "", Damaged)
	wantRefusal(t, strings.ReplaceAll(whole, "workbook.xml", "document.xml"), "", OtherFormat)
}

func TestOnlyTheAppsOwnWorkbookMayBeLongWithAnswers(t *testing.T) {
	book := workbook(t, "Summary:Name\nAva", "Answers:Name\nAva")
	in, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	if err != nil {
		t.Fatal(err)
	}
	madeBy := func(creator string) string {
		swapped := map[string]string{
			"docProps/core.xml":        "<dc:creator>" + creator + "</dc:creator>",
			"xl/worksheets/sheet3.xml": strings.Repeat(" ", MaxSize),
		}
		var packed strings.Builder
		out := zip.NewWriter(&packed)
		for _, part := range in.File {
			if content, ok := swapped[part.Name]; ok {
				w, _ := out.CreateHeader(&zip.FileHeader{Name: part.Name, Method: zip.Store})
				_, _ = io.WriteString(w, content)
			} else {
				_ = out.Copy(part)
			}
		}
		_ = out.Close()
		return packed.String()
	}
	wantChildren(t, madeBy("Beaver Gang"), "", "Ava")
	wantRefusal(t, madeBy("A school"), "", TooBig)
}

func TestCellsReadAsExcelizeShowsThem(t *testing.T) {
	book := excelize.NewFile()
	for i, cell := range []struct {
		value  any
		format string
	}{
		{7, "0000"}, {70011, "General"}, {1234567, "000-0000"}, {2, `"Year "0`}, {1, `0\a`}, {4.5, "0.00"}, {0.1 + 0.2, "General"},
		{0.25, "0%"}, {43528, "yyyy-mm-dd"}, {12345678901, "0"}, {true, "General"}, {"a_x0041_ <b>", "@"}, {12, "@"},
	} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &cell.format})
		at := fmt.Sprint("AB", 2*i+1)
		if err := errors.Join(err, book.SetCellValue("Sheet1", at, cell.value), book.SetCellStyle("Sheet1", at, at, style)); err != nil {
			t.Fatal(err)
		}
	}
	err := book.SetCellRichText("Sheet1", "AB40", []excelize.RichTextRun{{Text: "Ava "}, {Text: "Reid", Font: &excelize.Font{Bold: true}}})
	data, err2 := book.WriteToBuffer()
	tables, err3 := sheetsOf(data.Bytes())
	if err := errors.Join(err, err2, err3); err != nil || len(tables[0].rows) != 14 {
		t.Fatalf("got %v, %v", tables, err)
	}
	for _, r := range tables[0].rows {
		if want, _ := book.GetCellValue("Sheet1", fmt.Sprint("AB", r.number)); r.cell(27) != want {
			t.Errorf("row %d reads %q, want %q", r.number, r.cell(27), want)
		}
	}
}

// ods packs the tables of an OpenDocument spreadsheet. One of the style "off" is hidden.
func ods(tables, manifest string) string {
	var packed strings.Builder
	out := zip.NewWriter(&packed)
	for name, content := range map[string]string{
		"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "META-INF/manifest.xml": manifest,
		"content.xml": `<document-content><style name="off"><table-properties display="false"/></style><spreadsheet>` + tables + `</spreadsheet></document-content>`,
	} {
		w, _ := out.Create(name)
		_, _ = io.WriteString(w, content)
	}
	_ = out.Close()
	return packed.String()
}

func TestAnOpenDocumentSheetIsReadAsItIsShown(t *testing.T) {
	list := wantChildren(t, ods(`<table name="List">
		<table-header-rows><table-row><table-cell number-columns-spanned="2"><p>Name</p></table-cell><covered-table-cell/><table-cell><p>Student ID</p></table-cell></table-row></table-header-rows>
		<table-row number-rows-repeated="2"><table-cell number-columns-repeated="16384"/></table-row>
		<table-row><table-cell><annotation><p>Shy</p></annotation><p>Ava<s/><span>Re</span>id</p></table-cell><table-cell/><table-cell value="123456789012"><p>1.23E+11</p></table-cell></table-row>
		<table-row number-rows-repeated="2"><table-cell number-columns-repeated="2"><p>Bo</p><p>Lund</p></table-cell></table-row>
		<table-row number-rows-repeated="1048570"><table-cell number-columns-repeated="16384"/></table-row>
		</table><table name="1b" style-name="off"><table-row><table-cell><p>Cy</p></table-cell></table-row></table>`, ""), "", "Ava Reid//123456789012; Bo Lund; Bo Lund")
	if list.Empty != 2 {
		t.Errorf("%d empty rows", list.Empty)
	}
	filled := `<table><table-row number-rows-repeated="%d"><table-cell number-columns-repeated="%d"><p>Ava</p></table-cell></table-row></table>`
	wantRefusal(t, ods(fmt.Sprintf(filled, 1<<30, 1000), ""), "", TooManyChildren)
	wantRefusal(t, ods(fmt.Sprintf(filled, 1, 1<<30), ""), "", Damaged)
	wantRefusal(t, ods("<table>", ""), "", Damaged)
	wantRefusal(t, ods("", "<encryption-data/>"), "", OtherFormat)
}
