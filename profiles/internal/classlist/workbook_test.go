package classlist

import (
	"archive/zip"
	"bytes"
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
