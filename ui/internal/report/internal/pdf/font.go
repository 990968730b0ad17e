package pdf

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"

	"beaver-gang/ui/internal/text"
)

// glyphSpace is the units to an em in which a PDF gives a font's measures.
const glyphSpace = 1000

// fontNames begin with six capitals, which mark a subset.
var fontNames = [...]string{text.Regular: "BEAVER+Andika", text.Bold: "BEAVER+Andika-Bold"}

// addFont embeds the letters that were used. A letter's code is its code point.
func (f *File) addFont(weight text.Weight) object {
	letters, name := slices.Sorted(maps.Keys(f.letters[weight])), fontNames[weight]
	glyphs := make([]byte, 2*(letters[len(letters)-1]+1))
	var widths strings.Builder
	for _, letter := range letters {
		binary.BigEndian.PutUint16(glyphs[2*letter:], weight.Glyph(letter))
		fmt.Fprintf(&widths, "%d [%.0f]\n", letter, glyphSpace*weight.Ems(string(letter)))
	}
	file := weight.Subset(letters)
	const ascent, descent, capital = glyphSpace * text.Ascent, -glyphSpace * text.Descent, glyphSpace * 2 * text.HalfCapital
	// The box and the stem are rough: they only guide a viewer that cannot read the font itself.
	descriptor := f.add("<</Type /FontDescriptor /FontName /%s /Flags 4 /FontBBox [-1000 %.0f 2500 %.0f] /ItalicAngle 0 /StemV 90"+
		" /Ascent %.0f /Descent %.0f /CapHeight %.0f /FontFile2 %v>>",
		name, descent, ascent, ascent, descent, capital, f.addStream(fmt.Sprint("/Length1 ", len(file)), file))
	font := f.add("<</Type /Font /Subtype /CIDFontType2 /BaseFont /%s /CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>>"+
		" /FontDescriptor %v /CIDToGIDMap %v /W [%s]>>", name, descriptor, f.addStream("", glyphs), &widths)
	return f.add("<</Type /Font /Subtype /Type0 /BaseFont /%s /Encoding /Identity-H /DescendantFonts [%v] /ToUnicode %v>>",
		name, font, f.addStream("", toUnicode(letters)))
}

// toUnicode is the table by which a viewer searches and copies text.
func toUnicode(letters []rune) []byte {
	const mostInABlock = 100
	table := []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def\n" +
		"1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	for block := range slices.Chunk(letters, mostInABlock) {
		table = fmt.Appendf(table, "%d beginbfchar\n", len(block))
		for _, letter := range block {
			table = fmt.Appendf(table, "<%04X> <%04X>\n", letter, letter)
		}
		table = append(table, "endbfchar\n"...)
	}
	return append(table, "endcmap CMapName currentdict /CMap defineresource pop end end"...)
}
