package xlsx

import (
	"bytes"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

// reopened writes a row under a header, and has another library open the file.
func reopened(t *testing.T, row func(*Book) []Cell) *excelize.File {
	t.Helper()
	var file bytes.Buffer
	book := New(&file, Properties{})
	book.BeginSheet(Sheet{Number: 1, Name: "A & B", HeaderRow: 1, HeaderHeight: 20, Widths: []int{10}})
	book.AddRow(Text("header"))
	book.AddRow(row(book)...)
	if err := book.Close(); err != nil {
		t.Fatal(err)
	}
	opened, err := excelize.OpenReader(&file)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = opened.Close() })
	return opened
}

func wantRow(t *testing.T, file *excelize.File, want ...string) {
	t.Helper()
	if rows, err := file.GetRows("A & B"); err != nil || len(rows) != 2 || !slices.Equal(rows[1], want) {
		t.Errorf("read %q, %v; want %q", rows, err, want)
	}
}

func TestAnyTextIsReadBackAsItWasInAnyColumn(t *testing.T) {
	texts := append(make([]string, 50), " spaced ", `<a b="c">&amp;`, "_x0041_", "_x005F_x0041_", "bell\a\r\n", "🦫", "007")
	wantRow(t, reopened(t, func(*Book) (cells []Cell) {
		for _, text := range texts {
			cells = append(cells, Text(text))
		}
		return cells
	}), texts...)
}

func TestNumbersAndTimesShowInTheirFormats(t *testing.T) {
	wantRow(t, reopened(t, func(b *Book) []Cell {
		clock := b.AddStyle(Style{Format: DateAndTime})
		return []Cell{
			Number(0), Number(-4.3), Number(0.07).In(b.AddStyle(Style{Format: WholePercent})),
			Time(time.Date(2026, 9, 30, 23, 59, 59, 0, time.UTC)).In(clock), Time(time.Time{}).In(clock),
		}
	}), "0", "-4.3", "7%", "2026-09-30 23:59:59", "0001-01-01 00:00:00")
}

func TestACellKeepsItsLook(t *testing.T) {
	file := reopened(t, func(b *Book) []Cell {
		b.AddStyle(Style{Size: 14})
		return []Cell{Text("a").In(b.AddStyle(Style{Bold: true, Wrapped: true, Fill: color.NRGBA{R: 0x1B, G: 0x5E, B: 0x66, A: 0xFF}}))}
	})
	id, _ := file.GetCellStyle("A & B", "A2")
	style, err := file.GetStyle(id)
	if err != nil || !style.Font.Bold || style.Font.Size != 11 || !style.Alignment.WrapText {
		t.Errorf("the style is %+v, %v", style, err)
	}
	if fill := file.Styles.Fills.Fill[*file.Styles.CellXfs.Xf[id].FillID].PatternFill; fill.PatternType != "solid" || fill.FgColor.RGB != "FF1B5E66" {
		t.Errorf("the fill is %+v", fill)
	}
}
