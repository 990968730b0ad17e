package report

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"beaver-gang/ui/internal/text"
)

// mark is something on a page of a real PDF, in millimetres from its bottom left corner.
type mark struct {
	x, y, w, h float64 // its middle and size; for text, x is its start
	text       string
	size       float64
	bold       bool
	upsideDown bool
	round      bool
	filled     bool
}

func (m mark) holds(other mark) bool {
	return math.Abs(other.x-m.x) < m.w/2 && math.Abs(other.y-m.y) < m.h/2
}

type marks []mark

func (all marks) where(wanted func(mark) bool) (found marks) {
	for _, m := range all {
		if wanted(m) {
			found = append(found, m)
		}
	}
	return found
}

func (all marks) words() string {
	var words []string
	for _, m := range all.where(func(m mark) bool { return m.text != "" }) {
		words = append(words, m.text)
	}
	return strings.Join(words, " ")
}

// frames are the outlines of about a width, from the top left as one reads.
func (all marks) frames(least, most float64) marks {
	found := all.where(func(m mark) bool { return m.text == "" && !m.filled && m.w > least && m.w < most && m.h > 20 })
	slices.SortFunc(found, func(a, b mark) int {
		return cmp.Or(cmp.Compare(math.Round(b.y), math.Round(a.y)), cmp.Compare(a.x, b.x))
	})
	return found
}

type matrix [6]float64

func (m matrix) place(x, y float64) (float64, float64) {
	return m[0]*x + m[2]*y + m[4], m[1]*x + m[3]*y + m[5]
}

func (m matrix) after(n []float64) matrix {
	x, y := m.place(n[4], n[5])
	return matrix{m[0]*n[0] + m[2]*n[1], m[1]*n[0] + m[3]*n[1], m[0]*n[2] + m[2]*n[3], m[1]*n[2] + m[3]*n[3], x, y}
}

var textOperation = regexp.MustCompile(`(?s)^BT /F(\d) (\S+) Tf (\S+) (\S+) Td \(((?:\\.|[^\\)])*)\) Tj ET\n`)

// readPages follows the drawing on each page, as a viewer does.
func readPages(t *testing.T, file []byte) (pages []marks) {
	t.Helper()
	for _, page := range bytes.Split(file, []byte("/Type /Page\n"))[1:] {
		_, stream, _ := bytes.Cut(page, []byte("stream\n"))
		r, err := zlib.NewReader(bytes.NewReader(stream))
		must(t, err)
		content, err := io.ReadAll(r)
		must(t, err)
		pages = append(pages, readPage(t, string(content)))
	}
	return pages
}

func readPage(t *testing.T, content string) (page marks) {
	const millimetre = 25.4 / 72
	view, saved := matrix{millimetre, 0, 0, millimetre, 0, 0}, []matrix{}
	var xs, ys, numbers []float64
	for content != "" {
		if strings.HasPrefix(content, "BT ") {
			match := textOperation.FindStringSubmatch(content)
			page, content = append(page, readText(t, match, view)), content[len(match[0]):]
			continue
		}
		var line string
		line, content, _ = strings.Cut(content, "\n")
		for word := range strings.FieldsSeq(line) {
			if number, err := strconv.ParseFloat(word, 64); err == nil {
				numbers = append(numbers, number)
				continue
			}
			switch word {
			case "q":
				saved = append(saved, view)
			case "Q":
				view, saved = saved[len(saved)-1], saved[:len(saved)-1]
			case "cm":
				view = view.after(numbers)
			case "m", "l", "c":
				x, y := view.place(numbers[len(numbers)-2], numbers[len(numbers)-1])
				xs, ys = append(xs, x), append(ys, y)
			case "f", "b", "s", "S":
				w, h := slices.Max(xs)-slices.Min(xs), slices.Max(ys)-slices.Min(ys)
				noStraightSide := math.Abs(xs[1]-xs[0])+math.Abs(ys[1]-ys[0]) < 0.01 && math.Abs(w-h) < 0.01
				page = append(page, mark{x: slices.Min(xs) + w/2, y: slices.Min(ys) + h/2, w: w, h: h, round: noStraightSide, filled: word == "f" || word == "b"})
				xs, ys = nil, nil
			}
			numbers = numbers[:0]
		}
	}
	return page
}

func readText(t *testing.T, match []string, view matrix) mark {
	var n [3]float64
	for i := range n {
		var err error
		n[i], err = strconv.ParseFloat(match[2+i], 64)
		must(t, err)
	}
	raw := strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r").Replace(match[5])
	words, err := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(raw)
	must(t, err)
	x, y := view.place(n[1], n[2]+text.HalfCapital*n[0])
	return mark{x: x, y: y, text: words, size: n[0], bold: match[1] == "1", upsideDown: view[0] < 0}
}

func handout(t testing.TB, name string) Handout {
	t.Helper()
	for _, h := range Handouts() {
		if h.Name == name {
			return h
		}
	}
	t.Fatalf("there is no handout %q", name)
	return Handout{}
}

func printedPages(t *testing.T, e Export, name string) []marks {
	t.Helper()
	var file bytes.Buffer
	must(t, e.Print(&file, handout(t, name)))
	return readPages(t, file.Bytes())
}
