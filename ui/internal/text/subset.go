package text

import (
	"encoding/binary"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// Glyph is the number of a letter's outline in Andika and in its subsets, or 0 if it has none.
func (w Weight) Glyph(letter rune) uint16 { return andika[w]().glyph(letter) }

// Subset returns Andika as a document embeds it: a TrueType file with the outlines of some letters only.
func (w Weight) Subset(letters []rune) []byte {
	const longOffsetsAt = 51 // in the table "head"
	head, outlines := w.table("head"), w.table("glyf")
	offsets, err := tables.ParseLoca(w.table("loca"), w.glyphCount(), head[longOffsetsAt] == 1)
	sound(err)
	kept := make([][]byte, len(offsets)-1)
	var keep func(glyph tables.GlyphID)
	keep = func(glyph tables.GlyphID) {
		if kept[glyph] = outlines[offsets[glyph]:offsets[glyph+1]]; len(kept[glyph]) == 0 {
			return
		}
		outline, _, err := tables.ParseGlyph(kept[glyph])
		sound(err)
		if composite, ok := outline.Data.(tables.CompositeGlyph); ok { // such as a letter and its accent
			for _, part := range composite.Glyphs {
				keep(part.GlyphIndex)
			}
		}
	}
	keep(0)
	for _, letter := range letters {
		keep(w.Glyph(letter))
	}

	var glyf []byte
	loca := binary.BigEndian.AppendUint32(nil, 0)
	for _, outline := range kept {
		glyf = append(glyf, outline...)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
	}
	head[longOffsetsAt] = 1
	const postHeader, withoutGlyphNames = 32, 3
	post := w.table("post")[:postHeader]
	post[1] = withoutGlyphNames
	changed := map[string][]byte{"glyf": glyf, "head": head, "loca": loca, "post": post}
	var file []opentype.Table
	for _, name := range []string{"OS/2", "cmap", "cvt ", "fpgm", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "post", "prep"} {
		content, ok := changed[name]
		if !ok {
			content = w.table(name)
		}
		file = append(file, opentype.Table{Tag: opentype.MustNewTag(name), Content: content})
	}
	return writeAligned(file)
}

// writeAligned is opentype.WriteTTF with each table at a multiple of four bytes, as readers demand.
func writeAligned(file []opentype.Table) []byte {
	const firstLengthAt, entrySize = 24, 16 // in the file's list of tables
	padded := slices.Clone(file)
	for i, table := range file {
		padded[i].Content = slices.Concat(table.Content, make([]byte, -len(table.Content)&3))
	}
	written := opentype.WriteTTF(padded)
	for i, table := range file {
		binary.BigEndian.PutUint32(written[firstLengthAt+i*entrySize:], uint32(len(table.Content)))
	}
	return written
}
