// Package pdf writes a PDF page by page, and keeps nothing of a page once it is written.
// The libraries hold a whole document and pack it in one call, which would freeze a browser's page.
//
// It has what the reports need: filled and stroked paths, pictures, text in Andika, and bookmarks.
package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf16"

	"beaver-gang/ui/internal/text"
)

// Properties are what a viewer tells of a file.
type Properties struct {
	Title, Language string
	Created         time.Time
	Width, Height   float64 // of every page, in points
	OneSided        bool    // a viewer may offer to print it so
}

// File is a PDF in the making. It keeps its first error, and then writes no more.
type File struct {
	Properties
	out     io.Writer
	written int
	err     error

	offsets             []int // of the objects, from number 1
	pageTree, resources object
	pages               []object
	pictures            []object
	bookmarks           []bookmark
	letters             [text.Bold + 1]map[rune]bool

	packer *zlib.Writer
	packed bytes.Buffer
}

// object is the number by which one part of a file refers to another.
type object int

func (o object) String() string { return fmt.Sprintf("%d 0 R", int(o)) }

type bookmark struct {
	title string
	page  object
}

// New begins a file.
func New(out io.Writer, properties Properties) *File {
	f := &File{Properties: properties, out: out, letters: [...]map[rune]bool{{}, {}}}
	f.packer, f.err = zlib.NewWriterLevel(&f.packed, zlib.BestSpeed)
	f.pageTree, f.resources = f.reserve(), f.reserve()
	f.printf("%%PDF-1.4\n%%\xE2\xE3\xCF\xD3\n") // the high bytes mark the file as binary
	return f
}

// Err is the first error in writing.
func (f *File) Err() error { return f.err }

func (f *File) printf(format string, values ...any) {
	if f.err == nil {
		var n int
		n, f.err = fmt.Fprintf(f.out, format, values...)
		f.written += n
	}
}

// reserve numbers an object that is referred to before it is written.
func (f *File) reserve() object {
	f.offsets = append(f.offsets, 0)
	return object(len(f.offsets))
}

func (f *File) put(o object, format string, values ...any) object {
	f.offsets[o-1] = f.written
	f.printf("%d 0 obj\n%s\nendobj\n", int(o), fmt.Sprintf(format, values...))
	return o
}

func (f *File) add(format string, values ...any) object { return f.put(f.reserve(), format, values...) }

func (f *File) putStream(o object, entries string, content []byte) object {
	f.packed.Reset()
	f.packer.Reset(&f.packed)
	_, _ = f.packer.Write(content) // into memory
	_ = f.packer.Close()
	return f.put(o, "<<%s /Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream", entries, f.packed.Len(), f.packed.Bytes())
}

func (f *File) addStream(entries string, content []byte) object {
	return f.putStream(f.reserve(), entries, content)
}

// Close writes what the pages share, and the index.
func (f *File) Close() error {
	f.put(f.pageTree, "<</Type /Pages /Kids %v /Count %d /MediaBox [0 0 %.2f %.2f]>>", f.pages, len(f.pages), f.Width, f.Height)
	var fonts, pictures strings.Builder
	for weight, letters := range f.letters {
		if len(letters) > 0 {
			fmt.Fprintf(&fonts, "/F%d %v ", weight, f.addFont(text.Weight(weight)))
		}
	}
	for _, picture := range f.pictures {
		fmt.Fprintf(&pictures, "/P%d %v ", int(picture), picture)
	}
	f.put(f.resources, "<</Font <<%s>> /XObject <<%s>>>>", &fonts, &pictures)
	entries := f.addBookmarks()
	if f.OneSided {
		entries += " /Version /1.7 /ViewerPreferences <</Duplex /Simplex>>"
	}
	catalogue := f.add("<</Type /Catalog /Pages %v /Lang %s%s>>", f.pageTree, literal(f.Language), entries)
	date := f.Created.UTC().Format("(D:20060102150405Z)")
	info := f.add("<</Title %s /CreationDate %s /ModDate %s>>", literal(f.Title), date, date)

	var index strings.Builder
	for _, offset := range f.offsets {
		fmt.Fprintf(&index, "%010d 00000 n \n", offset)
	}
	size := len(f.offsets) + 1
	f.printf("xref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %d /Root %v /Info %v>>\nstartxref\n%d\n%%%%EOF\n",
		size, &index, size, catalogue, info, f.written)
	return f.err
}

// addBookmarks returns the catalogue's entries for them.
func (f *File) addBookmarks() string {
	if len(f.bookmarks) == 0 {
		return ""
	}
	root := f.reserve()
	first, last := root+1, root+object(len(f.bookmarks))
	for _, mark := range f.bookmarks {
		this, neighbours := f.reserve(), ""
		if this > first {
			neighbours += fmt.Sprint(" /Prev ", this-1)
		}
		if this < last {
			neighbours += fmt.Sprint(" /Next ", this+1)
		}
		f.put(this, "<</Title %s /Parent %v%s /Dest [%v /XYZ 0 %.2f null]>>", literal(mark.title), root, neighbours, mark.page, f.Height)
	}
	f.put(root, "<</Type /Outlines /First %v /Last %v /Count %d>>", first, last, len(f.bookmarks))
	return fmt.Sprintf(" /Outlines %v /PageMode /UseOutlines", root)
}

// literal is a string for a viewer to show in its own fonts.
func literal(s string) []byte { return appendString(nil, "\uFEFF"+s) }

// appendString writes a string in UTF-16, so that no letter of it can be taken for an operator.
func appendString(to []byte, s string) []byte {
	to = append(to, '(')
	for _, unit := range utf16.Encode([]rune(s)) {
		for _, b := range [...]byte{byte(unit >> 8), byte(unit)} {
			switch b {
			case '(', ')', '\\':
				to = append(to, '\\', b)
			case '\r':
				to = append(to, `\r`...)
			default:
				to = append(to, b)
			}
		}
	}
	return append(to, ')')
}
