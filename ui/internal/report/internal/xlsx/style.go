package xlsx

import (
	"cmp"
	"image/color"
)

// Format is how a cell shows its value.
type Format int

// All but DateAndTime are built in, so each reader sees their own country's form.
const (
	WholePercent Format = 9
	ShortDate    Format = 14
	AlwaysText   Format = 49 // stays text when it is edited
	DateAndTime  Format = 164
)

// Style is how a cell looks. The zero value of each field is the spreadsheet's own.
type Style struct {
	Format    Format
	Size      int // in points
	Bold      bool
	Ink, Fill color.NRGBA
	Right     bool
	Wrapped   bool // and in the middle of its row's height
}

// StyleID names a style in one book. Zero is the plain one.
type StyleID int

// AddStyle lets cells have a style.
func (b *Book) AddStyle(style Style) StyleID {
	b.styles = append(b.styles, style)
	return StyleID(len(b.styles))
}

// writeStyles gives each style a font and a fill of its own.
func (b *Book) writeStyles() {
	const usualSize, reservedFills = 11, 2
	styles := append([]Style{{}}, b.styles...)
	b.beginPart("xl/styles.xml")
	b.printf(`<styleSheet xmlns="%s"><numFmts count="1"><numFmt numFmtId="%d" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>`, mainSchema, DateAndTime)
	b.printf(`<fonts count="%d">`, len(styles))
	for _, style := range styles {
		b.printf(`<font>%s<sz val="%d"/>`, when(style.Bold, `<b/>`), cmp.Or(style.Size, usualSize))
		b.writeColour("color", style.Ink)
		b.printf(`<name val="Calibri"/><family val="2"/></font>`)
	}
	b.printf(`</fonts><fills count="%d">`, reservedFills+len(styles))
	b.printf(`<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>`)
	for _, style := range styles {
		b.printf(`<fill><patternFill patternType="%s">`, cmp.Or(when(style.Fill.A > 0, "solid"), "none"))
		b.writeColour("fgColor", style.Fill)
		b.printf(`</patternFill></fill>`)
	}
	b.printf(`</fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>`)
	b.printf(`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs><cellXfs count="%d">`, len(styles))
	for i, style := range styles {
		fill := 0
		if style.Fill.A > 0 {
			fill = reservedFills + i
		}
		b.printf(`<xf numFmtId="%d" fontId="%d" fillId="%d" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1">`, style.Format, i, fill)
		b.printf(`<alignment%s%s/></xf>`, when(style.Right, ` horizontal="right"`), when(style.Wrapped, ` vertical="center" wrapText="1"`))
	}
	b.printf(`</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`)
}

func (b *Book) writeColour(element string, c color.NRGBA) {
	if c.A > 0 {
		b.printf(`<%s rgb="FF%02X%02X%02X"/>`, element, c.R, c.G, c.B)
	}
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
