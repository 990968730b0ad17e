package classlist

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)

	byteOrderMarks = []struct {
		mark     string
		encoding encoding.Encoding
	}{
		{"\xFF\xFE\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
		{"\x00\x00\xFE\xFF", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
		{"\xFF\xFE", utf16LE},
		{"\xFE\xFF", utf16BE},
		{"\xEF\xBB\xBF", unicode.UTF8},
	}

	// otherFormat matches the start of documents that would pass for text.
	otherFormat = pattern(`^\s*(%PDF|\{\\rtf|<[?!a-zA-Z]|[\[{]\s*["{\[])`)
	pageNumber  = pattern(`^(?:cp|win|windows)?[-_ ]?(125\d)$`)
)

// readText decodes a text file and reads it. What the file says of its own
// encoding outranks what was asked for.
func readText(data []byte, name string, roles []Role) (List, error) {
	asked, known := encodingNamed(name)
	if name != "" && !known {
		return List{}, &Error{Problem: UnknownEncoding}
	}
	data = bytes.TrimSuffix(data, []byte("\x1A")) // the end of a DOS file
	chosen, wide := unicodeOf(data)
	switch {
	case wide && len(data)%2 == 1:
		return List{}, &Error{Problem: Damaged}
	case chosen == nil && isBinary(string(bytes.TrimRight(data, "\x00"))):
		return List{}, &Error{Problem: OtherFormat}
	case chosen == nil && asked == nil:
		return readCodePage(data, roles)
	case chosen == nil:
		chosen = asked
	}
	t, err := decode(data, chosen, len(roles))
	if err != nil {
		return List{}, err
	}
	return readTable(t, roles)
}

func decode(data []byte, from encoding.Encoding, columns int) (table, error) {
	decoded, err := from.NewDecoder().Bytes(data)
	if err != nil {
		return table{}, &Error{Problem: Damaged}
	}
	text := strings.TrimRight(strings.ReplaceAll(string(decoded), "\uFEFF", ""), "\x00")
	if isBinary(text) {
		return table{}, &Error{Problem: OtherFormat}
	}
	if _, isCodePage := from.(*charmap.Charmap); isCodePage {
		text = lostLetter().ReplaceAllString(text, "${1}\uFFFD${2}")
	}
	return split(text, columns)
}

// lostLetter matches what Windows writes for a letter that the code page lacks, as in "Nguy?n".
var lostLetter = pattern(`(\pL)\?+(\pL)`)

// unicodeOf returns the form of Unicode that data is in, or nil.
func unicodeOf(data []byte) (form encoding.Encoding, wide bool) {
	for _, bom := range byteOrderMarks {
		if bytes.HasPrefix(data, []byte(bom.mark)) {
			return bom.encoding, bom.encoding != unicode.UTF8
		}
	}
	// In UTF-16 every other byte of Latin or Cyrillic text is 4 or less.
	var low [2]int
	start := data[:min(len(data), 4096)]
	for i, b := range start {
		if b <= 4 {
			low[i%2]++
		}
	}
	switch most := len(start) * 4 / 10; {
	case low[1] > most && low[0] < low[1]/4+1:
		return utf16LE, true
	case low[0] > most && low[1] < low[0]/4+1:
		return utf16BE, true
	case utf8.Valid(data):
		return unicode.UTF8, false
	}
	return nil, false
}

func isBinary(text string) bool {
	return otherFormat().MatchString(text[:min(len(text), 64)]) ||
		strings.ContainsAny(text, "\x00\x01\x02\x03\x04\x05\x06\x0E\x0F\x10\x11\x12")
}

func encodingNamed(name string) (encoding.Encoding, bool) {
	name = pageNumber().ReplaceAllString(strings.ToLower(strings.TrimSpace(name)), "windows-$1")
	if found, err := htmlindex.Get(name); err == nil && found != encoding.Replacement {
		return found, true
	}
	found, err := ianaindex.IANA.Encoding(name)
	return found, err == nil && found != nil
}

// mojibake matches a UTF-8 letter that was once read as Western text, as when
// Excel opens a CSV file with no byte-order mark and saves it again.
var mojibake = pattern(`[ÃÄÅÐÑÒ][\x{80}-\x{BF}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`)

// mend undoes mojibake, if all of the cell is such.
func mend(cell string) string {
	if !mojibake().MatchString(cell) {
		return cell
	}
	raw := make([]byte, 0, len(cell))
	for _, r := range cell {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok && r > 0xFF {
			return cell
		} else if !ok {
			b = byte(r)
		}
		raw = append(raw, b)
	}
	if !utf8.Valid(raw) {
		return cell
	}
	return string(raw)
}
