package report

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"beaver-gang/profiles"
)

// printed is a line of text in a PDF, with its size in points.
type printed struct {
	text string
	size float64
}

// pdfLines returns the lines on each page, in the order in which they were drawn.
func pdfLines(t *testing.T, e Export) [][]printed {
	t.Helper()
	var pages [][]printed
	sizeOrText := regexp.MustCompile(`(?s)([\d.]+) Tf|Td \((.*?)\) Tj`)
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
	for _, page := range bytes.Split(written(t, e, PDF), []byte("/Type /Page\n"))[1:] {
		_, stream, _ := bytes.Cut(page, []byte("stream\n"))
		r, err := zlib.NewReader(bytes.NewReader(stream))
		must(t, err)
		content, err := io.ReadAll(r)
		must(t, err)
		var lines []printed
		var line printed
		for _, match := range sizeOrText.FindAllSubmatch(content, -1) {
			if match[1] != nil {
				line.size, err = strconv.ParseFloat(string(match[1]), 64)
			} else {
				line.text, err = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(string(match[2])))
				lines = append(lines, line)
			}
			must(t, err)
		}
		pages = append(pages, lines)
	}
	return pages
}

// pdfPages returns the text on each page.
func pdfPages(t *testing.T, e Export) []string {
	t.Helper()
	var pages []string
	for _, lines := range pdfLines(t, e) {
		var texts []string
		for _, line := range lines {
			texts = append(texts, line.text)
		}
		pages = append(pages, strings.Join(texts, " "))
	}
	return pages
}

func wantText(t *testing.T, page string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page, text) {
			t.Errorf("%q is not in: %s", text, page)
		}
	}
}

func TestAChildsPageHasTheirNameIntactAndNoClassmates(t *testing.T) {
	names := []string{"=1+1 (a) \\", "Eglė Žemaitytė", "Wilhelmina Maximiliane Leopoldine von Wolfeschlegelsteinhaus", "Ґалина Їжак"}
	e := school(t, 3, inClass("1a", names...)...)
	pages := pdfPages(t, e)
	if len(pages) != 1+len(names) {
		t.Fatalf("%d pages", len(pages))
	}
	wantText(t, pages[0], names...)
	for i, page := range pages[1:] {
		for j, name := range names {
			if strings.Contains(page, name) != (i == j) {
				t.Errorf("the page of %s is wrong about %s", names[i], name)
			}
		}
	}
	e.Children, e.NoClassPage = e.Children[1:2], true
	if alone := pdfPages(t, e); !slices.Equal(alone, pages[2:3]) {
		t.Errorf("a child's own file is not just their page: %q", alone)
	}
}

func TestALargeClassGoesOnOverPagesAndEachClassHasItsOwn(t *testing.T) {
	var names []string
	for i := range 45 {
		names = append(names, fmt.Sprintf("Sample %02d", i))
	}
	pages := pdfPages(t, school(t, 0, append(inClass("2a", names...), inClass("10a", "Bo")...)...))
	if len(pages) != 2+45+2 {
		t.Fatalf("%d pages", len(pages))
	}
	for _, name := range names {
		wantText(t, pages[0]+pages[1], name+" No answers")
	}
	wantText(t, pages[47], "10a 1 child", "Bo")
}

func TestSamplesAreMarkedAndRealChildrenAreNot(t *testing.T) {
	for _, sample := range []bool{true, false} {
		e := school(t, 1, profiles.Child{Name: "Ava", Sample: sample})
		_, book := sheets(t, written(t, e, XLSX))
		for _, text := range append(pdfPages(t, e), book[0][1][0]) {
			if strings.Contains(text, "simulated") != sample {
				t.Errorf("sample is %t in: %s", sample, text)
			}
		}
	}
}

func TestAnotherProgramReadsThePDFWithoutComplaint(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("needs pdftotext, from poppler-utils")
	}
	names := []string{"Eglė Čiurlionytė", "Ґалина (Їжак) \\", "Lučka"} // in UTF-16, č holds a carriage return
	var complaints strings.Builder
	reader := exec.Command("pdftotext", "-", "-")
	reader.Stdin, reader.Stderr = bytes.NewReader(written(t, school(t, 3, inClass("1a", names...)...), PDF)), &complaints
	read, err := reader.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%v: %s", err, &complaints)
	}
	wantText(t, string(read), names...)
}

func TestThePDFsIndexPointsAtEveryObject(t *testing.T) {
	file := written(t, school(t, 1, inClass("1a", "Ava")...), PDF)
	at, err := strconv.Atoi(string(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(file)[1]))
	must(t, err)
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(file[at:], -1)
	if !bytes.HasPrefix(file[at:], fmt.Appendf(nil, "xref\n0 %d\n", len(entries)+1)) {
		t.Fatalf("the index of %d objects begins %q", len(entries), file[at:at+20])
	}
	for i, entry := range entries {
		offset, err := strconv.Atoi(string(entry[1]))
		if must(t, err); !bytes.HasPrefix(file[offset:], fmt.Appendf(nil, "%d 0 obj\n", i+1)) {
			t.Errorf("object %d is not at %d", i+1, offset)
		}
	}
}
